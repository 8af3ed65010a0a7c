/** The auras that take an actor away from its arbiter. Of several at once, the first listed prevails. */
export const CONTROL_KINDS = ['stun', 'sleep', 'confuse', 'root', 'fear'] as const

export const AURA_KINDS = [...CONTROL_KINDS, 'speed'] as const

/**
 * An aura that takes an actor away from its arbiter.
 * @example
 * if (controller.control === 'stun') showStars()
 */
export type ControlKind = (typeof CONTROL_KINDS)[number]
/**
 * A control, or `speed`, which only changes how fast an actor goes.
 * @example
 * const dispelled: AuraKind[] = ['fear', 'sleep']
 */
export type AuraKind = (typeof AURA_KINDS)[number]

/**
 * A status effect, which lasts for a time.
 * @example
 * const slow: Aura = { kind: 'speed', speedFactor: 0.5, durationMs: 4000 }
 */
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

/**
 * An aura that is on an actor.
 * @example
 * const fearEndsMs = controller.fear && controller.fear.appliedAtMs + controller.fear.durationMs
 */
export interface AppliedAura extends Aura {
  readonly appliedAtMs: number
}
