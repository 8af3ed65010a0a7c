import { useEffect, useRef, type ReactNode } from 'react'
import { editor, sharedOptions } from './monaco.ts'
import 'monaco-editor/features/diffEditor/register.js'

interface Props {
  readonly className: string
  /** What `after` is compared with, if anything. */
  readonly before: string | undefined
  readonly after: string
  readonly language: 'json' | 'plaintext'
  /** Both texts whole. Otherwise only the changes show, one above the other. */
  readonly isSideBySide?: boolean
}

const READ_ONLY = {
  readOnly: true,
  contextmenu: false,
  stickyScroll: { enabled: false },
  occurrencesHighlight: 'off',
  tabFocusMode: true,
} as const
const SIDE_BY_SIDE = {
  renderOverviewRuler: false,
  useInlineViewWhenSpaceIsLimited: false,
  wordWrap: 'on',
  wrappingIndent: 'indent',
} as const
const CHANGES_ONLY = { renderSideBySide: false, hideUnchangedRegions: { enabled: true } }
const LABELS: editor.IDiffEditorConstructionOptions = {
  originalAriaLabel: 'Before',
  modifiedAriaLabel: 'After',
}

/** A text to read, or its differences from another. */
export default function TextPreview({ className, before, after, language, isSideBySide }: Props): ReactNode {
  const container = useRef<HTMLDivElement>(null)
  useEffect(() => {
    const element = container.current!
    const options = { ...sharedOptions(element), ...READ_ONLY }
    if (before === undefined) {
      const plain = editor.create(element, { ...options, value: after, language, ariaLabel: 'Preview' })
      return () => plain.dispose()
    }

    const diff = editor.createDiffEditor(element, {
      ...options,
      ...(isSideBySide ? SIDE_BY_SIDE : CHANGES_ONLY),
      renderGutterMenu: false,
      renderMarginRevertIcon: false,
    })
    // Monaco forgets these if they are given with the rest.
    diff.updateOptions(LABELS)
    const [original, modified] = [editor.createModel(before, language), editor.createModel(after, language)]
    const comparison = diff.createViewModel({ original, modified })
    diff.setModel(comparison)
    if (isSideBySide) diff.revealFirstDiff()
    return () => {
      diff.setModel(null)
      diff.dispose()
      // Monaco throws if its worker is still comparing a model that has gone.
      void comparison
        .waitForDiff()
        .then(() => [comparison, original, modified].forEach((part) => part.dispose()))
    }
  }, [before, after, language, isSideBySide])
  return <div ref={container} className={className} />
}
