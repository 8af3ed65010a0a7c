// Health, auras, casts and pulls, only so far as they make something move.
import { groundDistance, lerp } from '../../space/index.ts'
import type { Aura, AuraKind } from '../status-effects/index.ts'
import type { Actor } from './actor.ts'
import { relocate } from './routing.ts'
import type { World } from './world.ts'

/** How far from the puller its victim lands. */
const PULLED_TO_YARDS = 2
const SAME_FLOOR_YARDS = 2.5

export function changeHealth(world: World, actor: Actor, percent: number): void {
  if (actor.life !== 'alive') return
  actor.change({ healthPercent: Math.max(0, Math.min(100, actor.healthPercent + percent)) })
  world.report(actor, { type: 'health', percent: actor.healthPercent })
  if (actor.healthPercent === 0) kill(world, actor)
}

export function kill(world: World, actor: Actor): void {
  if (actor.life !== 'alive') return
  endCast(world, actor, 'interrupted')
  actor.change({ life: 'dead', healthPercent: 0 })
  if (actor.errands.objective) actor.errands.objective.isCarrying = false
  actor.corpse = { position: actor.footing, diedAtMs: world.nowMs, isLooted: false }
  world.corpses.add(actor)
  world.report(actor, { type: 'death' })
  world.setTarget(actor, undefined)
  actor.controller.purge()
  actor.dropEverything()
}

export function revive(world: World, actor: Actor, healthPercent: number): void {
  actor.change({ life: 'alive', healthPercent })
  actor.corpse = undefined
  world.corpses.delete(actor)
  world.report(actor, { type: 'revive' })
}

export function beginCast(world: World, actor: Actor, durationMs: number): void {
  if (actor.canAct) {
    actor.castEndsMs = world.nowMs + durationMs
    world.casters.add(actor)
    actor.markDirty()
  }
  world.report(actor, { type: 'cast', outcome: actor.canAct ? 'started' : 'suppressed' })
}

export function endCast(world: World, actor: Actor, outcome: 'interrupted' | 'finished'): void {
  if (!world.casters.delete(actor)) return
  actor.castEndsMs = undefined
  actor.markDirty()
  world.report(actor, { type: 'cast', outcome })
}

export function finishCasts(world: World): void {
  for (const actor of world.casters) if (actor.castEndsMs! <= world.nowMs) endCast(world, actor, 'finished')
}

/** It does nothing to the dead, nor to a totem, which would not move in any case. */
export function applyAura(world: World, actor: Actor, aura: Aura): void {
  if (actor.life !== 'alive' || actor.kind === 'totem') return
  const { kind, casterId: caster, durationMs, speedFactor, cower = false } = aura
  world.report(actor, { type: 'aura', aura: kind, caster, durationMs, speedFactor, cower })
  actor.controller.applyAura(aura)
  actor.aurasEndMs = Math.max(actor.aurasEndMs, world.nowMs + durationMs)
  actor.markDirty()
  if (!actor.canAct) endCast(world, actor, 'interrupted')
}

export function purgeAuras(world: World, actor: Actor, aura: AuraKind | undefined, casterId?: string): void {
  world.report(actor, { type: 'purge', aura })
  actor.controller.purge(aura, casterId)
}

/** Drags `target` up to `actor`, and says whether it could. */
export function pull(world: World, actor: Actor, target: Actor): boolean {
  const [from, to] = [target.position, actor.position]
  const reached = target.pathfinder.groundToward(from, to)
  const isOpen = groundDistance(reached, to) < 1 && Math.abs(reached[1] - to[1]) < SAME_FLOOR_YARDS
  const outcome = !actor.canAct ? 'suppressed' : isOpen && target.kind !== 'totem' ? 'pulled' : 'blocked'
  world.report(actor, { type: 'pull', target: target.id, outcome })
  if (outcome !== 'pulled') return false

  const share = Math.max(0, 1 - PULLED_TO_YARDS / groundDistance(from, to))
  relocate(world, target, target.pathfinder.groundToward(from, lerp(from, to, share)), 'pull')
  return true
}
