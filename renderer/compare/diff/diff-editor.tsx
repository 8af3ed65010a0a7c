import { useEffect, useRef, type ReactNode } from 'react'
import { editor } from '../../panels/json/monaco.ts'
import 'monaco-editor/features/diffEditor/register.js'

export default function DiffEditor({ before, after }: { before: string; after: string }): ReactNode {
  const container = useRef<HTMLDivElement>(null)
  useEffect(() => {
    const diff = editor.createDiffEditor(container.current!, {
      theme: 'drover',
      readOnly: true,
      contextmenu: false,
      stickyScroll: { enabled: false },
      automaticLayout: true,
      fontSize: 12,
      fontFamily: getComputedStyle(container.current!).getPropertyValue('--mono'),
      lineNumbersMinChars: 3,
      scrollBeyondLastLine: false,
      renderOverviewRuler: false,
      renderMarginRevertIcon: false,
      renderGutterMenu: false,
      useInlineViewWhenSpaceIsLimited: false,
      wordWrap: 'on',
      wrappingIndent: 'indent',
    })
    const models = {
      original: editor.createModel(before, 'json'),
      modified: editor.createModel(after, 'json'),
    }
    const viewModel = diff.createViewModel(models)
    diff.setModel(viewModel)
    diff.revealFirstDiff()
    return () => {
      diff.setModel(null)
      diff.dispose()
      // A model that goes while the worker is still comparing it makes Monaco throw.
      void viewModel.waitForDiff().then(() => {
        for (const part of [viewModel, models.original, models.modified]) part.dispose()
      })
    }
  }, [before, after])
  return <div ref={container} className="diff-editor" />
}
