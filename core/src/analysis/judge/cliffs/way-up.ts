// A navmesh that was baked elsewhere has one agent, and allows steeper ground than a player walks up. This finds the
// player's ways on that same navmesh: down anything, and up a steep facet only as far as a step.
import type { NavMesh, NavMeshData, Polygon } from '../../../runtime/navigation/index.ts'
import { groundDistance, type Vec3 } from '../../../space/index.ts'
import { Facets, type Facet } from './facets.ts'

/** A way back is looked for this far round, about the longest path that a server finds. So its cost is bounded. */
export const WAY_BACK_YARDS = 300

/** A search backward from a home, which goes only as far as its questions need. */
interface Search {
  readonly home: Vec3
  /** For each facet from which home can be reached, the least height that one must be able to get to on it. */
  readonly needs: Map<Facet, number>
  readonly queue: Facet[]
  next: number
}

const ANY_HEIGHT = -Infinity

export class WayUp {
  readonly #navmesh: NavMesh
  readonly #climbYards: number
  readonly #facets: Facets
  /** For each facet where a link lands, those where such links start. */
  readonly #linkStarts = new Map<Facet, Facet[]>()
  /** Every leg of every fear at one spot asks about the same home. */
  #search: Search | undefined

  constructor(navmesh: NavMesh, { slopeDegrees, climbYards }: NonNullable<NavMeshData['player']>) {
    this.#navmesh = navmesh
    this.#climbYards = climbYards
    this.#facets = new Facets(slopeDegrees)
    for (const link of navmesh.graph.polygons) if (link.isLink) this.#addLink(link)
  }

  /** As `WayBack.isLost`. */
  isLost(home: Vec3, topYards: number, end: Vec3): boolean {
    if (topYards - end[1] <= this.#climbYards) return false
    const [start, rest] = [this.#facetAt(home), this.#facetAt(end)]
    if (!start || start.isSteep || !rest) return false
    if (!this.#search || this.#search.home.some((yards, axis) => yards !== home[axis]))
      this.#search = { home, needs: new Map([[start, ANY_HEIGHT]]), queue: [start], next: 0 }

    const search = this.#search
    while (!((search.needs.get(rest) ?? Infinity) <= end[1] + this.#climbYards)) {
      if (search.next === search.queue.length) return true
      this.#spread(search, search.queue[search.next++]!)
    }
    return false
  }

  #spread({ home, needs, queue }: Search, facet: Facet): void {
    const need = needs.get(facet)!
    const offer = (other: Facet, yards: number): void => {
      if (yards >= (needs.get(other) ?? Infinity)) return
      needs.set(other, yards)
      queue.push(other)
    }
    for (const {
      other,
      ends: [one, two],
    } of this.#facets.seamsOf(facet)) {
      const isTooFar = Math.min(groundDistance(one, home), groundDistance(two, home)) > WAY_BACK_YARDS
      if (isTooFar || Math.max(one[1], two[1]) + this.#climbYards < need) continue
      offer(other, other.isSteep ? Math.max(need, Math.min(one[1], two[1])) : ANY_HEIGHT)
    }
    for (const start of this.#linkStarts.get(facet) ?? []) offer(start, ANY_HEIGHT)
  }

  #facetAt(point: Vec3): Facet | undefined {
    const spot = this.#navmesh.nearest(point)
    const polygon = spot && this.#navmesh.graph.polygonOf(spot.polygon)
    return polygon && !polygon.isLink ? this.#facets.at(polygon, spot.position) : undefined
  }

  #addLink(link: Polygon): void {
    const facetOf = ({ to, edge }: Polygon['exits'][number]): Facet =>
      this.#facets.at(to, link.corners[edge]!)
    for (const start of link.exits) {
      const landing = link.exits.find(({ edge }) => edge !== start.edge)
      if (!landing || !start.to.exits.some(({ to }) => to === link)) continue
      this.#linkStarts.set(facetOf(landing), [
        ...(this.#linkStarts.get(facetOf(landing)) ?? []),
        facetOf(start),
      ])
    }
  }
}
