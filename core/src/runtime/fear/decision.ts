import type { Vec3 } from '../../space/index.ts'
import type { FearBand } from './bands.ts'

/**
 * All that one decision depends on. Positions are in world coordinates.
 * @example
 * const second: FleeSituation = { ...situation, index: 1, nowMs: 4200, from: [21, 0, 3] }
 */
export interface FleeSituation {
  readonly actorId: string
  readonly casterId: string | undefined
  /** When the aura was applied. */
  readonly appliedAtMs: number
  /** How many decisions this aura has had, failed ones too. */
  readonly index: number
  /** Failed paths since the last leg that was walked. */
  readonly failures: number
  readonly nowMs: number
  readonly from: Vec3
  /** The direction in which the victim faces. Only `addsFacing` needs it. */
  readonly facing?: Vec3 | undefined
  /** Undefined without a caster, or once it has left the world. */
  readonly casterPosition: Vec3 | undefined
  readonly speedYardsPerSecond: number
}

/**
 * Why a leg that was drawn cannot be walked.
 * @example
 * const { outcome } = fear.decide(situation)
 * const refusal: FleeRefusal | undefined = outcome === 'moving' ? undefined : outcome
 */
export type FleeRefusal =
  'no-navigation' | 'unsafe-projection' | 'no-sight' | 'no-path' | 'too-short' | 'too-long'

export type FleeLeg =
  | {
      readonly outcome: 'moving'
      readonly goal: Vec3
      readonly waypoints: readonly Vec3[]
      readonly pathYards: number
    }
  | { readonly outcome: FleeRefusal }

/**
 * One leg of a flight, or why there is none, and when to decide again.
 * @example
 * const decision = fear.decide(situation)
 * if (decision.outcome === 'moving') mover.walk(decision.waypoints)
 */
export type FleeDecision = FleeLeg & {
  /** `leash` is the band of a monster that flees by its leash instead of the planner. */
  readonly band: FearBand | 'leash'
  readonly from: Vec3
  readonly drawnYards: number
  /** Where the draw pointed, before it was cut short or checked. */
  readonly candidate: Vec3
  readonly nextDecisionAtMs: number
}

/**
 * A way of picking legs.
 * @example
 * const sourceless: FearPolicy = { decide: (situation) => fear.decide({ ...situation, casterPosition: undefined }) }
 */
export interface FearPolicy {
  decide(situation: FleeSituation): FleeDecision
}
