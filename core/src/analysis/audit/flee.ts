// One fear, from its cast to its end. It takes the very steps of a simulated bot, without the rest of a simulation.
import { TICK_MS } from '../../runtime/commands/index.ts'
import { FleeState, type FearPolicy } from '../../runtime/fear/index.ts'
import { PathFollower } from '../../runtime/navigation/index.ts'
import { groundDistance, type Vec3 } from '../../space/index.ts'

/** Draws depend on these names, so a hotspot's scenario must use them too. */
export const [VICTIM, CASTER] = ['victim', 'caster']

export interface Cast {
  readonly from: Vec3
  readonly casterPosition: Vec3
  readonly fearMs: number
  readonly speedYardsPerSecond: number
  /** On flat ground every leg is straight and meets nothing, so it is taken in one stride. */
  readonly isFlat: boolean
}

/** A time and a place in a flight. */
export interface Moment {
  readonly atMs: number
  readonly position: Vec3
}

export interface FledLeg {
  readonly atMs: number
  /** Where it started, and where it was after each tick. */
  readonly walk: readonly Vec3[]
}

export interface FearOutcome {
  readonly legs: readonly FledLeg[]
  readonly end: Vec3
  readonly decisions: number
  readonly frozenMs: number
  readonly firstRefusal: Moment | undefined
  readonly firstFallback: Moment | undefined
}

const START_FACING: Vec3 = [1, 0, 0]
const follower = new PathFollower()

export function flee(policy: FearPolicy, cast: Cast): FearOutcome {
  const { from, casterPosition, fearMs, speedYardsPerSecond, isFlat } = cast
  const fleeState = new FleeState({ kind: 'fear', casterId: CASTER, durationMs: fearMs, appliedAtMs: 0 })
  const stepYards = (speedYardsPerSecond * TICK_MS) / 1000
  const legs: FledLeg[] = []
  let [position, facing, decisions, frozenMs] = [from, START_FACING, 0, 0]
  let firstRefusal: Moment | undefined
  let firstFallback: Moment | undefined

  for (let atMs = 0; atMs < fearMs; decisions++) {
    const decision = fleeState.decide(policy, {
      actorId: VICTIM,
      nowMs: atMs,
      from: position,
      facing,
      casterPosition,
      speedYardsPerSecond,
    })
    const ticks = Math.max(1, Math.ceil((Math.min(decision.nextDecisionAtMs, fearMs) - atMs) / TICK_MS))
    if (decision.band === 'sourceless') firstFallback ??= { atMs, position }
    if (decision.outcome !== 'moving') {
      firstRefusal ??= { atMs, position }
      frozenMs += ticks * TICK_MS
    } else if (decision.waypoints.length > 1) {
      const strides = isFlat ? 1 : ticks
      const walk = stepsAlong(position, decision.waypoints, stepYards * (ticks / strides), strides)
      legs.push({ atMs, walk })
      position = walk.at(-1)!
      facing = facingAfter(walk) ?? facing
    }
    atMs += ticks * TICK_MS
  }
  return { legs, end: position, decisions, frozenMs, firstRefusal, firstFallback }
}

function stepsAlong(from: Vec3, waypoints: readonly Vec3[], stepYards: number, ticks: number): Vec3[] {
  const walk = [from]
  follower.place(from[0], from[1], from[2], 1)
  while (walk.length <= ticks && follower.next < waypoints.length) {
    follower.advance(waypoints, stepYards)
    walk.push(follower.position)
  }
  return walk
}

function facingAfter(walk: readonly Vec3[]): Vec3 | undefined {
  for (let index = walk.length - 1; index > 0; index--) {
    const [from, to] = [walk[index - 1]!, walk[index]!]
    const yards = groundDistance(from, to)
    if (yards > 0) return [(to[0] - from[0]) / yards, 0, (to[2] - from[2]) / yards]
  }
  return undefined
}
