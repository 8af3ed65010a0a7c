import type { MetricSettings } from '../../../runtime/tuning/index.ts'
import { distance, groundDistance, type Vec3 } from '../../../space/index.ts'
import type { Scene, SeenActor } from '../../trace/index.ts'
import { hasNeighbour } from './neighbours.ts'
import type { Step } from './step.ts'

export interface StuckSpell {
  /** When it last got nearer. */
  readonly fromMs: number
  untilMs: number
  /** The time within the spell for which it had somewhere to go and was free to. */
  forMs: number
  /** These three: at its end. */
  position: Vec3
  source: string | undefined
  isAtObstacle: boolean
}

/** Getting nearer means gaining this much along the path or, for the very slow, this share of what speed allows. */
const NEARER = { yards: 0.5, share: 0.25 }
/** To lose this much in one step is to be pulled or thrown, which is a fresh start and no debt to walk off. */
const THROWN_YARDS = 1
/** Where any way counts as headway, one that is stuck must get this far, since it may well shuffle about. */
const FREED_YARDS = 1.5
const AT_OBSTACLE_YARDS = 1
/** One that waits this near another is in a queue, and is given this many times as long. */
const QUEUE = { yards: 2, patience: 5 }
/** Games stop this far short of a goal, and farther when others have got there first. */
const ARRIVED = { yards: 1.5, upDownYards: 3, inThrongYards: 5 }

/**
 * Finds the spells in which an actor has a path, is free to walk it, and gets no nearer its end. Headway is counted along
 * each path in turn, so a long way round is not stuck, and neither is a chase that never catches up. Where only a goal
 * is known, any way may be the way there, so all that takes the actor from where it stood is headway.
 */
export class StuckDetector {
  readonly #stuckMs: number
  readonly #ended: StuckSpell[] = []
  #path: readonly Vec3[] = []
  #nextWaypoint = 0
  /** Since it last got nearer. */
  #gainedYards = 0
  #stood: Vec3 | undefined
  #spell: StuckSpell | undefined
  /** Of that spell. It is settled once the spell has lasted `stuckMs`. */
  #limitMs = Infinity

  constructor({ stuckMs }: MetricSettings) {
    this.#stuckMs = stuckMs
  }

  get spells(): readonly StuckSpell[] {
    return this.#spell && this.#spell.forMs >= this.#limitMs ? [...this.#ended, this.#spell] : this.#ended
  }

  observe(actor: SeenActor, step: Step, scene: Scene): void {
    const { position, path, nextWaypoint, state, goal } = actor
    const { fromMs, toMs: nowMs } = step
    const gainedYards = this.#gainOf(actor, step)
    this.#gainedYards = goal
      ? distance((this.#stood ??= step.from), position)
      : this.#gainedYards + gainedYards
    this.#path = path
    this.#nextWaypoint = nextWaypoint
    // It was not standing while it was silent, after all.
    if (this.#spell && step.isGap && step.isCut && !step.by)
      this.#spell.forMs -= step.spanMs - (nowMs - fromMs)
    if (step.isCut && !actor.isInCrowd) this.#endSpell()
    const isBound = goal ? !isNear(position, goal, ARRIVED.yards) : nextWaypoint < path.length
    // A gap may be the whole game standing still.
    if (
      !isBound ||
      step.isGap ||
      state.control ||
      state.condition === 'casting' ||
      state.condition === 'dead'
    ) {
      // A request that is dropped and made again must not hide a jam, so only a long rest ends a spell.
      if (this.#spell && nowMs - this.#spell.untilMs >= this.#stuckMs) this.#endSpell()
      return
    }
    const speed = state.speedYardsPerSecond || Infinity
    const enoughYards = Math.min(NEARER.yards, (NEARER.share * speed * this.#stuckMs) / 1000)
    const isJammed = goal !== undefined && this.#spell !== undefined && this.#spell.forMs >= this.#limitMs
    if (this.#gainedYards >= (isJammed ? FREED_YARDS : enoughYards) || gainedYards < -THROWN_YARDS) {
      this.#endSpell()
      return
    }
    const spell = (this.#spell ??= {
      fromMs,
      untilMs: fromMs,
      forMs: 0,
      position,
      source: undefined,
      isAtObstacle: false,
    })
    spell.untilMs = nowMs
    spell.forMs += nowMs - fromMs
    spell.position = position
    spell.source = state.source
    spell.isAtObstacle ||= scene.obstacles.some(
      ({ centre, radiusYards }) => groundDistance(centre, position) < radiusYards + AT_OBSTACLE_YARDS,
    )
    if (spell.forMs < this.#stuckMs || this.#limitMs < Infinity) return
    const isQueueing = !spell.isAtObstacle && isInQueue(actor, scene)
    if (isQueueing && goal && isNear(position, goal, ARRIVED.inThrongYards)) this.#endSpell()
    else this.#limitMs = this.#stuckMs * (isQueueing ? QUEUE.patience : 1)
  }

  /** The actor has left the world. */
  restart(): void {
    this.#endSpell()
    this.#path = []
  }

  #endSpell(): void {
    if (this.#spell && this.#spell.forMs >= this.#limitMs) this.#ended.push(this.#spell)
    this.#spell = undefined
    this.#limitMs = Infinity
    this.#gainedYards = 0
    this.#stood = undefined
  }

  #gainOf({ path, nextWaypoint }: SeenActor, { from: lastPosition, to: position }: Step): number {
    // The step that ends a path comes with no path, and all of it is headway.
    if (path.length === 0) return this.#path.length > 0 ? distance(lastPosition, position) : 0
    const first = path === this.#path ? this.#nextWaypoint : 1
    if (first >= path.length) return 0
    const next = Math.min(nextWaypoint, path.length - 1)
    let yards = distance(lastPosition, path[first]!) - distance(position, path[next]!)
    for (let index = first; index < next; index++) yards += distance(path[index]!, path[index + 1]!)
    return yards
  }
}

const isNear = (position: Vec3, goal: Vec3, yards: number): boolean =>
  groundDistance(position, goal) <= yards && Math.abs(position[1] - goal[1]) <= ARRIVED.upDownYards

/** In our own crowd only bots and summons wait for others. In a game's, anyone may. */
function isInQueue(actor: SeenActor, scene: Scene): boolean {
  if (!actor.isInCrowd) return hasNeighbour(actor, scene, QUEUE.yards)
  const waits = actor.kind === 'bot' || actor.kind === 'summon'
  return waits && hasNeighbour(actor, scene, QUEUE.yards, ({ kind }) => kind !== 'npc')
}
