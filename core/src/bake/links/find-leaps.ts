// Looks straight out from each edge of a tile's navmesh for ground that the agent can drop or jump to.
import type { Agent } from '../../project/index.ts'
import {
  arcOf,
  groundPolygons,
  insetOf,
  zoneHolds,
  type Leap,
  type NavMesh,
  type Prism,
  type Tile,
} from '../../runtime/navigation/index.ts'
import { add, boundsOf, groundDistance, lerp, scale, type Bounds, type Vec3 } from '../../space/index.ts'
import { heightOn, type Triangle } from '../geometry/index.ts'
import { sectionsOf, type Section } from './section.ts'

/** A leap that is possible, and may or may not be useful. */
export interface Candidate extends Leap {
  /** The length of the edge that it stands for. */
  readonly edgeYards: number
}

export interface Rules {
  /** With the sizes that were really baked. */
  readonly agent: Agent
  readonly cellYards: number
  /** No leap touches one, unless it keeps actors in: then none crosses its outline. */
  readonly zones: readonly (Prism & { readonly keepsIn: boolean })[]
}

/** A polygon of the navmesh. */
export interface Floor {
  readonly corners: readonly Vec3[]
  readonly surface: readonly Triangle[]
  readonly bounds: Bounds
}

export interface Surroundings {
  readonly navmesh: NavMesh
  floorsIn(bounds: Bounds): Floor[]
  trianglesIn(bounds: Bounds): Triangle[]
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

export function floorOf(tile: Tile, polygon: number): Floor {
  const surface = tile.triangles(polygon)
  return { corners: tile.corners(polygon), surface, bounds: boundsOf(surface.flat(2)) }
}

/** It reads nothing that lies farther from the tile than `reachYardsOf`. */
export function findLeaps(tile: Tile, around: Surroundings, rules: Rules): Candidate[] {
  return groundPolygons(tile).flatMap((polygon) => {
    const corners = tile.corners(polygon)
    let floor: Floor | undefined
    return corners.flatMap((start, edge) => {
      if (tile.beyond(polygon, edge) === 'polygon') return []
      const end = corners[(edge + 1) % corners.length]!
      const count = Math.ceil(groundDistance(start, end) / STRETCH_YARDS)
      const own = (floor ??= floorOf(tile, polygon))
      return Array.from({ length: count }, (_, stretch) => {
        const ends = [lerp(start, end, stretch / count), lerp(start, end, (stretch + 1) / count)] as const
        return leapsFrom(own, ends, around, rules)
      }).flat()
    })
  })
}

function leapsFrom(
  own: Floor,
  [start, end]: readonly [Vec3, Vec3],
  around: Surroundings,
  rules: Rules,
): Candidate[] {
  const { agent } = rules
  const edgeYards = groundDistance(start, end)
  const heading: Vec3 = [(start[2] - end[2]) / edgeYards, 0, (end[0] - start[0]) / edgeYards]
  // An edge on the tile's border is a ledge only where the next tile does not go on from it.
  const takeOffs = middleFirst(edgeYards)
    .flatMap((share) => onFloor(own, add(lerp(start, end, share), scale(heading, -INSET_YARDS))))
    .filter((from) => around.navmesh.raycast(from, add(from, scale(heading, 2 * INSET_YARDS))).blocked)
  if (takeOffs.length === 0) return []

  const reachYards = reachYardsOf(rules)
  const { min, max } = boundsOf(
    takeOffs.flatMap((from) => [...from, ...add(from, scale(heading, reachYards))]),
  )
  const [side, step] = [agent.radiusYards, agent.climbYards + FLOAT_YARDS]
  const bounds: Bounds = {
    min: add(min, [-side, -agent.dropYards - 2 * step, -side]),
    max: add(max, [side, 2 * step + agent.heightYards, side]),
  }
  const floors = around.floorsIn(bounds)
  let sectionAt: ((from: Vec3) => Section) | undefined

  const found: Candidate[] = []
  const isNew = (to: Vec3): boolean => found.every((other) => Math.abs(other.to[1] - to[1]) > step)
  for (const from of takeOffs) {
    const landings = landingsOn(floors, from, heading, rules).filter(isNew)
    if (landings.length === 0) continue
    sectionAt ??= sectionsOf(around.trianglesIn(bounds), from, heading, agent)
    const section = sectionAt(from)
    // Most edges of a navmesh are at a wall, which is quickly seen.
    const top = floorUnder(section, from, 0, agent)
    if (top === undefined || section.isWalled(top, shortestYardsOf(rules))) continue
    for (const to of landings) {
      const kind = isNew(to) && kindOfLeap(section, [from[0], top, from[2]], to, agent)
      if (kind && isAllowed({ kind, from, to }, rules)) found.push({ kind, from, to, edgeYards })
    }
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

/** The point of the floor's surface over or under this one, if there is one. */
function onFloor({ surface }: Floor, [x, , z]: Vec3): Vec3[] {
  for (const triangle of surface) {
    const y = heightOn(triangle, x, z)
    if (y !== undefined) return [[x, y, z]]
  }
  return []
}

/** Points along the line whose navmesh is at about a height to leap to, the nearest first. */
function landingsOn(floors: readonly Floor[], from: Vec3, heading: Vec3, rules: Rules): Vec3[] {
  const { climbYards, dropYards, jumpYards } = rules.agent
  const ahead = add(from, heading)
  const isInRange = ([, y]: Vec3): boolean =>
    from[1] - y <= Math.max(dropYards, climbYards) + FLOAT_YARDS &&
    from[1] - y >= (jumpYards > 0 ? -climbYards : climbYards) - FLOAT_YARDS
  const landings = floors.flatMap((floor) => {
    let [enters, leaves] = [shortestYardsOf(rules), reachYardsOf(rules)]
    floor.corners.forEach((corner, edge) => {
      const next = floor.corners[(edge + 1) % floor.corners.length]!
      const inset = insetOf(corner, next, from) - INSET_YARDS
      const perYard = insetOf(corner, next, ahead) - INSET_YARDS - inset
      if (perYard > 0) enters = Math.max(enters, -inset / perYard)
      else if (perYard < 0 || inset < 0) leaves = Math.min(leaves, -inset / Math.min(perYard, -1e-9))
    })
    return Array.from({ length: Math.max(0, Math.ceil((leaves - enters) / STEP_YARDS)) }, (_, step) =>
      onFloor(floor, add(from, scale(heading, enters + step * STEP_YARDS))),
    ).flat()
  })
  return landings.filter(isInRange).sort((a, b) => groundDistance(from, a) - groundDistance(from, b))
}

/** The map's own floor at a point of the navmesh, whose heights are rounded to cells. */
const floorUnder = (section: Section, [, y]: Vec3, yards: number, { climbYards }: Agent): number | undefined =>
  section.floorAt(yards, { low: y - climbYards - FLOAT_YARDS, high: y + climbYards })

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
