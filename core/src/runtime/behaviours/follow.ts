import { isBot, keepBy, type Behaviour } from './behaviour.ts'

/** A larger party walks in further rows. */
const ROW_LENGTH = 5

/** Walks behind the leader, in a fan with its other followers, until combat starts. */
export const follow: Behaviour = {
  name: 'follow',
  suits: (actor) => isBot(actor) && actor.leader !== undefined,
  begin(actor, { tuning }) {
    const { distanceYards, spreadDegrees } = tuning.behaviours.follow
    const leader = actor.leader!
    const { rank, partySize: count } = actor
    const row = Math.floor(rank / ROW_LENGTH)
    const slot = (rank % ROW_LENGTH) - (Math.min(ROW_LENGTH, count - row * ROW_LENGTH) - 1) / 2
    const depth = 1 + row / 2
    const intent = keepBy(
      leader,
      distanceYards * depth,
      180 + (slot * spreadDegrees) / depth,
      `following ${leader.id}`,
    )
    return ({ target }) => (target || !leader.isPresent || leader.life !== 'alive' ? undefined : intent)
  },
}
