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
export interface Descent {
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
  readonly #descents = new Map<Part, Descent[]>()

  constructor(survey: Survey, descents: readonly Descent[], occupants: readonly Occupant[]) {
    this.#survey = survey
    for (const descent of descents)
      if (!this.#descents.get(descent.from)?.push(descent)) this.#descents.set(descent.from, [descent])

    const standing = [...markedPlaces(survey), ...occupants].flatMap(({ name, position, agent }) => {
      const at = survey.local(position)
      const polygon =
        (agent ?? survey.project.agents[0]!.id) === survey.agent.id ? survey.polygonAt(at) : undefined
      const part = polygon && survey.partOf(polygon)
      return part ? [[part, { by: 'standing', name, at }] as const] : []
    })
    const reached = survey.parts.filter(({ polygons }) => survey.reachable.has(polygons[0]!))
    this.#spread([...standing, ...reached.flatMap((part) => this.#fallsFrom(part))])
  }

  has(polygon: Polygon | undefined): boolean {
    return polygon !== undefined && (this.#survey.reachable.has(polygon) || this.#beyondPaths.has(polygon))
  }

  /** Takes in an island that turns out to matter, and all that it leads to. */
  admit(part: Part, arrival: Arrival): void {
    this.#spread([[part, arrival]])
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
      for (const next of [...linked, ...this.#fallsFrom(part).map(([to]) => to)]) {
        if (next && survey.reachable.has(next.polygons[0]!)) return true
        if (next) parts.add(next)
      }
    }
    return false
  }

  #spread(open: (readonly [Part, Arrival])[]): void {
    const survey = this.#survey
    for (const [part, arrival] of open) {
      if (this.has(part.polygons[0])) continue
      this.arrivals.set(part, arrival)
      const reached = survey.navmesh.graph.reachableFrom(part.polygons, (polygon) => !this.has(polygon))
      for (const polygon of reached) this.#beyondPaths.add(polygon)
      for (const each of new Set([...reached].flatMap((polygon) => survey.partOf(polygon) ?? [])))
        open.push(...this.#fallsFrom(each))
    }
  }

  #fallsFrom(part: Part): [Part, Arrival][] {
    return (this.#descents.get(part) ?? []).map(({ to, at, dropYards }) => [
      to,
      { by: 'falling', at, dropYards },
    ])
  }
}

/** A place that a route must not reach is meant to be cut off, and one that it must reach has that route's finding. */
function markedPlaces({ project, agent }: Survey): Occupant[] {
  const routes = forAgent(project.routes, agent.id)
  const isKeptApart = (id: string): boolean =>
    routes.some(({ from, to, must }) => must === 'not-exist' && (from === id || to === id))
  return forAgent(project.markers, agent.id)
    .filter(({ id }) => !isKeptApart(id))
    .map(({ id, position }) => ({ name: `The marker "${id}"`, position, agent: agent.id }))
}
