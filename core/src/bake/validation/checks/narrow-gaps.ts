import { figure } from '../../../problems/index.ts'
import { add, groundDistance, raised, scale, type Vec3 } from '../../../space/index.ts'
import { slopeDegreesOf, triangleAt } from '../../geometry/index.ts'
import { clustersOf } from '../clusters.ts'
import { pointsAlong, type EdgeSample } from '../sampling.ts'
import { trianglesOf, type Check, type Observation, type Survey } from '../survey.ts'

/** The longest passage that is followed. */
const LONGEST_YARDS = 12
const STEP_YARDS = 0.25
const FINE_STEP_YARDS = 0.05
/** Finding the face underfoot costs more than a step, and most walks end at a wall or a drop before this. */
const STEPS_BETWEEN_LOOKS = 6
/** A gap of less than this share of the agent's width or height was never meant to be passed. */
const NEAR_MISS = { width: 0.7, height: 0.75 }
/** A gap matters only if the way round is at least this much longer. */
const DETOUR_YARDS = 20

/**
 * From each edge of the navmesh, walks straight out over the map's own triangles. If that reaches navmesh again,
 * through a passage nearly large enough, and the navmesh offers no short way there, the agent just fails to pass.
 */
export const narrowGapCheck: Check = {
  of: 'navmesh',
  run(survey) {
    const gaps: (Observation & { at: Vec3; size: number })[] = []
    const spacingYards = survey.project.bake.cellSizeYards * 1.5
    for (const polygon of survey.groundInPlay) {
      const surface = trianglesOf(polygon)
      for (let edge = 0; edge < polygon.corners.length; edge++) {
        if (polygon.tile.beyond(polygon.index, edge) !== 'nothing') continue
        for (const sample of pointsAlong(polygon, surface, edge, spacingYards)) {
          const gap = gapFrom(survey, sample)
          if (gap) gaps.push(gap)
        }
      }
    }
    return clustersOf(gaps, 2).map(({ worst }) => worst)
  },
}

function gapFrom(survey: Survey, sample: EdgeSample): (Observation & { at: Vec3; size: number }) | undefined {
  const floors = passageFrom(survey, sample)
  if (!floors) return undefined
  const [start, end] = [sample.at, floors.at(-1)!]
  const around = survey.navmesh.findWalk(start, end, { short: true })
  if (around.status === 'complete' && around.lengthYards < groundDistance(start, end) + DETOUR_YARDS)
    return undefined

  const { agent, project } = survey
  const { cellSizeYards, cellHeightYards } = project.bake
  const across: Vec3 = [sample.outward[2], 0, -sample.outward[0]]
  // Voxels round every wall outward and every ceiling down, so a bake needs a little more than the agent does.
  const needs = {
    width: 2 * agent.radiusYards + 3 * cellSizeYards,
    height: agent.heightYards + 2 * cellHeightYards,
  }
  const narrowest = least(
    floors,
    (floor) =>
      roomToward(survey, floor, across, needs.width) +
      roomToward(survey, floor, scale(across, -1), needs.width),
  )
  const lowest = least(floors, (floor) => survey.headroomAt(floor, needs.height))
  if (
    narrowest.yards < NEAR_MISS.width * 2 * agent.radiusYards ||
    lowest.yards < NEAR_MISS.height * agent.heightYards
  )
    return undefined

  const isLow =
    lowest.yards < needs.height && (lowest.yards < agent.heightYards || narrowest.yards >= needs.width)
  if (!isLow && narrowest.yards >= needs.width) return undefined
  const [gap, measure, size, needed, settings] = isLow
    ? [lowest, 'high', agent.heightYards, needs.height, "the agent's heightYards or bake.cellHeightYards"]
    : [narrowest, 'wide', 2 * agent.radiusYards, needs.width, "the agent's radiusYards or bake.cellSizeYards"]
  return {
    code: 'narrow-gap',
    severity: 'warning',
    at: gap.at,
    size: gap.yards / needed,
    radiusYards: 1.5,
    message: `A gap ${figure(gap.yards, 1)} yd ${measure} has no navmesh. The agent is ${figure(size, 1)} yd ${measure}, and in voxels it may need ${figure(needed, 1)}.`,
    remedy: `If it is a way through, make it larger, or lower ${settings}.`,
  }
}

/** The floor at each step, if walking straight out of the navmesh leads back onto it. */
function passageFrom(survey: Survey, { at, outward }: EdgeSample): Vec3[] | undefined {
  const { agent, collision, navmesh, stepYards } = survey
  const knee = (floor: Vec3): Vec3 => raised(floor, agent.climbYards + FINE_STEP_YARDS)
  // Nearly every edge faces a wall, which one ray shows.
  if (!collision.hasSight(knee(at), knee(add(at, scale(outward, 2 * agent.radiusYards + STEP_YARDS)))))
    return undefined

  const floors: Vec3[] = []
  for (let floor = survey.floorNear(at, stepYards); floor && floors.length * STEP_YARDS < LONGEST_YARDS;) {
    floors.push(floor)
    const isBackOn =
      floors.length > 2 && navmesh.nearest(floor, { sideYards: FINE_STEP_YARDS, upDownYards: stepYards })
    if (isBackOn) return hasSlope(survey, floors.slice(0, -1)) ? undefined : floors
    if (floors.length % STEPS_BETWEEN_LOOKS === 0 && hasSlope(survey, floors.slice(-2))) return undefined
    floor = stepFrom(survey, floor, scale(outward, STEP_YARDS))
  }
  return undefined
}

/** One steep face may be the bevel of a step. Two in a row are a slope, which is no gap. */
function hasSlope(survey: Survey, floors: readonly Vec3[]): boolean {
  return floors.some((floor, at) => at > 0 && isSteep(survey, floor) && isSteep(survey, floors[at - 1]!))
}

function isSteep(survey: Survey, floor: Vec3): boolean {
  const triangle = survey.triangleAt(floor)
  const degrees = triangle === undefined ? 0 : slopeDegreesOf(triangleAt(survey.geometry, triangle))
  return Math.min(degrees, 180 - degrees) > survey.agent.slopeDegrees
}

/** The floor one small move away, unless a wall or a drop is in the way. */
function stepFrom(survey: Survey, floor: Vec3, move: Vec3): Vec3 | undefined {
  const climb = survey.agent.climbYards + FINE_STEP_YARDS
  const next = add(floor, move)
  return survey.collision.hasSight(raised(floor, climb), raised(next, climb))
    ? survey.floorNear(next, climb)
    : undefined
}

function roomToward(survey: Survey, floor: Vec3, direction: Vec3, mostYards: number): number {
  let yards = 0
  for (
    let at = stepFrom(survey, floor, scale(direction, FINE_STEP_YARDS));
    at && yards < mostYards;
    yards += FINE_STEP_YARDS
  ) {
    at = stepFrom(survey, at, scale(direction, FINE_STEP_YARDS))
  }
  // The edge lies somewhere within the step that failed.
  return yards + FINE_STEP_YARDS / 2
}

function least(floors: readonly Vec3[], measure: (floor: Vec3) => number): { at: Vec3; yards: number } {
  return floors
    .map((at) => ({ at, yards: measure(at) }))
    .reduce((low, next) => (next.yards < low.yards ? next : low))
}
