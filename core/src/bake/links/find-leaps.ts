// Looks straight out from each edge of a tile's navmesh for ground that the agent can drop or jump to.
import type { Agent } from '../../project/index.ts'
import { arcOf, zoneHolds, type Leap, type Prism } from '../../runtime/navigation/index.ts'
import {
  add,
  boundsOf,
  groundDistance,
  lerp,
  raised,
  scale,
  type Bounds,
  type Vec3,
} from '../../space/index.ts'
import { crossingOf, onFloor, type Floor } from './floors.ts'
import { sectionsOf, type Section } from './section.ts'
import type { BakedTile, Surroundings } from './surroundings.ts'

/** A leap that is possible, and may or may not be useful. */
export interface Candidate extends Leap {
  /** The length of the edge that it stands for. */
  readonly edgeYards: number
}

export interface Rules {
  /** With the sizes that were really baked. */
  readonly agent: Agent
  readonly cellYards: number
  /** The ids of the areas that no leap lands in. */
  readonly shunnedAreas: readonly number[]
  /** No leap touches one, unless it keeps actors in: then none crosses its outline. */
  readonly zones: readonly (Prism & { readonly keepsIn: boolean })[]
}

/** An edge is taken in stretches no longer than this. Each gives one candidate for each floor that it leads to. */
const STRETCH_YARDS = 6
/** The spacing of take-offs along a stretch, and of landings along a line. */
const STEP_YARDS = 0.5
/** Keeps each end inside its own polygon, and so in its own tile. */
const INSET_YARDS = 0.05
/** Lets a ledge or a gap of exactly the limit pass. */
const LIMIT_SLACK_YARDS = 0.02
/** A navmesh lies up to this far from its floor, beside what it smooths over a step. */
const FLOAT_YARDS = 0.4
/** Ground that lies this far below both ends of a jump is part of the gap. */
const DIP_YARDS = 0.3

/** How far a navmesh may stop short of a ledge or a wall: the radius, the ledge's own cell, and the outline's error. */
const marginYardsOf = ({ agent, cellYards }: Rules): number => agent.radiusYards + 3 * cellYards

const shortestYardsOf = ({ agent, cellYards }: Rules): number => 2 * agent.radiusYards + cellYards

/** The longest leap, over the ground. A fall carries a runner out, as it must to clear a cliff that is not sheer. */
export function reachYardsOf(rules: Rules): number {
  const { dropYards, jumpYards } = rules.agent
  return 2 * marginYardsOf(rules) + Math.max(jumpYards, Math.min(dropYards, 2 * Math.sqrt(dropYards)))
}

/** It reads nothing that lies farther from the tile than `reachYardsOf` and the agent's radius. */
export function findLeaps(tile: BakedTile, around: Surroundings, rules: Rules): Candidate[] {
  return around.floorsOf(tile).flatMap((floor) =>
    floor.corners.flatMap((start, edge) => {
      if (floor.beyond[edge] === 'polygon') return []
      const end = floor.corners[(edge + 1) % floor.corners.length]!
      const count = Math.ceil(groundDistance(start, end) / STRETCH_YARDS)
      return Array.from({ length: count }, (_, index) => {
        const stretch = stretchOf(
          floor,
          lerp(start, end, index / count),
          lerp(start, end, (index + 1) / count),
        )
        return leapsFrom(
          floor.beyond[edge] === 'tile' ? atLedge(stretch, around, rules) : stretch,
          around,
          rules,
        )
      }).flat()
    }),
  )
}

/** Part of an edge of the navmesh. */
interface Stretch {
  readonly floor: Floor
  readonly edgeYards: number
  /** Straight out from it, level and of length 1. */
  readonly heading: Vec3
  readonly takeOffs: readonly Vec3[]
}

function stretchOf(floor: Floor, start: Vec3, end: Vec3): Stretch {
  const edgeYards = groundDistance(start, end)
  const heading: Vec3 = [(start[2] - end[2]) / edgeYards, 0, (end[0] - start[0]) / edgeYards]
  const takeOffs = middleFirst(edgeYards)
    .map((share) => onFloor(floor, ahead(lerp(start, end, share), heading, -INSET_YARDS)))
    .filter((from) => from !== undefined)
  return { floor, edgeYards, heading, takeOffs }
}

const ahead = (from: Vec3, heading: Vec3, yards: number): Vec3 => add(from, scale(heading, yards))

/** An edge on the tile's border is a ledge only where the next tile does not go on from it. */
function atLedge(stretch: Stretch, around: Surroundings, { agent }: Rules): Stretch {
  const beyond = stretch.takeOffs.map((from) => ahead(from, stretch.heading, 2 * INSET_YARDS))
  const { min, max } = boundsOf(beyond.flat())
  const step = agent.climbYards + FLOAT_YARDS
  const floors = beyond.length > 0 ? around.floorsIn({ min: raised(min, -step), max: raised(max, step) }) : []
  const goesOn = (point: Vec3): boolean =>
    floors.some((floor) => Math.abs((onFloor(floor, point)?.[1] ?? Infinity) - point[1]) <= step)
  return { ...stretch, takeOffs: stretch.takeOffs.filter((_, at) => !goesOn(beyond[at]!)) }
}

function leapsFrom(
  { floor: own, edgeYards, heading, takeOffs }: Stretch,
  around: Surroundings,
  rules: Rules,
): Candidate[] {
  if (takeOffs.length === 0) return []
  const { agent } = rules
  const [side, step] = [agent.radiusYards, agent.climbYards + FLOAT_YARDS]
  const boxOf = (nearYards: number, aboveYards: number): Bounds => {
    const corners = takeOffs.flatMap((from) =>
      [nearYards, reachYardsOf(rules)].map((yards) => ahead(from, heading, yards)),
    )
    const { min, max } = boundsOf(corners.flat())
    return {
      min: add(min, [-side, -agent.dropYards - 2 * step, -side]),
      max: add(max, [side, aboveYards, side]),
    }
  }
  const isSafe = ({ area }: Floor): boolean => !rules.shunnedAreas.includes(area)
  let floors = around.floorsIn(boxOf(shortestYardsOf(rules), step)).filter(isSafe)
  let sectionAt: ((from: Vec3) => Section) | undefined

  const found: Candidate[] = []
  const isNew = (height: number): boolean => found.every(({ to }) => Math.abs(to[1] - height) > step)
  for (const from of takeOffs) {
    const crossed = floors
      .map((floor) => crossedFrom(from, heading, floor, rules))
      .filter(({ enters, leaves }) => enters < leaves)
    if (crossed.length === 0) continue
    sectionAt ??= sectionsOf(around.trianglesIn(boxOf(0, 2 * step + agent.heightYards)), from, heading, agent)
    const section = sectionAt(from)
    // Most edges of a navmesh are at a wall, which is quickly seen.
    const top = floorUnder(section, from, 0, agent)
    if (top === undefined || section.isWalled(top, shortestYardsOf(rules))) continue
    for (const to of landingsOn(crossed, from, heading, agent)) {
      const kind = isNew(to[1]) && kindOfLeap(section, [from[0], top, from[2]], to, agent)
      // A jump lands at both ends.
      if (!kind || (kind === 'jump' && !isSafe(own))) continue
      if (isAllowed({ kind, from, to }, rules)) found.push({ kind, from, to, edgeYards })
    }
    floors = floors.filter(({ bounds }) => isNew(bounds.min[1]) || isNew(bounds.max[1]))
  }
  return found
}

/** Shares of an edge, from its middle outward. */
function middleFirst(edgeYards: number): number[] {
  const steps = Math.max(0, Math.floor(edgeYards / 2 / STEP_YARDS - 0.5))
  return Array.from(
    { length: 2 * steps + 1 },
    (_, turn) => 0.5 + ((turn % 2 ? 1 : -1) * Math.ceil(turn / 2) * STEP_YARDS) / edgeYards,
  )
}

/** Where a line passes over or under a floor, within reach. */
interface Crossed {
  readonly floor: Floor
  readonly enters: number
  readonly leaves: number
}

function crossedFrom(from: Vec3, heading: Vec3, floor: Floor, rules: Rules): Crossed {
  const [enters, leaves] = crossingOf(floor, from, heading, INSET_YARDS)
  return {
    floor,
    enters: Math.max(enters, shortestYardsOf(rules)),
    leaves: Math.min(leaves, reachYardsOf(rules)),
  }
}

/** Points along the line whose navmesh is at about a height to leap to, the nearest first. */
function landingsOn(crossed: readonly Crossed[], from: Vec3, heading: Vec3, agent: Agent): Vec3[] {
  const { climbYards, dropYards, jumpYards } = agent
  const lowest = from[1] - Math.max(dropYards, climbYards) - FLOAT_YARDS
  const highest = from[1] + (jumpYards > 0 ? climbYards : -climbYards) + FLOAT_YARDS
  const landings: Vec3[] = []
  for (const { floor, enters, leaves } of crossed) {
    for (let yards = enters; yards < leaves; yards += STEP_YARDS) {
      const landing = onFloor(floor, ahead(from, heading, yards))
      if (landing && landing[1] >= lowest && landing[1] <= highest) landings.push(landing)
    }
  }
  return landings.sort((a, b) => groundDistance(from, a) - groundDistance(from, b))
}

/** The map's own floor at a point of the navmesh, whose heights are rounded to cells. */
const floorUnder = (
  section: Section,
  [, y]: Vec3,
  yards: number,
  { climbYards }: Agent,
): number | undefined => section.floorAt(yards, { low: y - climbYards - FLOAT_YARDS, high: y + climbYards })

/** `from` is on the map's floor. */
function kindOfLeap(section: Section, from: Vec3, to: Vec3, agent: Agent): Leap['kind'] | undefined {
  const { radiusYards, climbYards, dropYards, jumpYards } = agent
  const yards = groundDistance(from, to)
  const [top, bottom] = [from[1], floorUnder(section, to, yards, agent)]
  if (bottom === undefined) return undefined
  const fallYards = top - bottom
  if (fallYards < -climbYards || fallYards > Math.max(climbYards, dropYards + LIMIT_SLACK_YARDS))
    return undefined

  const kind = fallYards > climbYards ? 'drop' : 'jump'
  const low = Math.min(top, bottom) - (kind === 'drop' ? climbYards : DIP_YARDS)
  const gapYards = section.gapYards(yards, { low, high: Math.max(top, bottom) + climbYards })
  const isSpanned =
    kind === 'drop'
      ? gapYards <= Math.max(jumpYards + LIMIT_SLACK_YARDS, radiusYards)
      : gapYards > 0 && gapYards <= jumpYards + LIMIT_SLACK_YARDS
  const leap: Leap = { kind, from, to: [to[0], bottom, to[2]] }
  return isSpanned && section.isClear(leap) ? kind : undefined
}

function isAllowed(leap: Leap, { agent, zones }: Rules): boolean {
  const arc = arcOf(leap, agent.radiusYards)
  return zones.every((zone) => {
    const inside = arc.filter((point) => zoneHolds(zone, point)).length
    return inside === 0 || (zone.keepsIn && inside === arc.length)
  })
}
