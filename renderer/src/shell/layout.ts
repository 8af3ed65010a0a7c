// Where the panels are, in the form that is remembered: a tree of splits whose leaves are groups of tabs.
import { z } from 'zod'
import type { Panel } from '../widgets/panel.ts'

export const LAYOUT_VERSION = 1

type Placed = Pick<Panel, 'id' | 'area'>

/** Its `size` is in pixels, along its parent. Each level of splits runs across the one above. */
export type Cell = { size: number; panels: string[] } | { size: number; cells: Cell[] }

const size = z.number().positive()
const cellSchema: z.ZodType<Cell> = z.lazy(() =>
  z.union([z.object({ size, panels: z.array(z.string()) }), z.object({ size, cells: z.array(cellSchema) })]),
)
const layoutSchema = z.object({
  version: z.literal(LAYOUT_VERSION),
  width: size,
  height: size,
  isRow: z.boolean(),
  cells: z.array(cellSchema),
})

export type Layout = z.output<typeof layoutSchema>

const LEFT_PIXELS = 190

export function defaultLayout(panels: readonly Placed[], width: number, height: number): Layout {
  const group = (area: Panel['area'], size: number): Cell => ({
    size,
    panels: panels.filter((panel) => panel.area === area).map(({ id }) => id),
  })
  const [right, bottom] = [Math.max(400, width * 0.27), Math.max(200, height * 0.26)]
  const top = [group('left', LEFT_PIXELS), group('centre', width - right - LEFT_PIXELS)]
  const main = [{ size: height - bottom, cells: top }, group('bottom', bottom)]
  const cells = [{ size: width - right, cells: main }, group('right', right)]
  return { version: LAYOUT_VERSION, width, height, isRow: true, cells }
}

const groupsIn = (cells: readonly Cell[]): string[][] =>
  cells.flatMap((cell) => ('panels' in cell ? [cell.panels] : groupsIn(cell.cells)))

/**
 * A stored layout with each of `panels` in it once, or undefined if it is past mending.
 * One that it lacks joins another of its area. The centre has no tabs, so its panel has to be alone.
 */
export function repairedLayout(stored: unknown, panels: readonly Placed[]): Layout | undefined {
  const layout = layoutSchema.safeParse(stored).data
  if (!layout) return undefined

  const unplaced = new Set(panels.map(({ id }) => id))
  const pruned = (cells: readonly Cell[]): Cell[] =>
    cells
      .map((cell) =>
        'panels' in cell
          ? { ...cell, panels: cell.panels.filter((id) => unplaced.delete(id)) }
          : { ...cell, cells: pruned(cell.cells) },
      )
      .filter((cell) => groupsIn([cell]).flat().length > 0)
  const cells = pruned(layout.cells)

  const groupOf = (area: Panel['area']): string[] | undefined =>
    groupsIn(cells).find((ids) => panels.some((panel) => panel.area === area && ids.includes(panel.id)))
  for (const { id, area } of panels) {
    if (!unplaced.has(id)) continue
    const group = groupOf(area)
    if (!group) return undefined
    group.push(id)
  }
  return groupOf('centre')?.length === 1 ? { ...layout, cells } : undefined
}
