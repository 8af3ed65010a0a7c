// The map along one line, seen from the side. Its triangles are clipped, not sampled, so that no railing is too thin.
import { heightInLeap, type Leap } from '../../runtime/navigation/index.ts'
import { clipped, groundDistance, type Vec3 } from '../../space/index.ts'
import type { Triangle } from '../geometry/index.ts'

interface Body {
  readonly heightYards: number
  readonly radiusYards: number
}

/** The share of its radius that a body fills, since a navmesh's edge may stray nearer to a wall than the whole. */
const SLIMNESS = 0.75
/** Feet pass over anything lower, such as a kerb or the high side of a slope. */
const FOOT_YARDS = 0.35
const HEAD_SLACK_YARDS = 0.05
/** In shares of its height. */
const TRUNK = { low: 0.5, high: 0.9 }
const SLAB_YARDS = 0.15
const LINE_YARDS = 0.005
/** Places along the body, in radii from its middle, each with how far its round bottom is raised there. */
const PROFILE = [-1, -0.5, 0, 0.5, 1].map((along) => [along, 1 - Math.sqrt(1 - along * along)] as const)

interface Range {
  readonly low: number
  readonly high: number
}

/** A convex polygon whose x is the distance along a heading, and whose z is the distance to its side. */
interface Face {
  readonly corners: readonly Vec3[]
  readonly along: Range
  readonly up: Range
  readonly aside: Range
}

const between = (corners: readonly Vec3[], axis: 0 | 1 | 2, { low, high }: Range): Vec3[] =>
  clipped(
    clipped(corners, (corner) => corner[axis] - low),
    (corner) => high - corner[axis],
  )

function rangeOf(corners: readonly Vec3[], axis: 0 | 1 | 2): Range {
  let [low, high] = [Infinity, -Infinity]
  for (const corner of corners) {
    low = Math.min(low, corner[axis])
    high = Math.max(high, corner[axis])
  }
  return { low, high }
}

const meets = (a: Range, b: Range): boolean => a.low <= b.high && b.low <= a.high
const around = (middle: number, yards: number): Range => ({ low: middle - yards, high: middle + yards })

const faceOf = (corners: readonly Vec3[]): Face => ({
  corners,
  along: rangeOf(corners, 0),
  up: rangeOf(corners, 1),
  aside: rangeOf(corners, 2),
})

/** Gives the section along a line from any point of one edge, which runs through `origin` at right angles to `heading`. */
export function sectionsOf(
  triangles: readonly Triangle[],
  origin: Vec3,
  heading: Vec3,
  body: Body,
): (from: Vec3) => Section {
  const turned = (point: Vec3): Vec3 => [
    (point[0] - origin[0]) * heading[0] + (point[2] - origin[2]) * heading[2],
    point[1],
    (point[2] - origin[2]) * heading[0] - (point[0] - origin[0]) * heading[2],
  ]
  const faces = triangles
    .map((triangle) => faceOf(triangle.map(turned)))
    .filter(({ along }) => along.high >= 0)
  return (from) => new Section(faces, turned(from)[2], body)
}

export class Section {
  readonly #body: Body
  /** What the body's width takes in, to the side. */
  readonly #width: Range
  /** The faces that reach into that, and the parts of them that lie on the line itself. */
  readonly #beside: readonly Face[]
  readonly #on: readonly Face[]

  constructor(faces: readonly Face[], asideYards: number, body: Body) {
    const line = around(asideYards, LINE_YARDS)
    this.#body = body
    this.#width = around(asideYards, Math.max(LINE_YARDS, SLIMNESS * body.radiusYards))
    this.#beside = faces.filter(({ aside }) => meets(aside, this.#width))
    this.#on = this.#beside
      .filter(({ aside }) => meets(aside, line))
      .map(({ corners }) => faceOf(between(corners, 2, line)))
  }

  /** The height of the highest surface at this distance that lies within these heights. */
  floorAt(yards: number, heights: Range): number | undefined {
    const place = around(yards, LINE_YARDS)
    const found = this.#on
      .filter(({ along, up }) => meets(along, place) && meets(up, heights))
      .map(({ corners }) => rangeOf(between(corners, 0, place), 1).high)
      .filter((height) => height >= heights.low && height <= heights.high)
    return found.length > 0 ? Math.max(...found) : undefined
  }

  /** Up to this distance, how far it is from the first to the last place that has nothing within these heights. */
  gapYards(yards: number, heights: Range): number {
    const solids = this.#on
      .filter(({ along, up }) => along.low <= yards && meets(up, heights))
      .map(({ corners }) => rangeOf(between(corners, 1, heights), 0))
    let [start, end] = [0, yards]
    for (const solid of solids.toSorted((a, b) => a.low - b.low))
      if (solid.low <= start + LINE_YARDS) start = Math.max(start, solid.high)
    for (const solid of solids.toSorted((a, b) => b.high - a.high))
      if (solid.high >= end - LINE_YARDS) end = Math.min(end, solid.low)
    return Math.max(0, end - start)
  }

  /** Whether something stands within this distance of the start, at a height that the body fills in any leap. */
  isWalled(floorYards: number, yards: number): boolean {
    const trunk = {
      low: floorYards + TRUNK.low * this.#body.heightYards,
      high: floorYards + TRUNK.high * this.#body.heightYards,
    }
    const ahead = { low: 0, high: yards }
    return this.#on.some(
      ({ corners, along, up }) =>
        meets(along, ahead) && meets(up, trunk) && meets(rangeOf(between(corners, 1, trunk), 0), ahead),
    )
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
    return !this.#beside.some(({ corners, along, up }) => {
      const last = Math.min(count - 1, Math.floor(along.high / width))
      let inWidth: Vec3[] | undefined
      for (let slab = Math.max(0, Math.floor(along.low / width)); slab <= last; slab++) {
        if (!meets(up, room[slab]!)) continue
        inWidth ??= between(corners, 2, this.#width)
        const part = between(inWidth, 0, { low: slab * width, high: (slab + 1) * width })
        if (meets(rangeOf(part, 1), room[slab]!)) return true
      }
      return false
    })
  }
}
