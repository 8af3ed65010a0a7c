import { forAgent } from '../../project/index.ts'
import type { Polygon } from '../../runtime/navigation/index.ts'
import type { Vec3 } from '../../space/index.ts'
import type { Part, Survey } from './survey.ts'

/** Someone whom a scenario places. */
export interface Occupant {
  /** As a sentence would name it. */
  readonly name: string
  /** In world coordinates. */
  readonly position: Vec3
  /** Left out, the first. */
  readonly agent?: string | undefined
}

/** A way off one part and down onto another, which the navmesh does not have. */
interface Descent {
  readonly from: Part
  readonly to: Part
  readonly at: Vec3
  readonly dropYards: number
}

/** How someone comes to be on ground that no path leads to. */
export type Arrival =
  | { readonly by: 'standing'; readonly name: string; readonly at: Vec3 }
  | { readonly by: 'walking'; readonly at: Vec3 }
  | ({ readonly by: 'falling' } & Pick<Descent, 'at' | 'dropYards'>)

/** The ground that a player can meet: what paths reach, and the islands that anyone stands on or can get onto. */
export class GroundInPlay {
  /** For each island that matters, the first reason found. */
  readonly arrivals = new Map<Part, Arrival>()
  readonly #survey: Survey
  readonly #beyondPaths = new Set<Polygon>()
  readonly #newcomers: Polygon[] = []
  /** The parts onto which one can fall from each. */
  readonly #below = new Map<Part, Set<Part>>()

  constructor(survey: Survey, occupants: readonly Occupant[]) {
    this.#survey = survey
    for (const { name, position, agent = survey.project.agents[0]!.id } of [
      ...markedPlaces(survey),
      ...occupants,
    ]) {
      const at = survey.local(position)
      const polygon = agent === survey.agent.id ? survey.polygonAt(at) : undefined
      const part = polygon && survey.partOf(polygon)
      if (part) this.admit(part, { by: 'standing', name, at })
    }
  }

  has(polygon: Polygon | undefined): boolean {
    return polygon !== undefined && (this.#survey.reachable.has(polygon) || this.#beyondPaths.has(polygon))
  }

  /** Takes in an island that turns out to matter, and all that its links lead to. */
  admit(part: Part, arrival: Arrival): void {
    if (this.has(part.polygons[0])) return
    this.arrivals.set(part, arrival)
    for (const polygon of this.#survey.navmesh.graph.reachableFrom(
      part.polygons,
      (next) => !this.has(next),
    )) {
      this.#beyondPaths.add(polygon)
      this.#newcomers.push(polygon)
    }
  }

  /** `from` must be in play. */
  descend({ from, to, at, dropYards }: Descent): void {
    this.#below.set(from, (this.#below.get(from) ?? new Set<Part>()).add(to))
    this.admit(to, { by: 'falling', at, dropYards })
  }

  /** The polygons that have come into play since this was last called. */
  takeNewcomers(): Polygon[] {
    return this.#newcomers.splice(0)
  }

  /** Whether one who is on this part can get back to where paths reach, by links and further falls. */
  hasWayOff(start: Part): boolean {
    const survey = this.#survey
    const parts = new Set([start])
    for (const part of parts) {
      const onward = survey.navmesh.graph.reachableFrom(part.polygons, ({ isLink }) => isLink)
      const linked = [...onward].flatMap(({ isLink, exits }) =>
        isLink ? exits.map(({ to }) => survey.partOf(to)) : [],
      )
      for (const next of [...linked, ...(this.#below.get(part) ?? [])]) {
        if (next && survey.reachable.has(next.polygons[0]!)) return true
        if (next) parts.add(next)
      }
    }
    return false
  }
}

/** A marker that a route must not reach is meant to be cut off. */
function markedPlaces({ project, agent }: Survey): Occupant[] {
  const routes = forAgent(project.routes, agent.id)
  const isKeptApart = (id: string): boolean =>
    routes.some(({ from, to, must }) => must === 'not-exist' && (from === id || to === id))
  return forAgent(project.markers, agent.id)
    .filter(({ id }) => !isKeptApart(id))
    .map(({ id, position }) => ({ name: `The marker "${id}"`, position, agent: agent.id }))
}
