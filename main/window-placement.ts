import type { Rectangle } from 'electron'

const FIRST_SIZE = { width: 1500, height: 920 }
const LEAST_SIZE = { width: 1024, height: 640 }

export interface Placement extends Rectangle {
  readonly minWidth: number
  readonly minHeight: number
}

/**
 * Where the window opens: as near to where it was as keeps all of it on one screen. If that screen has gone, it is in
 * the middle of the first of `workAreas`.
 */
export function placeWindow(
  remembered: Rectangle | undefined,
  workAreas: readonly [primary: Rectangle, ...others: Rectangle[]],
): Placement {
  const shared = workAreas.map((area) => (remembered ? overlap(remembered, area) : 0))
  const most = Math.max(...shared)
  const area = workAreas[shared.indexOf(most)]!

  const minWidth = Math.min(LEAST_SIZE.width, area.width)
  const minHeight = Math.min(LEAST_SIZE.height, area.height)
  const width = clamp((remembered ?? FIRST_SIZE).width, minWidth, area.width)
  const height = clamp((remembered ?? FIRST_SIZE).height, minHeight, area.height)
  const [spareX, spareY] = [area.width - width, area.height - height]
  const [left, top] =
    remembered && most > 0
      ? [clamp(remembered.x - area.x, 0, spareX), clamp(remembered.y - area.y, 0, spareY)]
      : [Math.floor(spareX / 2), Math.floor(spareY / 2)]
  return { x: area.x + left, y: area.y + top, width, height, minWidth, minHeight }
}

const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most)

function overlap(a: Rectangle, b: Rectangle): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y)
  return Math.max(width, 0) * Math.max(height, 0)
}
