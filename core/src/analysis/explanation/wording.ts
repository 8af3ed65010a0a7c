import type { ControlKind } from '../../controls/index.ts'
import { figure } from '../../problems/index.ts'
import type { Tuning } from '../../tuning/index.ts'

export const UNDER_CONTROL: Record<ControlKind, string> = {
  stun: 'stunned',
  confuse: 'confused',
  root: 'rooted',
  sleep: 'asleep',
  fear: 'feared',
}

export const yards = (length: number): string => `${figure(length, 1)} yd`

/** "KITING (155)". */
export const ranked = (source: string, { priorities }: Tuning): string => `${source} (${priorities[source]!})`
