// The twin of cpp-kit/tests/flight.hpp.
import type { FearAdapters, FleeDecision, FleeSituation, Vec3 } from '@drover/core'
import { add, lerp, type World } from '@drover/core/internal/space'
import { bytes, ifAny, real, worldOf, type Script } from './script.ts'

/** A share is of the way to where a query leads; at 1, nothing is in the way. */
export interface Ground {
  readonly isReady: boolean
  readonly wallShare: number
  /** Below 0, it casts no rays. */
  readonly rayShare: number
  /** From a point to its ground, if it has any. */
  readonly snap: Vec3 | undefined
  readonly hasSight: boolean
  /** At 0 there is no path at all. */
  readonly pathShare: number
  /** From the start of a path to a corner in it. */
  readonly detour: Vec3 | undefined
}

export const OPEN_GROUND: Ground = {
  isReady: true,
  wallShare: 1,
  rayShare: -1,
  snap: [0, 0, 0],
  hasSight: true,
  pathShare: 1,
  detour: undefined,
}

/** `ground` is asked at each query, so that one planner can serve a whole flight. */
export function adaptersOn(script: Script, ground: () => Ground): FearAdapters {
  function pathOf(from: Vec3, end: Vec3): Vec3[] {
    const { detour } = ground()
    return detour ? [from, add(from, detour), end] : [from, end]
  }
  const castRay = (from: Vec3, to: Vec3) =>
    ground().rayShare < 1 ? lerp(from, to, ground().rayShare) : undefined
  return {
    isReady: () => ground().isReady,
    cutShort: (from, to) => (ground().wallShare < 1 ? lerp(from, to, ground().wallShare) : to),
    get navMeshHit() {
      return ground().rayShare < 0 ? undefined : castRay
    },
    project(_from, candidate) {
      script.say('project', real(candidate))
      return ground().snap && add(candidate, ground().snap!)
    },
    hasSight(from, to) {
      script.say('sight', real(from), real(to))
      return ground().hasSight
    },
    findPath: (from, to) => (ground().pathShare < 1 ? undefined : pathOf(from, to)),
    findPartialPath: (from, to) =>
      ground().pathShare > 0 ? pathOf(from, lerp(from, to, ground().pathShare)) : undefined,
  }
}

export function orderFlight(
  script: Script,
  world: World,
  seed: number,
  {
    actorId,
    casterId = '',
    appliedAtMs,
    index,
    failures,
  }: Pick<FleeSituation, 'actorId' | 'casterId' | 'appliedAtMs' | 'index' | 'failures'>,
): void {
  script.order('flight', worldOf(world), seed, bytes(actorId), bytes(casterId), appliedAtMs, index, failures)
}

/** Gives the order's index. */
export function orderFlee(
  script: Script,
  {
    nowMs,
    from,
    facing,
    casterPosition,
    speedYardsPerSecond,
  }: Omit<FleeSituation, 'casterId' | 'appliedAtMs' | 'index' | 'failures'>,
  ground: Ground,
  doorless?: Ground,
): number {
  const wordsOf = ({ isReady, wallShare, rayShare, snap, hasSight, pathShare, detour }: Ground) => [
    [isReady, wallShare, rayShare, ifAny(snap)],
    [hasSight, pathShare, ifAny(detour)],
  ]
  const grounds = [doorless ? [true, wordsOf(doorless)] : false, wordsOf(ground)]
  return script.order('flee', nowMs, from, facing, ifAny(casterPosition), speedYardsPerSecond, grounds)
}

export function sayDecision(script: Script, decision: FleeDecision): void {
  const { band, outcome, drawnYards, candidate, nextDecisionAtMs } = decision
  script.say('decided', band, outcome, real(drawnYards), real(candidate), nextDecisionAtMs)
  if (decision.outcome === 'moving')
    script.say(real(decision.goal), 'path', real(decision.pathYards), decision.waypoints.map(real))
}
