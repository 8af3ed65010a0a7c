import type { Problem } from '@drover/core/internal/problems'
import type { Gesture } from '../../state/documents/document-store.ts'
import { documents } from '../../state/documents/index.ts'
import type { View } from '../../state/view.ts'
import { editor, MarkerSeverity, Range, sharedOptions, Uri } from '../../widgets/monaco/monaco.ts'

/** A pause in typing this long begins a new step to undo. */
const TYPING_PAUSE_MS = 1000
const SEVERITIES = { error: MarkerSeverity.Error, warning: MarkerSeverity.Warning, note: MarkerSeverity.Info }

/** Monaco as a view of the document store, which keeps the text and the undo stack. */
export class TextEditor {
  readonly #editor: editor.IStandaloneCodeEditor
  readonly #viewStates = new Map<string, editor.ICodeEditorViewState | null>()
  readonly #unsubscribe: () => void
  /** Hints and completions are wider than the panel, so they are drawn outside the dock. */
  readonly #widgets = Object.assign(document.createElement('div'), {
    className: 'monaco-editor editor-widgets',
  })
  #file = ''
  /** The store's text when the two last agreed. Monaco's own may differ from it in its line ends. */
  #text = ''
  #isFollowingStore = false
  #typing: { gesture: Gesture; atMs: number } = { gesture: {}, atMs: 0 }

  constructor(container: HTMLElement) {
    document.body.append(this.#widgets)
    this.#editor = editor.create(container, {
      model: null,
      ...sharedOptions(container),
      ariaLabel: 'The file as JSON. F6 leaves the editor.',
      lineDecorationsWidth: 0,
      padding: { top: 8 },
      scrollbar: { verticalScrollbarSize: 10, useShadows: false },
      wordWrap: 'on',
      wrappingIndent: 'indent',
      wordBasedSuggestions: 'off',
      quickSuggestions: { strings: true, other: false },
      fixedOverflowWidgets: true,
      overflowWidgetsDomNode: this.#widgets,
    })
    this.#editor.onDidChangeModelContent(() => this.#writeToStore())
    this.#unsubscribe = documents.watch(() => this.#followStore())
  }

  show(file: string): void {
    if (file === this.#file) return
    this.#viewStates.set(this.#file, this.#editor.saveViewState())
    this.#file = file
    this.#text = String(documents.files[file] ?? '')
    const previous = this.#editor.getModel()
    this.#editor.setModel(editor.createModel(this.#text, 'json', Uri.file(file)))
    previous?.dispose()
    this.#editor.restoreViewState(this.#viewStates.get(file) ?? null)
  }

  goTo({ line: lineNumber, column, takesFocus }: NonNullable<View['caretRequest']>): void {
    this.#editor.layout()
    this.#editor.setPosition({ lineNumber, column })
    this.#editor.revealLineInCenter(lineNumber)
    if (takesFocus) this.#editor.focus()
  }

  mark(problems: readonly Problem[]): void {
    const model = this.#editor.getModel()
    if (!model) return
    const markers = problems.flatMap(({ file, line, column = 1, severity, message, remedy }) => {
      if (file !== this.#file || line === undefined || line > model.getLineCount()) return []
      const [token = ''] = /^("[^"]*"|[^\s,]+)/.exec(model.getLineContent(line).slice(column - 1)) ?? []
      const place = {
        startLineNumber: line,
        startColumn: column,
        endLineNumber: line,
        endColumn: column + token.length,
      }
      return { ...place, severity: SEVERITIES[severity], message: `${message} ${remedy}` }
    })
    editor.setModelMarkers(model, 'drover', markers)
  }

  dispose(): void {
    this.#unsubscribe()
    const model = this.#editor.getModel()
    this.#editor.dispose()
    model?.dispose()
    this.#widgets.remove()
  }

  #writeToStore(): void {
    if (this.#isFollowingStore) return
    const atMs = performance.now()
    this.#typing = { gesture: atMs - this.#typing.atMs < TYPING_PAUSE_MS ? this.#typing.gesture : {}, atMs }
    // Monaco knows only LF and CRLF.
    const typed = this.#editor.getValue()
    this.#text =
      this.#text.includes('\r') && !this.#text.includes('\n') ? typed.replace(/\r?\n/g, '\r') : typed
    documents.write({ [this.#file]: this.#text }, this.#typing.gesture)
  }

  #followStore(): void {
    const text = documents.files[this.#file]
    const model = this.#editor.getModel()
    if (!model || typeof text !== 'string' || text === this.#text) return
    this.#text = text
    this.#isFollowingStore = true
    const end = replaceChangedPart(model, text.replace(/\r\n?|\n/g, model.getEOL()))
    this.#isFollowingStore = false
    if (!this.#editor.hasTextFocus()) return
    this.#editor.setPosition(model.getPositionAt(end))
    this.#editor.revealPositionInCenterIfOutsideViewport(model.getPositionAt(end))
  }
}

/** Leaves the rest of the text, and with it the folds and the scroll, alone. Gives where the change ends. */
function replaceChangedPart(model: editor.ITextModel, text: string): number {
  const old = model.getValue()
  const shorter = Math.min(old.length, text.length)
  let head = 0
  while (head < shorter && old[head] === text[head]) head++
  let tail = 0
  while (tail < shorter - head && old.at(-1 - tail) === text.at(-1 - tail)) tail++
  const range = Range.fromPositions(model.getPositionAt(head), model.getPositionAt(old.length - tail))
  model.applyEdits([{ range, text: text.slice(head, text.length - tail) }])
  return text.length - tail
}
