import { DroverError, suggestName } from '../../problems/index.ts'
import {
  AURA_KINDS,
  CONTROL_KINDS,
  type AppliedAura,
  type Aura,
  type AuraKind,
  type ControlKind,
} from './aura.ts'

/** The auras on one actor, and what they add up to. */
export class StatusEffects {
  /** In the order applied. */
  #auras: readonly AppliedAura[] = []
  #nextExpiryMs = Infinity
  #current: ControlKind | undefined
  #fear: AppliedAura | undefined
  #speedFactor = 1

  get isEmpty(): boolean {
    return this.#auras.length === 0
  }

  /** The control that owns the actor. Any other holds a feared actor still, so `fear` means that none does. */
  get current(): ControlKind | undefined {
    return this.#current
  }

  /** The latest fear applied, whether or not another control holds the actor. */
  get fear(): AppliedAura | undefined {
    return this.#fear
  }

  get speedFactor(): number {
    return this.#speedFactor
  }

  /** Whether the actor may attack and cast: a root stops only its feet. */
  get canAct(): boolean {
    return this.#auras.every(({ kind }) => kind === 'root' || kind === 'speed')
  }

  apply(aura: Aura, nowMs: number): void {
    checkAura(aura)
    const others = this.#auras.filter(
      ({ kind, casterId }) => kind !== aura.kind || casterId !== aura.casterId,
    )
    this.#set([...others, { ...aura, appliedAtMs: nowMs }])
  }

  /** Removes every aura, or those of one kind, or those of one kind from one caster. */
  purge(kind?: AuraKind, casterId?: string): void {
    const matches = (aura: Aura): boolean =>
      (kind === undefined || aura.kind === kind) && (casterId === undefined || aura.casterId === casterId)
    this.#set(this.#auras.filter((aura) => !matches(aura)))
  }

  expire(nowMs: number): void {
    if (nowMs >= this.#nextExpiryMs) this.#set(this.#auras.filter((aura) => expiryOf(aura) > nowMs))
  }

  #set(auras: readonly AppliedAura[]): void {
    this.#auras = auras
    this.#nextExpiryMs = Math.min(...auras.map(expiryOf))
    this.#current = CONTROL_KINDS.find((control) => auras.some(({ kind }) => kind === control))
    this.#fear = auras.findLast(({ kind }) => kind === 'fear')
    this.#speedFactor = auras.reduce((product, { speedFactor = 1 }) => product * speedFactor, 1)
  }
}

const expiryOf = ({ appliedAtMs, durationMs }: AppliedAura): number => appliedAtMs + durationMs

function checkAura({ kind, durationMs, speedFactor = 1 }: Aura): void {
  const refuse = (message: string, remedy: string): never => {
    throw new DroverError({ code: 'bad-aura', message, remedy })
  }
  if (!AURA_KINDS.includes(kind)) refuse(`There is no aura "${kind}".`, suggestName(kind, AURA_KINDS))
  if (!(durationMs > 0)) {
    refuse(
      `A ${kind} aura cannot last ${durationMs} ms.`,
      'Give a durationMs above 0; Infinity lasts until purged.',
    )
  }
  if (!(Number.isFinite(speedFactor) && speedFactor > 0)) {
    refuse(`A speedFactor cannot be ${speedFactor}.`, 'Give a number above 0, or apply a root.')
  }
}
