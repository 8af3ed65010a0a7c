import { useEffect, useRef, type ReactNode } from 'react'
import { editor } from '../panels/json/monaco.ts'
import 'monaco-editor/features/diffEditor/register.js'

interface Props {
  /** What the file holds now, if it is to be compared. */
  readonly before: string | undefined
  readonly after: string
  readonly language: 'json' | 'plaintext'
}

const OPTIONS = {
  theme: 'drover',
  readOnly: true,
  automaticLayout: true,
  contextmenu: false,
  fontSize: 12,
  minimap: { enabled: false },
  stickyScroll: { enabled: false },
  occurrencesHighlight: 'off',
  scrollBeyondLastLine: false,
} as const

export default function TextPreview({ before, after, language }: Props): ReactNode {
  const container = useRef<HTMLDivElement>(null)
  useEffect(() => {
    const element = container.current!
    const options = { ...OPTIONS, fontFamily: getComputedStyle(element).getPropertyValue('--mono') }
    if (before === undefined) {
      const plain = editor.create(element, { ...options, value: after, language, ariaLabel: 'Preview' })
      return () => plain.dispose()
    }

    const diff = editor.createDiffEditor(element, {
      ...options,
      renderSideBySide: false,
      renderGutterMenu: false,
      renderMarginRevertIcon: false,
      hideUnchangedRegions: { enabled: true },
    })
    const [original, modified] = [editor.createModel(before, language), editor.createModel(after, language)]
    const comparison = diff.createViewModel({ original, modified })
    diff.setModel(comparison)
    return () => {
      diff.setModel(null)
      diff.dispose()
      // Monaco throws if its worker is still comparing a model that has gone.
      void comparison
        .waitForDiff()
        .then(() => [comparison, original, modified].forEach((part) => part.dispose()))
    }
  }, [before, after, language])
  return <div ref={container} className="export-preview" />
}
