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
export function RowsInView({ count, rowPixels, filler: Filler = 'div', renderRow }: Props): ReactNode {
  const [[first, last], setView] = useState([0, 0])
  const follow = useCallback(
    (top: HTMLElement | null) => {
      const scroller = scrollerOf(top!)
      function measure(): void {
        const pixels = scroller.getBoundingClientRect().top - top!.getBoundingClientRect().top
        setView([Math.floor(pixels / rowPixels), Math.ceil((pixels + scroller.clientHeight) / rowPixels)])
      }
      // What lies above the list may grow, and move it without a scroll.
      const resizing = new ResizeObserver(measure)
      for (const element of [scroller, ...scroller.children]) resizing.observe(element)
      scroller.addEventListener('scroll', measure)
      // The browser would take a filler's growth for a reason to scroll.
      scroller.style.overflowAnchor = 'none'
      return () => {
        resizing.disconnect()
        scroller.removeEventListener('scroll', measure)
      }
    },
    [rowPixels],
  )
  const rows = (start: number, end: number): ReactNode[] =>
    Array.from({ length: end - start }, (_, offset) => renderRow(start + offset))
  if (count <= MOST_SHOWN_WHOLE) return rows(0, count)

  // Starting on an even row keeps a table's stripes where they are.
  const start = 2 * Math.floor(Math.max(0, Math.min(count, first - SPARE_ROWS)) / 2)
  const end = Math.max(start, Math.min(count, last + SPARE_ROWS))
  return (
    <>
      <Filler ref={follow} aria-hidden style={{ height: start * rowPixels }} />
      {rows(start, end)}
      <Filler aria-hidden style={{ height: (count - end) * rowPixels }} />
    </>
  )
}

/** By class, since a panel behind another has no computed style. */
const scrollerOf = (element: HTMLElement): HTMLElement => element.closest('.scroll, ul')!
