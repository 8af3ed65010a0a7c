import type { Level, Reach } from '../navmesh/index.ts'
import { coordinates, DroverError, figure, suggestName, type Problem } from '../problems/index.ts'
import type { Scenario, ScenarioActor } from '../scenario/index.ts'
import { distance, toLocal, toShownWorld } from '../space/index.ts'
import type { Placement } from '../world/index.ts'

/** How far an actor is moved to find ground: enough for a navmesh's margin from a wall, and a rough height. */
const SNAP: Reach = { sideYards: 1.5, upDownYards: 3 }
/** How far to look for ground to suggest instead. */
const SEARCH_YARDS = 50

/** Sets each actor down on its navmesh. It throws for all that have no ground, with their paths in the scenario. */
export function placeActors(level: Level, { actors }: Scenario): Placement[] {
  const results = actors.map((entry, index) => place(level, entry, index))
  const problems = results.filter((result) => 'code' in result)
  if (problems.length > 0) throw new DroverError(problems)
  return results.filter((result) => 'entry' in result)
}

function place(level: Level, entry: ScenarioActor, index: number): Placement | Omit<Problem, 'severity'> {
  const navmesh = entry.agent === undefined ? level.navmesh : level.navmeshes.get(entry.agent)
  if (!navmesh) {
    return {
      code: 'unknown-agent',
      path: ['actors', index, 'agent'],
      message: `The project has no agent "${entry.agent!}".`,
      remedy: suggestName(entry.agent!, [...level.navmeshes.keys()]),
    }
  }

  const wanted = toLocal(level.frame, entry.position)
  const position = navmesh.nearest(wanted, SNAP)?.position
  if (position) return { entry, navmesh, position }

  const nearest = navmesh.nearest(wanted, { sideYards: SEARCH_YARDS, upDownYards: SEARCH_YARDS })?.position
  return {
    code: 'off-mesh',
    path: ['actors', index, 'position'],
    position: entry.position,
    message: `"${entry.id}" stands at ${coordinates(entry.position)}, which is not on the navmesh.`,
    remedy: nearest
      ? `Move it: the nearest ground is ${figure(distance(nearest, wanted), 1)} yd away, at ${coordinates(toShownWorld(level.frame, nearest))}.`
      : `There is no ground within ${SEARCH_YARDS} yd. Write the position in the game's own units and axes.`,
  }
}
