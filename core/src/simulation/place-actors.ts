import type { Level, NavMesh, Reach } from '../navmesh/index.ts'
import { coordinates, DroverError, figure, suggestName, type Problem } from '../problems/index.ts'
import { memberIds, type Scenario, type ScenarioActor } from '../scenario/index.ts'
import type { JsonPath } from '../settings/index.ts'
import { alongHeading, distance, toLocal, toShownWorld, type Vec3 } from '../space/index.ts'
import type { Tuning } from '../tuning/index.ts'
import { Barriers, type Errands, type Placement } from '../world/index.ts'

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

/**
 * Sets each actor down on its navmesh, groups and companions included. It throws for every place that has no
 * ground, with its path in the scenario.
 */
export function placeActors(level: Level, tuning: Tuning, { actors }: Scenario): Placement[] {
  const faults: Fault[] = []
  const placed = actors.flatMap((entry, index) => placeEntry(level, entry, ['actors', index], faults))
  if (faults.length > 0) throw new DroverError(faults)

  const teams = new Map(
    placed.map(({ entry }) => [entry.id, entry.team ?? (entry.kind === 'npc' ? 'monsters' : 'party')]),
  )
  const owned = new Set(placed.map(({ entry }) => `${entry.kind} ${entry.owner ?? ''}`))
  const companions = placed
    .flatMap((owner) => companionsOf(owner, tuning))
    .filter(({ entry }) => !owned.has(`${entry.kind} ${entry.owner!}`) && !teams.has(entry.id))
  return [...placed, ...companions].map(({ entry, ...rest }) => ({
    ...rest,
    entry: { ...entry, team: entry.team ?? teams.get(entry.owner ?? entry.id) },
  }))
}

function placeEntry(level: Level, entry: ScenarioActor, path: JsonPath, faults: Fault[]): Placement[] {
  const navmesh = entry.agent === undefined ? level.navmesh : level.navmeshes.get(entry.agent)
  if (!navmesh) {
    faults.push({
      code: 'unknown-agent',
      path: [...path, 'agent'],
      message: `The project has no agent "${entry.agent!}".`,
      remedy: suggestName(entry.agent!, [...level.navmeshes.keys()]),
    })
    return []
  }

  const ground = (position: Vec3, verb: string, ...keys: JsonPath): Vec3 => {
    const found = navmesh.nearest(toLocal(level.frame, position), SNAP)?.position
    if (!found) faults.push(offMesh(level, navmesh, position, `"${entry.id}" ${verb}`, [...path, ...keys]))
    return found ?? position
  }
  const before = faults.length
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
  if (faults.length > before) return []

  const ids = memberIds(entry)
  const spots = spotsRound(level, navmesh, centre, ids.length, entry.spacingYards)
  if (spots.length < ids.length) {
    faults.push({
      code: 'no-room',
      path: [...path, 'count'],
      message: `There is room round ${coordinates(entry.position)} for only ${spots.length} of the ${ids.length} in "${entry.id}".`,
      remedy: 'Lower count or spacingYards, or move the group to open ground.',
    })
  }
  return spots.map((position, member) => ({
    entry: { ...entry, id: ids[member]! },
    navmesh,
    position,
    errands: {
      ...errands,
      quest: [...errands.quest],
      objective: errands.objective && { ...errands.objective },
    },
  }))
}

/** The centre, and then spots on the same side of every wall and closed door. */
function spotsRound(level: Level, navmesh: NavMesh, centre: Vec3, count: number, gapYards: number): Vec3[] {
  const spots = [centre]
  const barriers = new Barriers(level)
  for (let turn = 1; spots.length < count && turn < count * TRIES_PER_MEMBER; turn++) {
    const yards = gapYards * SPIRAL_SHARE * Math.sqrt(turn + 1.5)
    const wanted = alongHeading(centre, turn * GOLDEN_ANGLE, yards)
    const spot = navmesh.nearest(wanted, { sideYards: 0.1, upDownYards: 1 + yards / 2 })?.position
    const walk = spot && navmesh.findWalk(centre, spot)
    const isNear = walk?.status === 'complete' && walk.lengthYards < 1.5 * yards
    if (spot && isNear && !barriers.doorCuts(walk.points)) spots.push(spot)
  }
  return spots
}

/** The pet and the totem that a bot's class brings. */
function companionsOf({ entry, navmesh, position }: Placement, { classes }: Tuning): Placement[] {
  if (entry.kind !== 'bot' || !entry.class || !entry.companions) return []
  return Object.entries(classes[entry.class].abilities).flatMap(([name, { kind, enabled }]) => {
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
      },
      navmesh,
      position: navmesh.castAlongGround(position, alongHeading(position, Math.PI / 2, PET_YARDS)).point,
      errands: { quest: [], objective: undefined, graveyard: undefined, wanders: false },
      isWaiting: kind === 'totem',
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
