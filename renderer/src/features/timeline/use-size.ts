import { useEffect, useState, type RefObject } from 'react'

/** An element's size, which is 0 while its panel is behind another. */
export function useSize(element: RefObject<HTMLElement | null>): {
  widthPixels: number
  heightPixels: number
} {
  const [size, setSize] = useState({ widthPixels: 0, heightPixels: 0 })
  useEffect(() => {
    const watched = element.current!
    const observer = new ResizeObserver(() =>
      setSize({ widthPixels: watched.clientWidth, heightPixels: watched.clientHeight }),
    )
    observer.observe(watched)
    return () => observer.disconnect()
  }, [element])
  return size
}
