import type { Vec3 } from '../../space/index.ts'
import type { Actor, World, CrowdRequest } from '../crowd/index.ts'
import type { BehaviourName } from '../tuning/index.ts'
import type { Cue } from './cues.ts'

/** A request, less what the tuning and the behaviour's name supply. It may name a source of its own. */
export type MoveIntent = Omit<CrowdRequest, 'source' | 'behaviour'> & { readonly source?: string | undefined }

/** What an actor is aware of. When it changes, all its behaviours think again at once. */
export interface Awareness {
  readonly target: Actor | undefined
  /** The melee attacker that it is kiting. */
  readonly pursuer: Actor | undefined
  readonly order: Actor['order']
}

/** Says what a behaviour wants now, if anything. Whatever it remembers lives in its closure. */
export type Think = (awareness: Awareness) => MoveIntent | undefined

export interface Behaviour {
  /** Its key under `behaviours` in the tuning. */
  readonly name: BehaviourName
  /** It runs while the actor is dead, and the others while it lives. */
  readonly isForTheDead?: boolean
  /** Without this it starts no intent, and one thought leaves it as it was at the start. It may then be skipped. */
  readonly cue?: Cue
  /** Asked only of summons, and of actors with a class. */
  suits(actor: Actor, world: World): boolean
  /** Called again after each control, since what it remembered is stale by then. */
  begin(actor: Actor, world: World): Think
}

export const isBot = (actor: Actor): boolean => actor.kind === 'bot'

export const walkTo = (point: Vec3, reason: string): MoveIntent => ({
  goal: { kind: 'point', point },
  reason,
  avoidHazards: true,
})

export const holdAt = (point: Vec3, reason: string): MoveIntent => ({ hold: true, ...walkTo(point, reason) })

export const chase = ({ id }: Actor, rangeYards: number, reason: string): MoveIntent => ({
  goal: { kind: 'chase', targetId: id, rangeYards },
  reason,
  avoidHazards: true,
})

/** `angleDegrees` is from the other's facing: 180 is behind it. */
export const keepBy = (
  { id }: Actor,
  distanceYards: number,
  angleDegrees: number,
  reason: string,
): MoveIntent => ({
  goal: { kind: 'follow', targetId: id, distanceYards, angleDegrees },
  reason,
})
