import type { BehaviourSettings } from '../tuning/index.ts'
import type { Actor, World, WorldRequest } from '../world/index.ts'

/** A request, less what the tuning and the behaviour's name supply. */
export type Wish = Omit<WorldRequest, 'source' | 'behaviour'>

/** What an actor is aware of. When it changes, all its behaviours think again at once. */
export interface Awareness {
  readonly target: Actor | undefined
  /** The melee attacker that it is kiting. */
  readonly pursuer: Actor | undefined
}

/** Says what a behaviour wants now, if anything. Whatever it remembers lives in its closure. */
export type Think = (awareness: Awareness) => Wish | undefined

export interface Behaviour {
  /** Its key under `behaviours` in the tuning. */
  readonly name: keyof BehaviourSettings
  /** Asked only of actors with a class. */
  suits(actor: Actor): boolean
  /** Called again after each control, since what it had in mind is stale by then. */
  begin(actor: Actor, world: World): Think
}

export const isBot = (actor: Actor): boolean => actor.kind === 'bot'
