import type { Level } from '../../runtime/navigation/index.ts'
import type { Vec3 } from '../../space/index.ts'
import { excessOf, type Excess } from './excess.ts'
import { byKind, type FaultKind } from './kinds.ts'
import type { AuditSettings } from './settings.ts'
import { Trials, type FearTuning } from './trials.ts'

interface SpotBatch {
  readonly tuning: FearTuning
  readonly settings: AuditSettings
  /** The index of the first position among all the spots. */
  readonly first: number
  readonly positions: readonly Vec3[]
}

export interface SpotResult {
  readonly decisions: number
  readonly excess: Readonly<Record<FaultKind, Excess>>
}

function auditSpots(level: Level, { tuning, settings, first, positions }: SpotBatch): SpotResult[] {
  const trials = new Trials(level, tuning, settings)
  return positions.map((position, offset) => {
    const outcomes = trials.at(position, first + offset).map((trial) => trials.run(trial))
    return {
      decisions: outcomes.reduce((total, { fled }) => total + fled.decisions, 0),
      excess: byKind((kind) => excessOf(kind, outcomes, settings.fearMs)),
    }
  })
}

export const AUDIT_TASKS = { auditSpots }
