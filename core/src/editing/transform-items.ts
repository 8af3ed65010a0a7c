// For a drag, apply each of these to the project as it was when the drag began, so that rounding does not add up.
import { SIDE_YARDS, VOLUME_HEIGHT_YARDS, type Project } from '../project/index.ts'
import type { Edit } from '../settings/index.ts'
import {
  add,
  boundsOf,
  fromDetour,
  radians,
  subtract,
  toDetour,
  turnedAboutUp,
  type Vec3,
} from '../space/index.ts'
import {
  centreOf,
  entryOf,
  handlesOf,
  pathOf,
  tidyPosition,
  type Entry,
  type Handle,
  type Item,
} from './items.ts'

/** How many times larger, along each of the level's own directions. */
export interface Stretch {
  readonly width: number
  readonly height: number
  readonly depth: number
}

const UNITS_PER_YARD = { min: 0.0001, max: 100_000 }

/** `offset` is in world coordinates. */
export function moveItems(project: Project, items: readonly Item[], offset: Vec3): Edit[] {
  const handles = items.flatMap((item) => handlesOf(project, item))
  return handles.flatMap((handle) => moveHandle(project, handle, add(handle.position, offset)))
}

export function moveHandle(project: Project, { path, position }: Handle, to: Vec3): Edit[] {
  const value = tidyPosition(project, to)
  return to.every((part, axis) => part === position[axis]) ? [] : [{ path, value }]
}

/** About the up axis through `pivot`, counter-clockwise seen from above. Bake bounds cannot turn, and stay. */
export function turnItems(project: Project, items: readonly Item[], degrees: number, pivot?: Vec3): Edit[] {
  const turning = items.filter(({ list }) => list !== 'bounds')
  const centre = pivot ?? centreOf(project, turning)
  if (!centre || degrees === 0) return []
  return turning.flatMap((item) => {
    const edits = reshaped(project, item, centre, (arm) => turnedAboutUp(arm, radians(degrees)))
    const entry = entryOf(project, item)
    if (!entry || !('turnDegrees' in entry)) return edits
    const turned = Number((((entry.turnDegrees + degrees) % 360) + 360).toFixed(3)) % 360
    return [
      ...edits,
      { path: [...pathOf(item), 'turnDegrees'], value: Number(turned.toFixed(3)) || undefined },
    ]
  })
}

/**
 * Stretches each item where it stands: a piece, door or heightmap along its own sides, anything else along the
 * local X, Y and Z. Other maps keep their proportions, and take the factor that is farthest from 1.
 */
export function resizeItems(project: Project, items: readonly Item[], stretch: Stretch): Edit[] {
  return items.flatMap((item) => {
    const entry = entryOf(project, item)
    const sizes = (entry ? sizeEdits(project, entry, stretch) : []).map(({ path, value }) => ({
      path: [...pathOf(item), ...path],
      value,
    }))
    const centre = centreOf(project, [item])
    // A volume's outline lies on the ground, and stays there.
    const rise = entry && 'outline' in entry ? 1 : stretch.height
    const scaled = ([x, y, z]: Vec3): Vec3 => [x * stretch.width, y * rise, z * stretch.depth]
    return centre ? [...reshaped(project, item, centre, scaled), ...sizes] : sizes
  })
}

/** The nearest crossing of a grid through the world's origin. The height stays, so what stood on the ground still does. */
export function snapToGrid(project: Project, position: Vec3, stepYards: number): Vec3 {
  const { axes, worldUnitsPerYard } = project.world
  const step = stepYards * worldUnitsPerYard
  const [x, y, z] = toDetour(axes, position)
  return tidyPosition(
    project,
    fromDetour(axes, [Math.round(x / step) * step, y, Math.round(z / step) * step]),
  )
}

/** The outline of the level rectangle between two opposite corners, at the lower one's height. */
export function rectangleBetween({ world: { axes } }: Project, corner: Vec3, opposite: Vec3): Vec3[] {
  const { min, max } = boundsOf([...toDetour(axes, corner), ...toDetour(axes, opposite)])
  const corners: Vec3[] = [min, [min[0], min[1], max[2]], [max[0], min[1], max[2]], [max[0], min[1], min[2]]]
  return corners.map((each) => fromDetour(axes, each))
}

/** `reshape` takes and gives the way from the centre to a handle, with Y up. */
function reshaped(project: Project, item: Item, centre: Vec3, reshape: (arm: Vec3) => Vec3): Edit[] {
  const { axes } = project.world
  return handlesOf(project, item).flatMap((handle) => {
    const arm = toDetour(axes, subtract(handle.position, centre))
    return moveHandle(project, handle, add(handle.position, fromDetour(axes, subtract(reshape(arm), arm))))
  })
}

/** Their paths start at the entry. */
function sizeEdits({ world }: Project, entry: Entry, stretch: Stretch): Edit[] {
  const scaled = (path: string[], value: number, factor: number, { min, max } = SIDE_YARDS): Edit[] =>
    factor === 1
      ? []
      : [{ path, value: Math.min(max, Math.max(min, Number((value * factor).toPrecision(6)))) }]
  const sides = (box: Record<`${keyof Stretch}Yards`, number>, ...path: string[]): Edit[] =>
    (['width', 'height', 'depth'] as const).flatMap((side) =>
      scaled([...path, `${side}Yards`], box[`${side}Yards`], stretch[side]),
    )

  if ('widthYards' in entry) return sides(entry)
  if ('outline' in entry)
    return scaled(['heightYards'], entry.heightYards, stretch.height, VOLUME_HEIGHT_YARDS)
  if (!('file' in entry)) return []
  if (entry.heightmap) return sides(entry.heightmap, 'heightmap')
  const factor = [stretch.width, stretch.height, stretch.depth].reduce((a, b) =>
    Math.abs(b - 1) > Math.abs(a - 1) ? b : a,
  )
  return scaled(['unitsPerYard'], entry.unitsPerYard ?? world.worldUnitsPerYard, 1 / factor, UNITS_PER_YARD)
}
