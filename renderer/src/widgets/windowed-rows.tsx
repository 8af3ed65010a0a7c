import { useEffect, useRef, type ReactNode } from 'react'
import { RowsInView } from './rows-in-view.tsx'

const ROW_PIXELS = 22

interface Props {
  readonly count: number
  /** The index of a row to scroll to whenever it changes, or -1. */
  readonly revealed?: number
  readonly renderRow: (index: number) => ReactNode
}

/** A list in the Outliner, of any length. */
export function WindowedRows({ count, revealed = -1, renderRow }: Props): ReactNode {
  const place = useRef<HTMLSpanElement>(null)
  useEffect(() => {
    place.current?.scrollIntoView({ block: 'nearest' })
  }, [revealed])

  return (
    <div className="windowed-rows">
      {revealed >= 0 && (
        <span ref={place} className="revealed" style={{ top: revealed * ROW_PIXELS, height: ROW_PIXELS }} />
      )}
      <RowsInView count={count} rowPixels={ROW_PIXELS} renderRow={renderRow} />
    </div>
  )
}
