import { useEffect, useRef, useState, type ReactNode } from 'react'

const ROW_PIXELS = 22
const SPARE_ROWS = 10

interface Props {
  readonly count: number
  /** The index of a row to scroll to whenever it changes, or -1. */
  readonly revealed: number
  readonly renderRow: (index: number) => ReactNode
}

/** Rows of one height inside a `.scroll`, of which only those in view exist. */
export function WindowedRows({ count, revealed, renderRow }: Props): ReactNode {
  const list = useRef<HTMLDivElement>(null)
  const [[first, last], setWindow] = useState([0, 0])

  useEffect(() => {
    const scroller = list.current!.closest<HTMLElement>('.scroll')!
    function measure(): void {
      const top = scroller.getBoundingClientRect().top - (list.current?.getBoundingClientRect().top ?? 0)
      setWindow([Math.floor(top / ROW_PIXELS), Math.ceil((top + scroller.clientHeight) / ROW_PIXELS)])
    }
    const resizing = new ResizeObserver(measure)
    resizing.observe(scroller)
    scroller.addEventListener('scroll', measure)
    return () => {
      resizing.disconnect()
      scroller.removeEventListener('scroll', measure)
    }
  }, [])

  useEffect(() => {
    list.current?.querySelector('.revealed')?.scrollIntoView({ block: 'nearest' })
  }, [revealed])

  const start = Math.max(0, Math.min(count, first - SPARE_ROWS))
  const length = Math.min(count, last + SPARE_ROWS) - start
  return (
    <div
      ref={list}
      className="windowed-rows"
      style={{ height: count * ROW_PIXELS, paddingTop: start * ROW_PIXELS }}
    >
      {revealed >= 0 && (
        <span className="revealed" style={{ top: revealed * ROW_PIXELS, height: ROW_PIXELS }} />
      )}
      {Array.from({ length }, (_, offset) => renderRow(start + offset))}
    </div>
  )
}
