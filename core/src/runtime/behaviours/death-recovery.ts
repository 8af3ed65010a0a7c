import { relocate, revive } from '../crowd/index.ts'
import { isBot, type Behaviour } from './behaviour.ts'
import { hasReached } from './spots.ts'

/** Releases a dead bot at its graveyard, runs it to its corpse, and revives it there. */
export const deathRecovery: Behaviour = {
  name: 'deathRecovery',
  isForTheDead: true,
  cue: 'hurt',
  suits: (actor) => isBot(actor) && actor.errands.graveyard !== undefined,
  begin(actor, world) {
    const { releaseMs, revivedPercent } = world.tuning.behaviours.deathRecovery

    return () => {
      const { position, diedAtMs } = actor.corpse!
      if (actor.life === 'dead') {
        if (world.nowMs < diedAtMs + releaseMs) return undefined
        actor.change({ life: 'ghost' })
        world.report(actor, { type: 'release' })
        relocate(world, actor, actor.errands.graveyard!, 'relocation')
      }
      if (!hasReached(actor, position, world))
        return { goal: { kind: 'point', point: position }, reason: 'to its corpse' }
      revive(world, actor, revivedPercent)
      return undefined
    }
  },
}
