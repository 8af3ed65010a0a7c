/** The auras that take an actor away from its arbiter. Of several at once, the first listed prevails. */
export const CONTROL_KINDS = ['stun', 'sleep', 'confuse', 'root', 'fear'] as const

export const AURA_KINDS = [...CONTROL_KINDS, 'speed'] as const

export type ControlKind = (typeof CONTROL_KINDS)[number]
export type AuraKind = (typeof AURA_KINDS)[number]

export interface Aura {
  readonly kind: AuraKind
  readonly durationMs: number
  /** The same kind from the same caster refreshes an aura; from another, it is a second aura. */
  readonly casterId?: string | undefined
  /** Multiplies the actor's speed while the aura lasts. Any kind may carry one. */
  readonly speedFactor?: number | undefined
  /** A fear that only holds its target. */
  readonly cower?: boolean | undefined
}

export interface AppliedAura extends Aura {
  readonly appliedAtMs: number
}
