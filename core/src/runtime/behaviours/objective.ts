import { holdAt, isBot, type Behaviour } from './behaviour.ts'
import { hasReached } from './spots.ts'

/** Fetches the flag and carries it to the base, over and over, in combat or not. It holds until it has seen that it is there. */
export const objective: Behaviour = {
  name: 'objective',
  suits: (actor) => isBot(actor) && actor.errands.objective !== undefined,
  begin(actor, world) {
    const errand = actor.errands.objective!
    return () => {
      if (hasReached(actor, errand.isCarrying ? errand.base : errand.flag, world)) {
        world.report(actor, { type: 'errand', done: errand.isCarrying ? 'capture' : 'flag' })
        errand.isCarrying = !errand.isCarrying
      }
      return errand.isCarrying ? holdAt(errand.base, 'carrying the flag') : holdAt(errand.flag, 'to the flag')
    }
  },
}
