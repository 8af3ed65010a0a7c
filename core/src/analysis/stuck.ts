import { distance, type Vec3 } from '../space/index.ts'
import type { ActorMetrics } from '../trace/index.ts'
import type { MetricSettings } from '../tuning/index.ts'

/** One actor over one short span of time. */
export interface Headway {
  readonly fromMs: number
  readonly untilMs: number
  /** At its end. */
  readonly position: Vec3
  /** The same list for as long as it follows the same path. */
  readonly path: readonly Vec3[]
  readonly nextWaypoint: number
  /** 0 while something holds it, or fear has it. */
  readonly speedYardsPerSecond: number
}

/** Getting nearer means gaining this much along the path or, for the very slow, this share of what speed allows. */
const NEARER = { yards: 0.5, share: 0.25 }

/**
 * Finds the spells in which an actor has a path, is free to walk it, and gets no nearer its end. Headway is counted along
 * each path in turn, so a long way round is not stuck, and neither is a chase that never catches up.
 */
export class StuckDetector {
  readonly #stuckMs: number
  readonly #ended: ActorMetrics['stuck'][number][] = []
  #last: Pick<Headway, 'position' | 'path' | 'nextWaypoint'>
  /** Since it last got nearer. */
  #gainedYards = 0
  #spell: { fromMs: number; untilMs: number; forMs: number } | undefined

  constructor(position: Vec3, { stuckMs }: MetricSettings) {
    this.#stuckMs = stuckMs
    this.#last = { position, path: [], nextWaypoint: 0 }
  }

  get spells(): ActorMetrics['stuck'] {
    const open = this.#spell
    return open && open.forMs >= this.#stuckMs ? [...this.#ended, { ...open }] : this.#ended
  }

  observe(now: Headway): void {
    const { fromMs, untilMs, path, nextWaypoint, speedYardsPerSecond } = now
    this.#gainedYards += this.#gainTo(now)
    this.#last = now
    if (nextWaypoint >= path.length || speedYardsPerSecond === 0) {
      // A request that is dropped and made again must not hide a jam, so only a long rest ends a spell.
      if (this.#spell && untilMs - this.#spell.untilMs >= this.#stuckMs) this.#endSpell()
      return
    }
    const enoughYards = Math.min(NEARER.yards, (NEARER.share * speedYardsPerSecond * this.#stuckMs) / 1000)
    if (this.#gainedYards >= enoughYards) {
      this.#endSpell()
      return
    }
    this.#spell ??= { fromMs, untilMs, forMs: 0 }
    this.#spell.untilMs = untilMs
    this.#spell.forMs += untilMs - fromMs
  }

  #endSpell(): void {
    if (this.#spell && this.#spell.forMs >= this.#stuckMs) this.#ended.push(this.#spell)
    this.#spell = undefined
    this.#gainedYards = 0
  }

  #gainTo({ position, path, nextWaypoint }: Headway): number {
    const last = this.#last
    const first = path === last.path ? last.nextWaypoint : 1
    if (first >= path.length) return 0
    const next = Math.min(nextWaypoint, path.length - 1)
    let yards = distance(last.position, path[first]!) - distance(position, path[next]!)
    for (let index = first; index < next; index++) yards += distance(path[index]!, path[index + 1]!)
    // Being pulled or thrown back is a fresh start, and no debt to walk off.
    return yards < -NEARER.yards * 2 ? Infinity : yards
  }
}
