import { distance } from '../../../space/index.ts'
import type { Actor, World } from '../../crowd/index.ts'
import type { Ability } from '../../tuning/index.ts'
import type { Think } from '../behaviour.ts'

export type NamedAbility = Ability & { readonly name: string }

/** How one kind of ability is used. */
export type Move = (ability: NamedAbility, actor: Actor, world: World) => Think

export function abilitiesOf({ className }: Actor, { tuning }: World): NamedAbility[] {
  const abilities = className ? Object.entries(tuning.classes[className].abilities) : []
  return abilities.flatMap(([name, ability]) => (ability.enabled ? { name, ...ability } : []))
}

export function isReady(actor: Actor, { name }: Pick<NamedAbility, 'name'>, { nowMs }: World): boolean {
  return (actor.readyAtMs.get(name) ?? 0) <= nowMs
}

/** Whether the ability is ready, and `enemy` is in its range and in sight. */
export function canUseOn(
  actor: Actor,
  ability: NamedAbility,
  enemy: Actor | undefined,
  world: World,
): enemy is Actor {
  if (!enemy || !isReady(actor, ability, world)) return false
  const yards = distance(actor.position, enemy.position)
  return (
    yards >= ability.minYards && yards <= ability.maxYards && world.hasSight(actor.position, enemy.position)
  )
}

export function use(actor: Actor, { name, cooldownMs }: NamedAbility, world: World): void {
  actor.readyAtMs.set(name, world.nowMs + cooldownMs)
  world.report(actor, { type: 'ability', ability: name })
}
