// A place beside a leader swings round whenever the leader turns, and a quarry doubles back. To answer every such move
// at once is to run to and fro, so whoever keeps up with another waits a moment instead.
import { GOAL } from './columns/index.ts'
import type { World } from './world.ts'

/** The cosine of a turn that takes an actor back the way that it came. */
const TURNING_BACK = -0.3
const LEAST_STEP_YARDS = 0.01
/** From farther off, a follower goes to meet a leader that comes its way. */
const NEAR_LEADER_YARDS = 8

const isAgainst = (x: number, z: number, otherX: number, otherZ: number): boolean =>
  x * otherX + z * otherZ < TURNING_BACK * Math.sqrt((x * x + z * z) * (otherX * otherX + otherZ * otherZ))

/** Call this after an actor's step. */
export function noteStep({ table: { along, poses, settled }, tuning, nowMs }: World, index: number): void {
  const x = poses.x(index) - settled.x(index)
  const z = poses.z(index) - settled.z(index)
  if (x * x + z * z < LEAST_STEP_YARDS * LEAST_STEP_YARDS) return
  if (isAgainst(x, z, along.stepX[index]!, along.stepZ[index]!))
    along.steadyUntilMs[index] = nowMs + tuning.actors.turnBackMs
  along.stepX[index] = x
  along.stepZ[index] = z
}

export const hasJustTurnedBack = ({ table, nowMs }: World, index: number): boolean =>
  nowMs < table.along.steadyUntilMs[index]!

/** Whether a step this way would turn an actor back that has only just done so. */
export function turnsBackAgain(world: World, index: number, x: number, z: number): boolean {
  const { stepX, stepZ } = world.table.along
  return hasJustTurnedBack(world, index) && isAgainst(x, z, stepX[index]!, stepZ[index]!)
}

/** Whether an actor that chases or follows had better stand than take a step this way. */
export function waitsToTurn(world: World, index: number, x: number, z: number): boolean {
  const { table, nowMs } = world
  const { along, routes, poses } = table
  if (routes.goal[index]! < GOAL.chase) return false
  if (turnsBackAgain(world, index, x, z)) return true
  // Its place is on its way to it.
  const leader = routes.target[index]!
  return (
    routes.goal[index] === GOAL.follow &&
    table.isMoving(leader) &&
    isAgainst(x, z, poses.facingX[leader]!, poses.facingZ[leader]!) &&
    poses.yardsTo(index, poses, leader) < NEAR_LEADER_YARDS &&
    along.movedAtMs[leader]! >= nowMs
  )
}
