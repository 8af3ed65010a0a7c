import type { Level, NavMesh } from '../navmesh/index.ts'
import { figure } from '../problems/index.ts'
import type { Expectation } from '../scenario/index.ts'
import type { DecisionLog, ExpectationResult, Metrics, Recording } from '../trace/index.ts'
import type { Tuning } from '../tuning/index.ts'

/** All that an expectation is judged on. */
export interface Evidence {
  readonly recording: Recording
  readonly decisions: DecisionLog
  readonly metrics: Metrics
  readonly level: Level
  readonly tuning: Tuning
  /** Whom each name in the scenario means. */
  readonly names: ReadonlyMap<string, readonly string[]>
  readonly navmeshOf: (actor: string) => NavMesh
  /** Each flee decision that ignored a caster who was there. */
  readonly fallbacks: readonly { readonly actor: string; readonly atMs: number }[]
}

export type Kind<Type> = Extract<Expectation, { type: Type }>
export type Verdict = Omit<ExpectationResult, 'expectation'>

export const seconds = (ms: number): string => `${figure(ms / 1000)} s`

/** An expectation with nothing to judge has tested nothing, and so must not pass. */
export const neverHappened = (lack: string, atMs: number): Verdict => ({
  passed: false,
  atMs,
  message: `${lack}, so nothing was tested: what this expectation judges never happened.`,
})
