// The map along one line, seen from the side. Its triangles are clipped, not sampled, so that no railing is too thin.
import { heightInLeap, type Leap } from '../../runtime/navigation/index.ts'
import { clipped, groundDistance, type Vec3 } from '../../space/index.ts'
import type { Triangle } from '../geometry/index.ts'

export interface Body {
  readonly heightYards: number
  readonly radiusYards: number
}

/** The share of its radius that a body fills, since a navmesh's edge may stray nearer to a wall than the whole. */
const SLIMNESS = 0.75
/** Feet pass over anything lower, such as a kerb or the high side of a slope. */
const FOOT_YARDS = 0.35
const HEAD_SLACK_YARDS = 0.05
const SLAB_YARDS = 0.15
const LINE_YARDS = 0.005
/** Places along the body, in radii from its middle, each with how far its round bottom is raised there. */
const PROFILE = [-1, -0.5, 0, 0.5, 1].map((along) => [along, 1 - Math.sqrt(1 - along * along)] as const)

/** A convex polygon whose x is the distance along the line, and whose z is the distance to its side. */
type Face = readonly Vec3[]

const between = (face: Face, axis: 0 | 1 | 2, low: number, high: number): Face =>
  clipped(
    clipped(face, (corner) => corner[axis] - low),
    (corner) => high - corner[axis],
  )

function rangeOf(face: Face, axis: 0 | 1 | 2): { low: number; high: number } {
  const range = { low: Infinity, high: -Infinity }
  for (const corner of face) {
    range.low = Math.min(range.low, corner[axis])
    range.high = Math.max(range.high, corner[axis])
  }
  return range
}

export class Section {
  readonly #body: Body
  /** What lies within the body's width of the line, and what lies on the line itself. */
  readonly #beside: readonly Face[]
  readonly #on: readonly Face[]

  /** `heading` is level and of length 1. */
  constructor(triangles: readonly Triangle[], origin: Vec3, heading: Vec3, body: Body) {
    const turned = ([x, y, z]: Vec3): Vec3 => [
      (x - origin[0]) * heading[0] + (z - origin[2]) * heading[2],
      y,
      (z - origin[2]) * heading[0] - (x - origin[0]) * heading[2],
    ]
    const within = (faces: readonly Face[], yards: number): Face[] =>
      faces
        .filter(
          (face) => face.some((corner) => corner[2] <= yards) && face.some((corner) => corner[2] >= -yards),
        )
        .map((face) => between(face, 2, -yards, yards))
    this.#body = body
    this.#beside = within(
      triangles.map((triangle) => triangle.map(turned)),
      Math.max(LINE_YARDS, SLIMNESS * body.radiusYards),
    )
    this.#on = within(this.#beside, LINE_YARDS)
  }

  /** The height of the highest surface at this distance that lies between two heights. */
  floorAt(yards: number, low: number, high: number): number | undefined {
    const heights = this.#on
      .map((face) => rangeOf(between(face, 0, yards - LINE_YARDS, yards + LINE_YARDS), 1).high)
      .filter((height) => height >= low && height <= high)
    return heights.length > 0 ? Math.max(...heights) : undefined
  }

  /** Up to this distance, how far it is from the first to the last place that has nothing between two heights. */
  gapYards(yards: number, low: number, high: number): number {
    const solids = this.#on
      .map((face) => rangeOf(between(face, 1, low, high), 0))
      .filter((range) => range.high >= 0 && range.low <= yards)
    let [start, end] = [0, yards]
    for (const solid of solids.toSorted((a, b) => a.low - b.low))
      if (solid.low <= start + LINE_YARDS) start = Math.max(start, solid.high)
    for (const solid of solids.toSorted((a, b) => b.high - a.high))
      if (solid.high >= end - LINE_YARDS) end = Math.min(end, solid.low)
    return Math.max(0, end - start)
  }

  /** Whether the body meets nothing in a leap that starts at the origin. */
  isClear(leap: Leap): boolean {
    const { heightYards, radiusYards } = this.#body
    const yards = groundDistance(leap.from, leap.to)
    const slim = SLIMNESS * radiusYards
    const count = Math.ceil(yards / SLAB_YARDS)
    const width = yards / count
    const feetAt = (along: number): number =>
      heightInLeap(leap, radiusYards, Math.max(0, Math.min(1, along / yards)))
    // A railing is there to stop people, so a jump gets no credit for rising over one.
    const leastAt = leap.kind === 'jump' ? (): number => Math.max(leap.from[1], leap.to[1]) : feetAt

    const room = Array.from({ length: count }, (_, slab) => {
      const places = PROFILE.map(([along]) => (slab + 0.5) * width + along * slim)
      return {
        low: Math.min(...places.map((along, at) => leastAt(along) + PROFILE[at]![1] * slim)) + FOOT_YARDS,
        high: Math.max(...places.map(feetAt)) + heightYards - HEAD_SLACK_YARDS,
      }
    })
    return !this.#beside.some((face) => {
      const [along, up] = [rangeOf(face, 0), rangeOf(face, 1)]
      const last = Math.min(count - 1, Math.floor(along.high / width))
      for (let slab = Math.max(0, Math.floor(along.low / width)); slab <= last; slab++) {
        const { low, high } = room[slab]!
        if (up.high < low || up.low > high) continue
        const part = rangeOf(between(face, 0, slab * width, (slab + 1) * width), 1)
        if (part.high >= low && part.low <= high) return true
      }
      return false
    })
  }
}
