import { distance } from '../../space/index.ts'
import type { Actor } from '../crowd/index.ts'
import { holdAt, isBot, type Behaviour } from './behaviour.ts'
import { hasReached } from './spots.ts'

/** Out of combat, walks to the nearest enemy's corpse that nobody has looted. It holds until it has seen that it is there. */
export const loot: Behaviour = {
  name: 'loot',
  cue: 'corpse',
  suits: isBot,
  begin(actor, world) {
    const yardsTo = ({ corpse }: Actor): number => distance(actor.position, corpse!.position)
    const isLoot = (dead: Actor): boolean =>
      dead.team !== actor.team &&
      !dead.corpse!.isLooted &&
      yardsTo(dead) <= world.tuning.behaviours.loot.rangeYards

    return ({ target }) => {
      if (target || world.corpses.size === 0) return undefined
      for (const { id, corpse } of [...world.corpses]
        .filter(isLoot)
        .sort((a, b) => yardsTo(a) - yardsTo(b))) {
        if (!hasReached(actor, corpse!.position, world)) return holdAt(corpse!.position, `to loot ${id}`)
        corpse!.isLooted = true
        world.report(actor, { type: 'errand', done: 'loot' })
      }
      return undefined
    }
  },
}
