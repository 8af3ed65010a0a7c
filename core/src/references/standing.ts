import { mapOf, type Geometry } from '../bake/geometry/index.ts'
import { boundsOf, length, toLocal, type Bounds, type Vec3 } from '../space/index.ts'
import { TriangleIndex } from './triangle-index.ts'

/** Each gives the index of a map, or undefined for the pieces. */
export interface Standing {
  /** What the level is built on. */
  readonly base: number | undefined
  /** What a world position stands on. */
  readonly under: (position: Vec3, isPiece: boolean) => number | undefined
}

/** Surfaces nearer together than this are one, and it belongs to what the level had first. */
const SAME_SURFACE_YARDS = 0.05

/**
 * A position stands on the surface that is nearest above or below it, or else on the nearest map. Pieces are part of
 * the maps that they lie on, unless they spread wider than the maps: then they are the level, and the maps its props.
 */
export function standingIn(geometry: Geometry): Standing {
  const { mapEnds, indices, frame } = geometry
  const [mapsEnd, end] = [mapEnds.at(-1) ?? 0, indices.length / 3]
  const arePiecesTheLevel = spreadOf(boxOf(geometry, mapsEnd, end)) > spreadOf(boxOf(geometry, 0, mapsEnd))
  if (mapEnds.length === 1 && !arePiecesTheLevel) return { base: 0, under: () => 0 }

  const boxes = mapEnds.map((last, map) => boxOf(geometry, mapEnds[map - 1] ?? 0, last))
  const under: Standing['under'] = (position, isPiece) => {
    if (isPiece && arePiecesTheLevel) return undefined
    const point = toLocal(frame, position)
    const surfaces = TriangleIndex.of(geometry)
      .plumb(point)
      .map(({ triangle, height }) => ({ map: mapOf(geometry, triangle), yards: Math.abs(height - point[1]) }))
      .filter(({ map }) => map >= 0 || arePiecesTheLevel)
    if (surfaces.length === 0 && arePiecesTheLevel) return undefined
    const candidates =
      surfaces.length > 0 ? surfaces : boxes.map((box, map) => ({ map, yards: gapTo(box, point) }))
    const least = Math.min(...candidates.map(({ yards }) => yards))
    const map = Math.min(
      ...candidates.filter(({ yards }) => yards <= least + SAME_SURFACE_YARDS).map(({ map }) => map),
    )
    return map < 0 ? undefined : map
  }
  return { base: arePiecesTheLevel ? undefined : 0, under }
}

function boxOf({ vertices, indices }: Geometry, start: number, end: number): Bounds {
  // Each map's vertices lie together, as do the pieces'.
  const used = indices.subarray(start * 3, end * 3)
  const [first, last] = [
    used.reduce((a, b) => Math.min(a, b), Infinity),
    used.reduce((a, b) => Math.max(a, b), -1),
  ]
  return boundsOf(vertices.subarray(first * 3, (last + 1) * 3))
}

const spreadOf = ({ min, max }: Bounds): number => Math.max(0, max[0] - min[0]) * Math.max(0, max[2] - min[2])

function gapTo({ min, max }: Bounds, point: Vec3): number {
  const gap = (axis: 0 | 1 | 2): number => Math.max(min[axis] - point[axis], 0, point[axis] - max[axis])
  return length([gap(0), gap(1), gap(2)])
}
