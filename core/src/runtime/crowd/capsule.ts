import { groundDistance, lerp, type Vec3 } from '../../space/index.ts'
import type { Character } from '../collision/index.ts'
import type { Tuning } from '../tuning/index.ts'

/** Where a player's capsule is, and how it is falling. */
export interface CapsuleState {
  readonly feet: Vec3
  readonly isGrounded: boolean
  readonly riseYardsPerSecond: number
}

/** What a player tries to do in one tick. */
export interface Stride {
  /** Over the ground, in yards. */
  readonly way: Vec3
  readonly jumps: boolean
}

/** All that a tick's movement depends on, beside the state and the stride. */
export interface CapsuleRules {
  readonly character: Character
  readonly settings: Pick<Tuning['actors'], 'jumpYards' | 'gravityYardsPerSecondSquared'>
  readonly seconds: number
  /** How far its speed takes it in that time. */
  readonly mostYards: number
  /** Whether a closed door or an obstacle is in the way. */
  readonly isBarred: (from: Vec3, to: Vec3) => boolean
}

/** One tick of a capsule under gravity. It changes nothing, so a move can be tried before it is made. */
export function moveCapsule(state: CapsuleState, { way, jumps }: Stride, rules: CapsuleRules): CapsuleState {
  const { character, seconds, mostYards } = rules
  const { jumpYards, gravityYardsPerSecondSquared: gravity } = rules.settings
  const takeOff = jumps && state.isGrounded ? Math.sqrt(2 * gravity * jumpYards) : state.riseYardsPerSecond
  const riseYardsPerSecond = takeOff - gravity * seconds
  const rise = (riseYardsPerSecond + (gravity * seconds) / 2) * seconds

  let moved = character.move(state.feet, [way[0], rise, way[2]])
  if (rules.isBarred(state.feet, moved.feet)) moved = character.move(state.feet, [0, rise, 0])
  const isGrounded = moved.isGrounded && riseYardsPerSecond <= 0
  return {
    feet: bounded(state.feet, moved.feet, mostYards),
    isGrounded,
    riseYardsPerSecond: isGrounded ? 0 : riseYardsPerSecond,
  }
}

/** The way over the ground toward `aim`, of at most this length. */
export function wayToward(feet: Vec3, aim: Vec3, yards: number): Vec3 {
  const share = Math.min(1, yards / groundDistance(feet, aim))
  return [(aim[0] - feet[0]) * share, 0, (aim[2] - feet[2]) * share]
}

/** The controller adds a little of its own when it takes a step up, or slides. */
function bounded(from: Vec3, to: Vec3, mostYards: number): Vec3 {
  const yards = groundDistance(from, to)
  if (yards <= mostYards) return to
  const [x, , z] = lerp(from, to, mostYards / yards)
  return [x, to[1], z]
}
