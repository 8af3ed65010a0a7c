import { forAgent, type Project } from '../../../project/index.ts'
import { footprintOf, zoneHolds, type Level, type Polygon } from '../../../runtime/navigation/index.ts'
import type { Scenario } from '../../../simulation/scenario/index.ts'
import { toLocal, type Vec3 } from '../../../space/index.ts'
import { sampleNavMesh } from '../../audit/index.ts'
import { featuresOf, type Feature } from './features.ts'
import { mainIsland } from './main-island.ts'

/** One floor of one cell of an agent's navmesh. */
export interface Place {
  readonly agent: string
  /** In the local frame. It is that of the feature, if there is one. */
  position: Vec3
  feature: Feature | undefined
  readonly squareYards: number
}

const LEAST_CELL_YARDS = 4
const MOST_PLACES = 4000
/** The whole navmesh is cut into cells, however little of it is in play. */
const MOST_CELLS = 50_000
const SAME_FLOOR_YARDS = 3

/** The ground that play can reach, cut into places. */
export class Ground {
  readonly places: Place[] = []
  readonly cellYards: number
  readonly #byCell = new Map<string, Place[]>()

  constructor(level: Level, project: Project, scenarios: readonly Scenario[]) {
    const inPlay = project.agents.map(({ id }) => [id, reachable(level, project, scenarios, id)] as const)
    this.cellYards = Math.ceil(
      Math.max(
        LEAST_CELL_YARDS,
        ...inPlay.flatMap(([agent, polygons]) => [
          Math.sqrt(squareYardsOf([...polygons]) / MOST_PLACES),
          Math.sqrt(squareYardsOf(level.navmeshes.get(agent)!.graph.polygons) / MOST_CELLS),
        ]),
      ),
    )
    for (const [agent, polygons] of inPlay) this.#survey(level, agent, polygons)
  }

  placeAt(agent: string, position: Vec3): Place | undefined {
    const apart = (place: Place): number => Math.abs(place.position[1] - position[1])
    const floors = this.#byCell.get(this.#keyOf(agent, position)) ?? []
    // One floor may rise by as much as its cell is wide.
    return floors
      .filter((place) => apart(place) < Math.max(SAME_FLOOR_YARDS, this.cellYards))
      .sort((a, b) => apart(a) - apart(b))[0]
  }

  #keyOf(agent: string, [x, , z]: Vec3): string {
    return `${Math.floor(x / this.cellYards)} ${Math.floor(z / this.cellYards)} ${agent}`
  }

  #survey(level: Level, agent: string, polygons: ReadonlySet<Polygon>): void {
    const navmesh = level.navmeshes.get(agent)!.open
    for (const { position, squareYards } of sampleNavMesh(navmesh, this.cellYards).spots) {
      const spot = navmesh.nearest(position)
      if (!spot || !polygons.has(navmesh.graph.polygonOf(spot.polygon)!) || isKeptOut(level, position))
        continue
      const place = { agent, position, feature: undefined, squareYards }
      const key = this.#keyOf(agent, position)
      this.places.push(place)
      this.#byCell.set(key, [...(this.#byCell.get(key) ?? []), place])
    }

    const mark = (feature: Feature, position: Vec3): void => {
      const place = this.placeAt(agent, position)
      if (place && place.feature !== 'doorway' && !isKeptOut(level, position))
        Object.assign(place, { feature, position })
    }
    for (const { base } of level.doors) mark('doorway', navmesh.nearest(base)?.position ?? base)
    for (const polygon of polygons)
      for (const [feature, position] of featuresOf(polygon, navmesh, level.collision)) mark(feature, position)
  }
}

export const isKeptOut = ({ zones }: Level, position: Vec3): boolean =>
  zones.some((zone) => zone.kind === 'keep-out' && zoneHolds(zone, position))

const squareYardsOf = (polygons: readonly Polygon[]): number =>
  polygons.reduce((sum, { corners }) => sum + footprintOf(corners), 0)

/** From the spawns, or else from the main island, and from wherever a scenario puts an actor. */
function reachable(
  level: Level,
  project: Project,
  scenarios: readonly Scenario[],
  agent: string,
): Set<Polygon> {
  const navmesh = level.navmeshes.get(agent)!
  const under = (entries: readonly { position: Vec3 }[]): Polygon[] =>
    entries.flatMap(({ position }) => {
      const spot = navmesh.nearest(toLocal(level.frame, position))
      return (spot && navmesh.graph.polygonOf(spot.polygon)) ?? []
    })
  const spawns = under(forAgent(project.spawns, agent))
  const actors = scenarios
    .flatMap((scenario) => scenario.actors)
    .filter((actor) => (actor.agent ?? project.agents[0]!.id) === agent)
  return navmesh.graph.reachableFrom([
    ...(spawns.length > 0 ? spawns : mainIsland(navmesh, level.collision)),
    ...under(actors),
  ])
}

export const squareYardsInPlay = (level: Level, project: Project, scenarios: readonly Scenario[]): number =>
  Math.max(...project.agents.map(({ id }) => squareYardsOf([...reachable(level, project, scenarios, id)])))
