import { add, cos, distance, groundDistance, radians, sin, type Vec3 } from '../../../space/index.ts'
import { TICK_MS } from '../../commands/index.ts'
import type { World } from '../world.ts'
import { clearanceOf, LEAST_SHARE, NEIGHBOURHOOD, SAME_WAY, type Neighbours } from './neighbours.ts'

const SWERVES = [0, 20, -20, 40, -40, 60, -60, 80, -80, 95, -95].map((degrees) => ({
  ahead: cos(radians(degrees)),
  aside: sin(radians(degrees)),
}))
/** The cosine of the sharpest turn that a swerve makes, which is short of a jitter's. */
const SHARPEST_TURN = -0.35
/** What a yard straight to the side is worth, in yards ahead; and what keeping to the last heading adds. */
const SIDEWAYS_WORTH = 0.35
const STEADINESS = 0.25

interface Outlook {
  /** Those of the actor that swerves. */
  readonly neighbours: Neighbours
  /** The length of a step, and how far ahead a way need be open. */
  readonly yards: number
  readonly horizon: number
  readonly isInQueue: boolean
}

interface Heading {
  readonly x: number
  readonly z: number
  readonly stepYards: number
  /** The share of the step that goes toward the aim. */
  readonly ahead: number
  readonly worth: number
}

/** Steps off the path along the most open heading from which the way back is open. Gives the yards that it gains. */
export function swerve(world: World, index: number, outlook: Outlook): number | undefined {
  const { poses, along } = world.table
  const actor = world.actors[index]!
  const { position, path, pathfinder } = actor
  for (const next of rejoinsOf(world, index)) {
    const aim = path[next]!
    if (groundDistance(position, aim) <= outlook.yards) continue
    for (const { x, z, stepYards, ahead } of headingsToward(world, index, aim, outlook)) {
      const ground = pathfinder.openGround(position, add(position, [x * stepYards, 0, z * stepYards]))
      if (!ground || distance(position, ground) > outlook.yards) continue
      if (!world.isSafe(actor, ground) && world.isSafe(actor, position)) continue
      if (pathfinder.isOpenBetween(ground, aim)) {
        poses.face(index, ground[0], ground[2])
        poses.put(index, ground)
        along.next[index] = next
        along.movedAtMs[index] = world.nowMs + TICK_MS
        return stepYards * ahead
      }
      if (!pathfinder.isOpenBetween(position, aim)) break
    }
    // Round a corner, a nearer waypoint may be in sight where this one is not.
    if (pathfinder.isOpenBetween(position, aim)) break
  }
  return undefined
}

/** The headings that are worth a step, the best first. */
function headingsToward(
  world: World,
  index: number,
  aim: Vec3,
  { neighbours, yards, horizon, isInQueue }: Outlook,
): Heading[] {
  const { poses } = world.table
  const toAimYards = groundDistance(poses.at(index), aim)
  const aimX = (aim[0] - poses.x(index)) / toAimYards
  const aimZ = (aim[2] - poses.z(index)) / toAimYards
  const facingX = poses.facingX[index]!
  const facingZ = poses.facingZ[index]!
  const isTurningBack = aimX * facingX + aimZ * facingZ < SHARPEST_TURN
  // A slope lengthens the step, so it falls a little short over the ground.
  const wholeYards = 0.95 * yards
  const headings: Heading[] = []
  for (const { ahead, aside } of SWERVES) {
    if (isInQueue && ahead < SAME_WAY - 0.01) break
    const x = aimX * ahead - aimZ * aside
    const z = aimZ * ahead + aimX * aside
    const steadiness = x * facingX + z * facingZ
    if (steadiness < SHARPEST_TURN && !(isTurningBack && ahead > SAME_WAY)) continue
    neighbours.look(x, z)
    const stepYards = Math.min(wholeYards, neighbours.toAnyone)
    if (stepYards < LEAST_SHARE * yards) continue
    const freeYards = stepYards < wholeYards ? stepYards : Math.min(horizon, neighbours.toBlocker)
    const worth = freeYards * (SIDEWAYS_WORTH + ahead) * (1 + STEADINESS * steadiness)
    headings.push({ x, z, stepYards, ahead, worth })
  }
  return headings.sort((a, b) => b.worth - a.worth)
}

/** The waypoints at which a swerve could rejoin the path, the farthest first. None lies beyond a link. */
function rejoinsOf(world: World, index: number): number[] {
  const { position, path, navmesh } = world.actors[index]!
  const first = world.table.along.next[index]!
  const rejoins: number[] = []
  for (let next = first; next < path.length && !navmesh.isLanding(path[next]!); next++) {
    rejoins.unshift(next)
    if (distance(position, path[next]!) >= NEIGHBOURHOOD * clearanceOf(world, index)) break
  }
  return rejoins
}
