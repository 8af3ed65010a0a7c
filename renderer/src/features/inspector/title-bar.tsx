import { placeProblems, type JsonPath } from '@drover/core/internal/settings'
import { Braces } from 'lucide-react'
import type { ReactNode } from 'react'
import { documents } from '../../state/documents/index.ts'
import { showText } from '../../state/view.ts'
import { Empty } from '../../widgets/callout.tsx'

/** Names what is inspected, and leads to where it is written. */
export function TitleBar(props: {
  title: string
  file: string
  path: JsonPath
  children?: ReactNode
}): ReactNode {
  const { title, file, path, children } = props
  const showSource = (): void => {
    const [place] = placeProblems<{ path: JsonPath; line?: number; column?: number }>(
      String(documents.files[file]),
      file,
      [{ path }],
    )
    showText(file, place?.line, place?.column)
  }
  return (
    <div className="panel-bar">
      <h2 className="spacer ellipsis">{title}</h2>
      {children}
      <button className="button" onClick={showSource}>
        <Braces /> Edit as JSON
      </button>
    </div>
  )
}

export const Gone = ({ id }: { id: string }): ReactNode => (
  <Empty>“{id}” is not here now. Select something else.</Empty>
)
