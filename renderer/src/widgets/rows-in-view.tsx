import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual'
import { useCallback, useState, type ReactNode } from 'react'

/** So few cost little, and can then be searched and read out as a whole. */
const MOST_SHOWN_WHOLE = 120
const SPARE_ROWS = 10

interface Props {
  readonly count: number
  readonly rowPixels: number
  /** The element that holds the place of the rows that are left out. */
  readonly filler?: 'div' | 'li' | 'tr'
  readonly renderRow: (index: number) => ReactNode
}

/** Rows of one height inside something that scrolls. Of a long list, only those in view exist. */
export function RowsInView(props: Props): ReactNode {
  const { count, renderRow } = props
  return count > MOST_SHOWN_WHOLE ? (
    <VirtualRows {...props} />
  ) : (
    Array.from({ length: count }, (_, index) => renderRow(index))
  )
}

function VirtualRows({ count, rowPixels, filler: Filler = 'div', renderRow }: Props): ReactNode {
  const [[scroller, scrollMargin], setPlace] = useState<[HTMLElement | null, number]>([null, 0])
  const followPlace = useCallback((top: HTMLElement | null) => {
    // By class, since a panel behind another has no computed style.
    const found = top!.closest<HTMLElement>('.scroll, ul')!
    // What lies above the list may grow. A panel that comes back from behind another has lost its scroll, unannounced.
    const resizing = new ResizeObserver(() => {
      setPlace([
        found,
        top!.getBoundingClientRect().top - found.getBoundingClientRect().top + found.scrollTop,
      ])
      found.dispatchEvent(new Event('scroll'))
    })
    for (const element of [found, ...found.children]) resizing.observe(element)
    // The browser would take a filler's growth for a reason to scroll.
    found.style.overflowAnchor = 'none'
    return () => resizing.disconnect()
  }, [])

  // oxlint-disable-next-line react/incompatible-library -- the React Compiler is not in use
  const rows = useVirtualizer({
    count,
    scrollMargin,
    overscan: SPARE_ROWS,
    getScrollElement: () => scroller,
    initialOffset: () => scroller?.scrollTop ?? 0,
    estimateSize: () => rowPixels,
    useFlushSync: false,
    // Starting on an even row keeps a table's stripes where they are.
    rangeExtractor: (range) =>
      defaultRangeExtractor({ ...range, startIndex: range.startIndex - (range.startIndex % 2) }),
  }).getVirtualIndexes()
  const start = rows[0] ?? 0
  return (
    <>
      <Filler ref={followPlace} aria-hidden style={{ height: start * rowPixels }} />
      {rows.map((index) => renderRow(index))}
      <Filler aria-hidden style={{ height: (count - start - rows.length) * rowPixels }} />
    </>
  )
}
