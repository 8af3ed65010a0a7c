import { isBot, type Behaviour } from './behaviour.ts'

/** Walks behind the leader, in a fan with its other followers, until combat starts. */
export const follow: Behaviour = {
  name: 'follow',
  suits: (actor) => isBot(actor) && actor.leader !== undefined,
  begin(actor, { tuning }) {
    const { distanceYards, spreadDegrees } = tuning.behaviours.follow
    const leader = actor.leader!
    const angleDegrees = 180 + actor.slot * spreadDegrees
    const goal = { kind: 'follow', targetId: leader.id, distanceYards, angleDegrees } as const
    return ({ target }) =>
      target || !leader.isPresent ? undefined : { goal, reason: `following ${leader.id}` }
  },
}
