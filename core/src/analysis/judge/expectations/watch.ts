import { coordinates } from '../../../problems/index.ts'
import { TICK_MS } from '../../../runtime/commands/index.ts'
import type { CrowdEventOf } from '../../../runtime/events/index.ts'
import type { Level } from '../../../runtime/navigation/index.ts'
import type { Tuning } from '../../../runtime/tuning/index.ts'
import type { Expectation } from '../../../simulation/scenario/index.ts'
import { toShownWorld, type Vec3 } from '../../../space/index.ts'
import type { ExpectationResult, Scene } from '../../trace/index.ts'
import type { Meter } from '../detectors/meter.ts'
import { seconds } from '../wording.ts'

export type Kind<Type> = Extract<Expectation, { type: Type }>
export type Verdict = Omit<ExpectationResult, 'expectation'>

/** What an expectation can look at. */
export interface Evidence {
  readonly level: Level
  readonly tuning: Tuning
  readonly scene: Scene
  /** In the order of the scene's actors. */
  readonly meters: readonly Meter[]
  /** When the run will end. */
  readonly endMs: number
}

/** Follows one expectation through a run, for one actor or for the total. */
export interface Watch {
  /** Called at the start, and after each tick. */
  observe(): void
  /** Hears the flee decisions of its actor. */
  hearFlee?(event: CrowdEventOf<'flee'>): void
  verdict(): Verdict
}

/** The first and last moments of an expectation's period at which there is a tick, and the period in words. */
export function periodOf(
  { fromMs, byMs = Infinity }: Exclude<Expectation, { type: 'metric' }>,
  evidence: Evidence,
) {
  const endMs = Math.min(byMs, evidence.endMs)
  return {
    firstMs: Math.ceil(fromMs / TICK_MS) * TICK_MS,
    endMs,
    holds: (atMs: number): boolean => atMs >= fromMs && atMs <= endMs,
    words: fromMs > 0 ? `between ${seconds(fromMs)} and ${seconds(endMs)}` : `by ${seconds(endMs)}`,
  }
}

export const placeOf = ({ level }: Evidence, position: Vec3): string =>
  coordinates(toShownWorld(level.frame, position))

/** An expectation with nothing to judge has tested nothing, and so must not pass. */
export const neverHappened = (lack: string, atMs: number): Verdict => ({
  passed: false,
  atMs,
  message: `${lack}, so nothing was tested: what this expectation judges never happened.`,
})
