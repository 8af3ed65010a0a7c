import { figure } from '../../problems/index.ts'
import type { ControlKind } from '../../runtime/status-effects/index.ts'
import type { Tuning } from '../../runtime/tuning/index.ts'

export const UNDER_CONTROL: Record<ControlKind, string> = {
  stun: 'stunned',
  confuse: 'confused',
  root: 'rooted',
  sleep: 'asleep',
  fear: 'feared',
}

export const yards = (length: number): string => `${figure(length, 1)} yd`

/** "KITING (155)". A recording may name a source that the tuning lacks. */
export const ranked = (source: string, { priorities }: Tuning): string =>
  Object.hasOwn(priorities, source) ? `${source} (${priorities[source]!})` : source

export const seconds = (ms: number): string => `${figure(ms / 1000)} s`
