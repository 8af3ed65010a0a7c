import type { Level, NavMesh } from '../../../../runtime/navigation/index.ts'
import type { Vec3 } from '../../../../space/index.ts'
import type { SeenActor } from '../../../trace/index.ts'
import { WayBack } from '../../way-back.ts'
import type { Step } from '../step.ts'
import type { Diagnosis, Episode, Episodes, Moment } from './episodes.ts'
import type { Terrain } from './terrain.ts'

const LOOK_EVERY_MS = 250

const DOWN_A_SLOPE: Diagnosis = {
  code: 'no-way-back',
  complaint: 'is feared down a slope, with no way back,',
  remedy:
    'Fear paths on steeper ground than its victim can climb. Give the foot of the slope a way out, or fence its top.',
  isFault: false,
}

interface Flight {
  readonly home: Vec3
  topYards: number
  /** The last at which it was near that height. */
  high: Moment
  lookedAtMs: number
  lost: { readonly episode: Episode; readonly fromMs: number } | undefined
}

/**
 * Finds the fears that take a victim down a slope that fear's navmesh allows and a player cannot climb. As in the
 * audit, the victim is the agent that climbs worst.
 */
export class SlopeDetector {
  readonly #terrain: Terrain
  readonly #episodes: Episodes
  /** Undefined where no victim climbs worse than fear does. */
  readonly #victim: NavMesh | undefined
  #flight: Flight | undefined

  constructor(terrain: Terrain, agent: string, episodes: Episodes) {
    this.#terrain = terrain
    this.#episodes = episodes
    this.#victim = terrain.navmesh.data.player ? terrain.navmesh : worseClimberThan(agent, terrain.level)
  }

  restart(): void {
    this.#flight = undefined
  }

  observe({ kind, state }: SeenActor, { from, to, fromMs, toMs }: Step): void {
    if (!this.#victim || (kind !== 'bot' && kind !== 'player')) return
    // A stun in mid-fear does not end it.
    const isFeared = state.control === 'fear' || state.caster !== undefined
    if (isFeared)
      this.#flight ??= {
        home: from,
        topYards: from[1],
        high: { atMs: fromMs, position: from },
        lookedAtMs: fromMs,
        lost: undefined,
      }
    const flight = this.#flight
    if (!flight) return
    const { level, navmesh, climbYards } = this.#terrain
    flight.topYards = Math.max(flight.topYards, to[1])
    if (flight.topYards - to[1] <= climbYards) flight.high = { atMs: toMs, position: to }
    if (!isFeared) this.#flight = undefined
    else if (toMs - flight.lookedAtMs < LOOK_EVERY_MS) return
    flight.lookedAtMs = toMs

    const { home, topYards, high, lost } = flight
    if (!WayBack.of(level.collision, navmesh, this.#victim).isLost(home, topYards, to)) {
      // The fear itself has brought it up again.
      if (lost) this.#episodes.withdraw(lost.episode, lost.fromMs)
      flight.lost = undefined
    } else if (!lost && !this.#episodes.hasSince('no-way-back', high.atMs))
      flight.lost = { episode: this.#episodes.open(DOWN_A_SLOPE, high, toMs), fromMs: high.atMs }
  }
}

function worseClimberThan(agent: string, { markup: { agents }, navmeshes }: Level): NavMesh | undefined {
  const own = agents.find(({ id }) => id === agent) ?? agents[0]!
  const worst = agents.reduce((low, each) => (each.slopeDegrees! < low.slopeDegrees! ? each : low), own)
  return worst === own ? undefined : navmeshes.get(worst.id)
}
