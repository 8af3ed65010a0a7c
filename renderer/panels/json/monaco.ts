// Only the editor, the features that editing JSON needs, and the JSON language.
import 'monaco-editor/editor/browser/coreCommands.js'
import 'monaco-editor/editor/contrib/suggest/browser/suggestController.js'
import 'monaco-editor/features/bracketMatching/register.js'
import 'monaco-editor/features/clipboard/register.js'
import 'monaco-editor/features/codicon/register.js'
import 'monaco-editor/features/comment/register.js'
import 'monaco-editor/features/find/register.js'
import 'monaco-editor/features/folding/register.js'
import 'monaco-editor/features/gotoError/register.js'
import 'monaco-editor/features/hover/register.js'
import 'monaco-editor/features/linesOperations/register.js'
import 'monaco-editor/features/multicursor/register.js'
import 'monaco-editor/features/snippet/register.js'
import 'monaco-editor/features/toggleTabFocusMode/register.js'
import 'monaco-editor/features/wordOperations/register.js'
// The JSON language loads late and brings more features, whose services must be there before the first editor is.
import 'monaco-editor/editor/common/services/treeViewsDndService.js'
import 'monaco-editor/editor/contrib/codelens/browser/codeLensCache.js'
import 'monaco-editor/editor/contrib/documentSymbols/browser/outlineModel.js'
import { toJsonSchema } from '@drover/core/internal/settings'
import { editor } from 'monaco-editor/editor.js'
import EditorWorker from 'monaco-editor/editor/editor.worker.js?worker'
import JsonWorker from 'monaco-editor/languages/features/json/json.worker.js?worker'
import { jsonDefaults } from 'monaco-editor/languages/features/json/register.js'
import { DOCUMENT_KINDS } from '../../documents/index.ts'

export { editor, MarkerSeverity, Range, Uri } from 'monaco-editor/editor.js'

Object.assign(globalThis, {
  MonacoEnvironment: {
    getWorker: (_id: string, label: string) => (label === 'json' ? new JsonWorker() : new EditorWorker()),
  },
})

// The schemas give completion and hover help. Errors come from the core, so they read the same everywhere.
jsonDefaults.setDiagnosticsOptions({
  validate: false,
  allowComments: true,
  enableSchemaRequest: false,
  schemas: DOCUMENT_KINDS.map(({ pattern, format }, index) => ({
    uri: `drover://schemas/${index}`,
    fileMatch: [pattern],
    schema: toJsonSchema(format.schema),
  })),
})
jsonDefaults.setModeConfiguration({ completionItems: true, hovers: true, tokens: true, foldingRanges: true })

editor.defineTheme('drover', {
  base: 'vs-dark',
  inherit: true,
  rules: [{ token: 'comment', foreground: '8591a3' }],
  colors: {
    'editor.background': '#191c21',
    'editor.lineHighlightBackground': '#ffffff0a',
    'editorLineNumber.foreground': '#667080',
    'editorWidget.background': '#22252c',
  },
})
