import type { EndCause, Goal, Outcome } from '../../runtime/arbiter/index.ts'
import type { FleeDecision, LegRange } from '../../runtime/fear/index.ts'
import type { Aura } from '../../runtime/status-effects/index.ts'
import type { Vec3 } from '../../space/index.ts'

/**
 * Every request, ending, aura and flee decision of a run. A source says the same thing thousands of times, so each
 * decision is kept once, and an entry is a few numbers in typed arrays. Positions are in the local frame.
 */
export interface DecisionLog {
  readonly distinct: readonly Decision[]
  /** In the order of the recording's actors. */
  readonly actors: readonly ActorLog[]
}

/** One actor's entries, in the order in which they happened. */
export interface ActorLog {
  readonly timesMs: Uint32Array
  /** Into the log's `distinct`. */
  readonly decisions: Uint32Array
  /** Where each entry's own numbers start. `goalOf` and `fleeOf` read them. */
  readonly offsets: Uint32Array
  readonly numbers: Float32Array
}

/** What an entry says, apart from its time and its numbers. */
export type Decision = LoggedRequest | LoggedEnd | LoggedFlee | ({ readonly type: 'aura' } & Aura)

export interface LoggedRequest {
  readonly type: 'request'
  readonly source: string
  readonly behaviour: string | undefined
  readonly reason: string | undefined
  readonly goalKind: Goal['kind']
  readonly targetId: string | undefined
  readonly hold: boolean
  readonly force: boolean
  readonly direct: boolean
  readonly outcome: Outcome
  readonly blockedBy: string | undefined
  readonly isBlockedByForce: boolean
  readonly displaced: string | undefined
  readonly wouldBe: Outcome | undefined
}

/** One that was `displaced` comes straight after the request that displaced it. */
interface LoggedEnd {
  readonly type: 'end'
  readonly source: string
  readonly cause: EndCause
}

export interface LoggedFlee
  extends Pick<FleeDecision, 'band' | 'outcome'>, Pick<LegRange, 'heading' | 'spreadDegrees'> {
  readonly type: 'flee'
  readonly casterId: string | undefined
}

export interface FleeFigures extends Pick<LegRange, 'minYards' | 'maxYards'> {
  readonly from: Vec3
  readonly candidate: Vec3
  /** The candidate, if the leg was refused. */
  readonly goal: Vec3
  readonly drawnYards: number
  readonly pathYards: number
  /** As the fear profile measures it. Undefined without a caster in the world. */
  readonly casterYards: number | undefined
  readonly nextDecisionAtMs: number
}

/** How many of the entries were made before this time. */
export function countBefore(timesMs: ArrayLike<number>, atMs: number): number {
  let [low, high] = [0, timesMs.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if (timesMs[middle]! < atMs) low = middle + 1
    else high = middle
  }
  return low
}

export function goalOf(log: ActorLog, entry: number, { goalKind, targetId = '' }: LoggedRequest): Goal {
  const point = pointAt(log, entry, 0)
  if (goalKind === 'point') return { kind: 'point', point }
  if (goalKind === 'chase') return { kind: 'chase', targetId, rangeYards: point[0] }
  return { kind: 'follow', targetId, distanceYards: point[0], angleDegrees: point[1] }
}

export function fleeOf(log: ActorLog, entry: number): FleeFigures {
  const [drawnYards, pathYards, casterYards] = pointAt(log, entry, 3)
  const [delayMs, minYards, maxYards] = pointAt(log, entry, 4)
  return {
    from: pointAt(log, entry, 0),
    candidate: pointAt(log, entry, 1),
    goal: pointAt(log, entry, 2),
    drawnYards,
    pathYards,
    casterYards: Number.isNaN(casterYards) ? undefined : casterYards,
    nextDecisionAtMs: log.timesMs[entry]! + delayMs,
    minYards,
    maxYards,
  }
}

/** An entry's numbers come in threes. */
function pointAt({ offsets, numbers }: ActorLog, entry: number, index: number): Vec3 {
  const at = offsets[entry]! + index * 3
  return [numbers[at]!, numbers[at + 1]!, numbers[at + 2]!]
}
