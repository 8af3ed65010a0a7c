import type { ReactNode } from 'react'
import type { Driver } from '../state/source-colours.ts'

/** A colour always comes with its name. */
export function SourceTag({ name, colour }: Driver): ReactNode {
  return (
    <span className="source" style={{ '--colour': colour }}>
      <span className="swatch" />
      <span className="ellipsis">{name}</span>
    </span>
  )
}
