import { coordinates, DroverError, figure, suggestName, type Problem } from '../../problems/index.ts'
import type { JsonPath } from '../../settings/index.ts'
import { alongHeading, distance, toLocal, toShownWorld, type Vec3 } from '../../space/index.ts'
import { memberIds, type ScenarioActor } from '../commands/index.ts'
import type { Level, NavMesh, Reach } from '../navigation/index.ts'
import type { Errands, Placement } from './actor.ts'
import type { World } from './world.ts'

/** How far an actor is moved to find ground: enough for a navmesh's margin from a wall, and a rough height. */
const SNAP: Reach = { sideYards: 1.5, upDownYards: 3 }
/** How far to look for ground to suggest instead. */
const SEARCH_YARDS = 50
/** A sunflower's spiral fills a disc evenly, however many there are. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5))
const SPIRAL_SHARE = 0.63
/** A group may pass over this many spots without ground for each member. */
const TRIES_PER_MEMBER = 20
const PET_YARDS = 1.5

type Fault = Omit<Problem, 'severity'>

/** Sets an entry down on its navmesh: one actor, or a group. It throws for every place that has no ground. */
export function placeEntry({ level, navmeshes }: World, entry: ScenarioActor): Placement[] {
  const agents = [...navmeshes.keys()]
  const { agent = agents[0]! } = entry
  const navmesh = navmeshes.get(agent)
  if (!navmesh) {
    const message = `The project has no agent "${agent}".`
    throw new DroverError({
      code: 'unknown-agent',
      path: ['agent'],
      message,
      remedy: suggestName(agent, agents),
    })
  }

  const faults: Fault[] = []
  const ground = (position: Vec3, verb: string, ...path: JsonPath): Vec3 => {
    const found = navmesh.nearest(toLocal(level.frame, position), SNAP)?.position
    if (!found) faults.push(offMesh(level, navmesh, position, `"${entry.id}" ${verb}`, path))
    return found ?? position
  }
  const centre = ground(entry.position, 'stands at', 'position')
  const { objective, graveyard } = entry
  const errands: Errands = {
    quest: entry.quest?.map((place, index) => ground(place, 'has a quest at', 'quest', index)) ?? [],
    objective: objective && {
      flag: ground(objective.flag, 'has its flag at', 'objective', 'flag'),
      base: ground(objective.base, 'has its base at', 'objective', 'base'),
      isCarrying: false,
    },
    graveyard: graveyard && ground(graveyard, 'has its graveyard at', 'graveyard'),
    wanders: entry.wanders ?? false,
  }
  if (faults.length > 0) throw new DroverError(faults)

  const ids = memberIds(entry)
  const spots = spotsRound(navmesh, centre, ids.length, entry.spacingYards)
  if (spots.length < ids.length) {
    throw new DroverError({
      code: 'no-room',
      path: ['count'],
      message: `There is room round ${coordinates(entry.position)} for only ${spots.length} of the ${ids.length} in "${entry.id}".`,
      remedy: 'Lower count or spacingYards, or move the group to open ground.',
    })
  }
  return spots.map((position, member) => ({
    entry: { ...entry, id: ids[member]! },
    group: entry.count === undefined ? undefined : entry,
    agent,
    isBrought: false,
    position,
    errands: {
      ...errands,
      quest: [...errands.quest],
      objective: errands.objective && { ...errands.objective },
    },
  }))
}

/** The centre, and then spots on the same side of every wall and closed door. */
function spotsRound(navmesh: NavMesh, centre: Vec3, count: number, gapYards: number): Vec3[] {
  const spots = [centre]
  for (let turn = 1; spots.length < count && turn < count * TRIES_PER_MEMBER; turn++) {
    const yards = gapYards * SPIRAL_SHARE * Math.sqrt(turn + 1.5)
    const wanted = alongHeading(centre, turn * GOLDEN_ANGLE, yards)
    const spot = navmesh.nearest(wanted, { sideYards: 0.1, upDownYards: 1 + yards / 2 })?.position
    const walk = spot && navmesh.findWalk(centre, spot)
    const isNear = walk?.status === 'complete' && walk.lengthYards < 1.5 * yards
    if (spot && isNear) spots.push(spot)
  }
  return spots
}

/** The pet and the totem that a bot's class brings. */
export function companionsOf(
  { entry, agent, position }: Placement,
  { navmeshes, tuning }: World,
): Placement[] {
  const navmesh = navmeshes.get(agent)!
  if (entry.kind !== 'bot' || !entry.class || !entry.companions) return []
  return Object.entries(tuning.classes[entry.class].abilities).flatMap(([name, { kind, enabled }]) => {
    if (!enabled || (kind !== 'pet' && kind !== 'totem')) return []
    return {
      entry: {
        ...entry,
        id: `${entry.id}-${name}`,
        kind: kind === 'pet' ? 'summon' : 'totem',
        owner: entry.id,
        class: undefined,
        role: undefined,
        leader: undefined,
        count: undefined,
      },
      group: undefined,
      agent,
      position: navmesh.raycast(position, alongHeading(position, Math.PI / 2, PET_YARDS)).point,
      errands: { quest: [], objective: undefined, graveyard: undefined, wanders: false },
      isBrought: true,
    }
  })
}

function offMesh(level: Level, navmesh: NavMesh, position: Vec3, subject: string, path: JsonPath): Fault {
  const wanted = toLocal(level.frame, position)
  const nearest = navmesh.nearest(wanted, { sideYards: SEARCH_YARDS, upDownYards: SEARCH_YARDS })?.position
  return {
    code: 'off-mesh',
    path,
    position,
    message: `${subject} ${coordinates(position)}, which is not on the navmesh.`,
    remedy: nearest
      ? `Move it: the nearest ground is ${figure(distance(nearest, wanted), 1)} yd away, at ${coordinates(toShownWorld(level.frame, nearest))}.`
      : `There is no ground within ${SEARCH_YARDS} yd. Write the position in the game's own units and axes.`,
  }
}
