import { lazy, Suspense, type ReactNode } from 'react'
import './diff.css'

const TextPreview = lazy(() => import('../../../widgets/monaco/text-preview.tsx'))

interface Side {
  readonly title: string
  readonly text: string
}

/** Two texts side by side. Monaco loads only when one is first shown. */
export function DiffView({ before, after }: { before: Side; after: Side }): ReactNode {
  return (
    <div className="diff-view">
      <small className="ellipsis">{before.title}</small>
      <small className="ellipsis">{after.title}</small>
      <Suspense>
        <TextPreview
          className="diff-editor"
          before={before.text}
          after={after.text}
          language="json"
          isSideBySide
        />
      </Suspense>
    </div>
  )
}
