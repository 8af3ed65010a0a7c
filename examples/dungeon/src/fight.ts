// The game's rules. The crowd decides where everyone goes; the game decides what that costs them.
import type { Vec3 } from '@drover/core'
import type { Crowd, CrowdActor, CrowdEventOf } from '@drover/core/crowd'

const ROUND_SECONDS = 16
const FIRE = { radiusYards: 4, durationMs: 6000 }

const yardsBetween = (a: Vec3, b: Vec3): number => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2])

/** In each round the boss shouts, and later lights fires under the player and the healer. */
export function startFight(crowd: Crowd, boss: CrowdActor): void {
  let seconds = 0
  let fires: CrowdEventOf<'hazard'>[] = []
  const hurt = ({ id }: CrowdActor, percent: number): void =>
    crowd.apply({ type: 'damage', target: id, percent })

  function playSecond(): void {
    const party = crowd.actors.filter(({ team, life }) => team !== boss.team && life === 'alive')
    fires = fires.filter(({ untilMs }) => untilMs > crowd.nowMs)
    for (const member of party) {
      if (member.target === boss.id && !member.control) hurt(boss, 0.7)
      if (fires.some(({ position }) => yardsBetween(position, member.position) < FIRE.radiusYards))
        hurt(member, 20)
    }
    if (!boss.target) return

    const beat = ++seconds % ROUND_SECONDS
    if (beat === 3) crowd.apply({ type: 'shout', caster: boss.id, radiusYards: 20, durationMs: 6000 })
    if (beat === 11 || beat === 14)
      for (const under of ['you', 'priest']) crowd.apply({ type: 'hazard', under, ...FIRE })
  }

  crowd.listen((fire) => fires.push(fire), ['hazard'])
  crowd.listen(({ atMs }) => atMs % 1000 === 0 && playSecond(), ['tick'])
}
