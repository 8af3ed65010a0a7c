import type { Tuning } from '../tuning/index.ts'
import { aggro } from './aggro.ts'
import { isBot, type Behaviour } from './behaviour.ts'
import { classLogic } from './class-logic.ts'
import { combatMovement } from './combat-movement.ts'
import type { Cue } from './cues.ts'
import { deathRecovery } from './death-recovery.ts'
import { dungeonConduct } from './dungeon-conduct.ts'
import { emergency } from './emergency.ts'
import { encounter } from './encounter.ts'
import { follow } from './follow.ts'
import { formation } from './formation.ts'
import { interrupt } from './interrupt.ts'
import { kiting } from './kiting.ts'
import { loot } from './loot.ts'
import { objective } from './objective.ts'
import { obstacleAvoidance } from './obstacle-avoidance.ts'
import { beginOwn } from './own-behaviour.ts'
import { petControl } from './pet-control.ts'
import { positionFinder } from './position-finder.ts'
import { quest } from './quest.ts'
import { queuedActions } from './queued-actions.ts'
import { rolePositioning } from './role-positioning.ts'
import { wander } from './wander.ts'

/** In the order in which they ask within a tick. Of several that share a source, the first with an intent speaks. */
const BEHAVIOURS: readonly Behaviour[] = [
  deathRecovery,
  encounter,
  obstacleAvoidance,
  emergency,
  interrupt,
  aggro,
  classLogic,
  positionFinder,
  rolePositioning,
  kiting,
  petControl,
  dungeonConduct,
  formation,
  combatMovement,
  objective,
  follow,
  queuedActions,
  quest,
  loot,
  wander,
]

/** A behaviour with its settings, which all the actors that run it share. */
export interface TunedBehaviour extends Pick<Behaviour, 'suits' | 'begin'> {
  readonly name: string
  readonly source: string
  readonly intervalMs: number
  readonly cue: Cue
  readonly isForTheDead: boolean
}

/** Those that are switched on. The designer's own come first, so they speak for a source that they share. */
export function tunedBehaviours({ behaviours, ownBehaviours, classes }: Tuning): TunedBehaviour[] {
  const own = Object.entries(ownBehaviours).flatMap(([name, settings]): TunedBehaviour | [] => {
    const { enabled, source, intervalMs, when } = settings
    if (!enabled) return []
    return {
      name,
      source,
      intervalMs,
      cue: 'always',
      isForTheDead: false,
      suits: (actor) =>
        isBot(actor) && !!actor.className && when.classes?.includes(actor.className) !== false,
      begin: (actor, world) => beginOwn(name, settings, actor, world),
    }
  })
  const builtIn = BEHAVIOURS.flatMap((behaviour): TunedBehaviour | [] => {
    const { name, cue = 'always', isForTheDead = false } = behaviour
    const { enabled, source, intervalMs } = behaviours[name]
    if (!enabled) return []
    return {
      name,
      source,
      intervalMs,
      cue,
      isForTheDead,
      suits: (actor, world) =>
        (actor.className ? !classes[actor.className].without.includes(name) : actor.kind === 'summon') &&
        behaviour.suits(actor, world),
      begin: (actor, world) => behaviour.begin(actor, world),
    }
  })
  return [...own, ...builtIn]
}
