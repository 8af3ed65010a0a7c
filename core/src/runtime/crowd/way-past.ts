// A navmesh is made of voxels, and a capsule meets the real triangles: a kerb that is round, a stair that is entered
// from its side. A person who is caught on one steps round it, or hops up. This finds such a move by trying it.
import { alongHeading, distance, groundDistance, headingBetween, type Vec3 } from '../../space/index.ts'
import { moveCapsule, wayToward, type CapsuleRules, type CapsuleState, type Stride } from './capsule.ts'

export interface Jam {
  readonly state: CapsuleState
  /** The waypoints still ahead. */
  readonly ahead: readonly Vec3[]
  readonly mayJump: boolean
  /** Whether feet that are here could go on along the navmesh. */
  readonly isOnFloor: (feet: Vec3) => boolean
}

export interface WayPast {
  readonly strides: readonly Stride[]
  /** How many of the waypoints ahead it leaves behind. */
  readonly passed: number
}

interface Trial {
  readonly state: CapsuleState
  readonly strides: readonly Stride[]
  readonly cost: number
}

/** It rejoins the path at least this far on, so as to be clear of what stopped it, and at most this far. */
const REJOIN_YARDS = { least: 1, most: 7 }
const NEAR_YARDS = { aside: 0.45, upDown: 1 }
const STEP_YARDS = 0.7
const HOP_YARDS = [1.2, 2.4]
/** A hop weighs as much as this much walking, so it is the last resort. */
const HOP_COST_YARDS = 3
const TURNS = [0, 1, -1, 2, -2, 3, -3, 4].map((eighths) => (eighths * Math.PI) / 4)
/** Places within one such cell count as tried. */
const CELL_YARDS = 0.35
const FARTHEST_YARDS = 6
const LONGEST_FALL_TICKS = 30
/** Bounds the search, at some tenths of a second. */
const MOST_TICKS = 4000

/** A best-first search over short steps and hops of the real capsule. Undefined if none gets it back on its path. */
export function findWayPast(
  { state, ahead, mayJump, isOnFloor }: Jam,
  rules: CapsuleRules,
): WayPast | undefined {
  const goals = rejoinPoints(state.feet, ahead)
  const nearestGoal = (feet: Vec3) =>
    goals.reduce((best, goal) => (distance(feet, goal.point) < distance(feet, best.point) ? goal : best))
  const estimate = ({ state: { feet }, cost }: Trial): number =>
    cost + 2 * distance(feet, nearestGoal(feet).point)
  let ticks = 0

  function attempt(from: Trial, aim: Vec3, jumps: boolean): Trial {
    const yards = groundDistance(from.state.feet, aim)
    const walkTicks = Math.ceil(yards / rules.mostYards)
    const strides = [...from.strides]
    let now = from.state
    for (
      let tick = 0;
      tick < walkTicks || (!now.isGrounded && tick < walkTicks + LONGEST_FALL_TICKS);
      tick++
    ) {
      const stride = { way: wayToward(now.feet, aim, rules.mostYards), jumps: jumps && tick === 0 }
      now = moveCapsule(now, stride, rules)
      strides.push(stride)
      ticks++
    }
    return { state: now, strides, cost: from.cost + yards + (jumps ? HOP_COST_YARDS : 0) }
  }

  const open: Trial[] = [{ state, strides: [], cost: 0 }]
  const tried = new Set([cellOf(state.feet)])
  for (let from = open.pop(); from && ticks < MOST_TICKS; from = open.pop()) {
    const { feet } = from.state
    const { point, passed } = nearestGoal(feet)
    if (from.strides.length > 0 && isAt(feet, point)) return { strides: from.strides, passed }

    const heading = headingBetween(feet, point)
    const stepYards = Math.min(STEP_YARDS, Math.max(CELL_YARDS, groundDistance(feet, point)))
    const trials = [
      ...TURNS.map((turn) => attempt(from, alongHeading(feet, heading + turn, stepYards), false)),
      ...(mayJump ? HOP_YARDS : []).map((yards) => attempt(from, alongHeading(feet, heading, yards), true)),
    ]
    for (const trial of trials) {
      const end = trial.state.feet
      const isUseful = trial.state.isGrounded && distance(end, state.feet) < FARTHEST_YARDS && isOnFloor(end)
      if (!isUseful || tried.has(cellOf(end))) continue
      tried.add(cellOf(end))
      open.push(trial)
    }
    open.sort((a, b) => estimate(b) - estimate(a))
  }
  return undefined
}

function rejoinPoints(feet: Vec3, ahead: readonly Vec3[]): { point: Vec3; passed: number }[] {
  const points = []
  for (let index = 0, yards = 0; index < ahead.length; index++) {
    const point = ahead[index]!
    yards += distance(ahead[index - 1] ?? feet, point)
    if (yards > REJOIN_YARDS.most && points.length > 0) break
    if (yards >= REJOIN_YARDS.least || index === ahead.length - 1) points.push({ point, passed: index + 1 })
  }
  return points
}

const isAt = (feet: Vec3, point: Vec3): boolean =>
  groundDistance(feet, point) <= NEAR_YARDS.aside && Math.abs(feet[1] - point[1]) <= NEAR_YARDS.upDown

const cellOf = (feet: Vec3): string => feet.map((yards) => Math.round(yards / CELL_YARDS)).join()
