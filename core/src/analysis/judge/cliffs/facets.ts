// A polygon may span a plateau, the cliff under it and the ground at its foot. Its detail triangles tell them apart.
import type { Polygon } from '../../../runtime/navigation/index.ts'
import {
  cos,
  cross,
  groundDistance,
  length,
  lerp,
  radians,
  subtract,
  type Vec3,
} from '../../../space/index.ts'

/** A detail triangle, or all of a polygon that has no steep one. */
export interface Facet {
  readonly polygon: Polygon
  readonly corners: readonly Vec3[]
  readonly isSteep: boolean
}

/** An edge that a facet shares with another. */
interface Seam {
  readonly other: Facet
  readonly ends: readonly [Vec3, Vec3]
}

interface Parts {
  readonly facets: readonly Facet[]
  /** The facets' edges that lie on the polygon's outline. */
  readonly rim: readonly Seam[]
  readonly inner: ReadonlyMap<Facet, readonly Seam[]>
}

/** Edges that are this near lie along each other, and ones that share less do not meet. */
const SLACK_YARDS = 0.05

const edgesOf = ({ corners }: Facet): [Vec3, Vec3][] =>
  corners.map((corner, edge) => [corner, corners[(edge + 1) % corners.length]!])

/** Twice the area, seen from above, that an edge makes with a point on its inner side. */
const turnOf = ([from, to]: readonly [Vec3, Vec3], point: Vec3): number =>
  cross(subtract(to, from), subtract(point, from))[1]

/** The facets of a navmesh's ground. A polygon is looked into when it is first asked about. */
export class Facets {
  readonly #leastUpward: number
  readonly #parts = new Map<Polygon, Parts>()
  readonly #seams = new Map<Facet, readonly Seam[]>()

  constructor(slopeDegrees: number) {
    this.#leastUpward = cos(radians(slopeDegrees))
  }

  /** The one that the point is deepest in. */
  at(polygon: Polygon, point: Vec3): Facet {
    const { facets } = this.#partsOf(polygon)
    if (facets.length === 1) return facets[0]!
    const depths = facets.map((facet) =>
      Math.min(...edgesOf(facet).map((edge) => turnOf(edge, point) / (groundDistance(...edge) || 1))),
    )
    return facets[depths.indexOf(Math.max(...depths))]!
  }

  seamsOf(facet: Facet): readonly Seam[] {
    if (!this.#seams.has(facet)) this.#seams.set(facet, this.#findSeams(facet))
    return this.#seams.get(facet)!
  }

  #findSeams(facet: Facet): Seam[] {
    const { rim, inner } = this.#partsOf(facet.polygon)
    const own = rim.filter(({ other }) => other === facet)
    const beyond = facet.polygon.exits.flatMap(({ to }) =>
      to.isLink || own.length === 0 ? [] : this.#partsOf(to).rim,
    )
    const across = own.flatMap(({ ends }) =>
      beyond.flatMap(({ other, ends: theirs }): Seam | [] => {
        // Only a steep facet's edge follows the ground for certain, and only there does the height matter.
        const shared = facet.isSteep ? partAlong(ends, theirs) : partAlong(theirs, ends)
        return shared ? { other, ends: shared } : []
      }),
    )
    return [...(inner.get(facet) ?? []), ...across]
  }

  #partsOf(polygon: Polygon): Parts {
    if (!this.#parts.has(polygon)) this.#parts.set(polygon, this.#split(polygon))
    return this.#parts.get(polygon)!
  }

  #split(polygon: Polygon): Parts {
    const triangles = polygon.tile.triangles(polygon.index).map((corners) => {
      const normal = cross(subtract(corners[1], corners[0]), subtract(corners[2], corners[0]))
      return { polygon, corners, isSteep: Math.abs(normal[1]) < this.#leastUpward * length(normal) }
    })
    const isGentle = triangles.every(({ isSteep }) => !isSteep)
    const facets = isGentle ? [{ polygon, corners: polygon.corners, isSteep: false }] : triangles
    const inner = new Map(facets.map((facet): [Facet, Seam[]] => [facet, []]))
    const unpaired = new Map<string, Seam>()
    for (const facet of facets) {
      for (const ends of edgesOf(facet)) {
        const key = ends.map(String).sort().join(' ')
        const twin = unpaired.get(key)
        if (!twin) unpaired.set(key, { other: facet, ends })
        else {
          unpaired.delete(key)
          inner.get(facet)!.push(twin)
          inner.get(twin.other)!.push({ other: facet, ends })
        }
      }
    }
    return { facets, inner, rim: [...unpaired.values()] }
  }
}

/** The part of an edge that another runs along, seen from above. */
function partAlong(edge: readonly [Vec3, Vec3], other: readonly [Vec3, Vec3]): [Vec3, Vec3] | undefined {
  const [from, to] = edge
  const yards = groundDistance(from, to)
  if (yards < SLACK_YARDS || other.some((end) => Math.abs(turnOf(edge, end)) > SLACK_YARDS * yards))
    return undefined
  const shares = other.map(
    ([x, , z]) => ((x - from[0]) * (to[0] - from[0]) + (z - from[2]) * (to[2] - from[2])) / (yards * yards),
  )
  const [first, last] = [Math.max(0, Math.min(...shares)), Math.min(1, Math.max(...shares))]
  return (last - first) * yards < SLACK_YARDS ? undefined : [lerp(from, to, first), lerp(from, to, last)]
}
