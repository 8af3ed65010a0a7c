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
import { effect } from '@preact/signals-core'
import { editor } from 'monaco-editor/editor.js'
import { jsonDefaults } from 'monaco-editor/languages/features/json/register.js'
import { DOCUMENT_KINDS } from '../../state/documents/index.ts'
import { appearance, type Theme } from '../../state/theme.ts'
import EditorWorker from 'monaco-editor/editor/editor.worker.js?worker'
import JsonWorker from 'monaco-editor/languages/features/json/json.worker.js?worker'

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

/** Monaco's own colours fall short of a contrast of 4.5 in places, above all on the wash of a diff. */
const THEMES: Record<Theme, editor.IStandaloneThemeData> = {
  dark: {
    base: 'vs-dark',
    inherit: true,
    rules: [{ token: 'comment', foreground: 'a3abb8' }],
    colors: {
      'editor.background': '#191c21',
      'editor.lineHighlightBackground': '#ffffff0a',
      'editorLineNumber.foreground': '#8b95a6',
      'editorWidget.background': '#22252c',
      'diffEditor.insertedLineBackground': '#62cf8e1a',
      'diffEditor.insertedTextBackground': '#62cf8e1f',
      'diffEditor.removedLineBackground': '#ff52471f',
      'diffEditor.removedTextBackground': '#ff524726',
    },
  },
  light: {
    base: 'vs',
    inherit: true,
    rules: [
      { token: 'comment', foreground: '505968' },
      { token: 'number', foreground: '0a6342' },
    ],
    colors: {
      'editor.lineHighlightBackground': '#141e320a',
      'editorLineNumber.foreground': '#5d6675',
      'editorBracketHighlight.foreground2': '#126636',
      'editorWidget.background': '#f9fafb',
      'diffEditor.insertedLineBackground': '#1fa5561a',
      'diffEditor.insertedTextBackground': '#1fa55626',
      'diffEditor.removedLineBackground': '#e5362b1a',
      'diffEditor.removedTextBackground': '#e5362b21',
    },
  },
}
for (const [name, data] of Object.entries(THEMES)) editor.defineTheme(name, data)
effect(() => editor.setTheme(appearance.value.theme))

/** How every editor in the studio looks. */
export const sharedOptions = (container: HTMLElement) => ({
  automaticLayout: true,
  fontSize: 12,
  fontFamily: getComputedStyle(container).getPropertyValue('--mono'),
  minimap: { enabled: false },
  lineNumbersMinChars: 3,
  scrollBeyondLastLine: false,
})
