// Most behaviours have nothing to do most of the time. Each names the cue that it waits for, and sleeps without it.
import { isInsideAny } from '../../space/index.ts'
import type { Actor, World } from '../crowd/index.ts'

/** Bits, so that all that holds for an actor is one number. */
export const CUES = {
  always: 1 << 0,
  /** It has a target or an attacker. */
  fight: 1 << 1,
  order: 1 << 2,
  post: 1 << 3,
  hurt: 1 << 4,
  inHazard: 1 << 5,
  /** These three: anywhere in the world. */
  obstacle: 1 << 6,
  cast: 1 << 7,
  corpse: 1 << 8,
} as const

export type Cue = keyof typeof CUES

/** Those that come from the actor's own state, which cannot change without marking it dirty. */
export function cuesOf(actor: Actor): number {
  return (
    CUES.always |
    (actor.target || actor.attackers.length > 0 ? CUES.fight : 0) |
    (actor.order ? CUES.order : 0) |
    (actor.posts.length > 0 ? CUES.post : 0) |
    (actor.healthPercent < 100 ? CUES.hurt : 0)
  )
}

/** The rest, which have to be looked for in every tick. */
export function cuesAround({ hazards, barriers, casters, corpses, table }: World, index: number): number {
  return (
    (hazards.length > 0 && isInsideAny(hazards, table.poses.at(index)) ? CUES.inHazard : 0) |
    (barriers.obstacles.length > 0 ? CUES.obstacle : 0) |
    (casters.size > 0 ? CUES.cast : 0) |
    (corpses.size > 0 ? CUES.corpse : 0)
  )
}
