import { holdAt, isBot, type Behaviour } from './behaviour.ts'
import { hasReached } from './spots.ts'

/** Out of combat, visits each objective in turn, and stays a while at each. */
export const quest: Behaviour = {
  name: 'quest',
  suits: (actor) => isBot(actor) && actor.errands.quest.length > 0,
  begin(actor, world) {
    const objectives = actor.errands.quest
    let doneAtMs: number | undefined

    return ({ target }) => {
      if (target || !objectives[0]) return (doneAtMs = undefined)
      if (hasReached(actor, objectives[0], world))
        doneAtMs ??= world.nowMs + world.tuning.behaviours.quest.pauseMs
      if (doneAtMs !== undefined && world.nowMs >= doneAtMs) {
        world.report(actor, { type: 'errand', done: 'quest' })
        objectives.shift()
        doneAtMs = undefined
      }
      const next = objectives.at(0)
      return next && holdAt(next, 'to a quest objective')
    }
  },
}
