// What lies under the pointer. Every tool that places or drags something starts from here.
import type { Part } from '@drover/core/internal/bake/geometry'
import { snapToGrid } from '@drover/core/internal/editing'
import { raised, toLocal, toWorld, type Vec3 } from '@drover/core/internal/space'
import { editor, type Pixel } from '../state/level/editor.ts'
import { blocksOf, currentLevel, groundYardsOf, isShownIn } from '../state/level/level.ts'
import { view } from '../state/view.ts'
import type { Orbit, Ray } from './orbit.ts'
import { pickSurface, type Hit } from './pick-surface.ts'
import { pixelsFromLine, pointAtHeight } from './ray.ts'

export interface Pointer {
  readonly orbit: Orbit
  readonly pixel: Pixel
  readonly ray: Ray
  /** Undefined while it does not snap. */
  readonly stepYards: number | undefined
}

export interface Footing {
  /** The local height to use where there is no surface. */
  readonly heightYards?: number | undefined
  /** Keeps to that height, whatever is in the way. */
  readonly staysLevel?: boolean
  /** Looks through walls, so that the next can begin where one ends, and not on top of it. */
  readonly ignoresWalls?: boolean
}

export const REACH_PIXELS = 8

/** Holding Ctrl snaps when snapping is off, and the other way round. */
export function pointerOf({ offsetX, offsetY, ctrlKey, metaKey }: MouseEvent, orbit: Orbit): Pointer {
  const { snaps, stepYards } = editor
  return {
    orbit,
    pixel: [offsetX, offsetY],
    ray: orbit.rayAt(offsetX, offsetY),
    stepYards: snaps === (ctrlKey || metaKey) ? undefined : stepYards,
  }
}

export const stepped = (value: number, step: number | undefined): number =>
  step ? Math.round(value / step) * step : value

/** The nearest map or piece that is drawn along the ray. */
export function surfaceAlong(ray: Ray, ignoresWalls = false): Hit | undefined {
  const level = currentLevel()
  if (!level) return undefined
  const { cutYards } = view
  const blocks = blocksOf(level)
  const counts = ({ index }: Part): boolean => !ignoresWalls || level.project.pieces[index]!.shape !== 'wall'
  const onMap = level.geometry && pickSurface(level.geometry, ray, cutYards, isShownIn(level))
  const onPiece = blocks && pickSurface(blocks, ray, cutYards, counts)
  return onPiece && onPiece.reach <= (onMap?.reach ?? Infinity) ? onPiece : onMap
}

/** The surface under the pointer, unsnapped, in world coordinates. */
export function worldPointUnder({ offsetX, offsetY }: PointerEvent, orbit: Orbit): Vec3 | undefined {
  const [hit, level] = [surfaceAlong(orbit.rayAt(offsetX, offsetY)), currentLevel()]
  return hit && level && toWorld(level.frame, hit.point)
}

/** Where something would be put down, snapped, in the local frame. */
export function groundUnder({ ray, stepYards }: Pointer, footing: Footing = {}): Vec3 | undefined {
  const level = currentLevel()
  if (!level) return undefined
  const hit = footing.staysLevel ? undefined : surfaceAlong(ray, footing.ignoresWalls)
  const point = hit?.point ?? pointAtHeight(ray, footing.heightYards ?? groundYardsOf(level))
  if (!point || !stepYards) return point

  const snapped = toLocal(level.frame, snapToGrid(level.project, toWorld(level.frame, point), stepYards))
  // On a slope, the ground at the grid's crossing is at another height.
  const under =
    hit && surfaceAlong({ origin: raised(snapped, stepYards), direction: [0, -1, 0] }, footing.ignoresWalls)
  return under && under.reach <= 2 * stepYards ? under.point : snapped
}

/** How far on the screen the pointer is from a point, or from the line through several. */
export function pixelsFrom({ orbit, pixel }: Pointer, path: readonly Vec3[]): number {
  const pixels = path.map((point) => orbit.project(point))
  return Math.min(
    ...pixels.map((from, at) => (from ? pixelsFromLine(pixel, from, pixels[at + 1] ?? from) : Infinity)),
  )
}

/** The thing that the pointer is nearest to, if any is within reach. Of equals, the first. */
export function nearestOf<Thing>(
  things: readonly Thing[],
  pixelsOf: (thing: Thing) => number,
): Thing | undefined {
  let [nearest, least]: [Thing | undefined, number] = [undefined, REACH_PIXELS]
  for (const thing of things) {
    const pixels = pixelsOf(thing)
    if (pixels < least) [nearest, least] = [thing, pixels]
  }
  return nearest
}
