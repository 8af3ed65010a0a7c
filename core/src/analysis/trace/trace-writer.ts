import { Hasher } from '../../random/index.ts'
import type { CrowdEvent, CrowdEventOf } from '../../runtime/events/index.ts'
import { roundWorld, type Vec3, type World } from '../../space/index.ts'

/** One line of a trace: an event with its positions rounded, less what is false, undefined, or only for playback. */
export type TraceRecord = Exclude<CrowdEvent, { type: 'state' | 'path' | 'turn' | 'tick' }>

const whenSet = (flag: boolean): true | undefined => flag || undefined
const rounded = (yards: number | undefined): number | undefined =>
  yards && Math.round(yards * 10_000) / 10_000

/** Turns a run's events into JSON Lines, and hashes them as they pass so that the text need not be kept. */
export class TraceWriter {
  readonly #hasher = new Hasher()
  readonly #shown: (point: Vec3) => Vec3
  #lines: string[] = []

  constructor(world: World) {
    this.#shown = (point) => roundWorld(world, point)
  }

  /** Of all the text taken so far. */
  get hash(): string {
    return this.#hasher.hex()
  }

  hear(event: CrowdEvent): void {
    const record = this.#recordOf(event)
    if (record) this.#lines.push(`${JSON.stringify(record)}\n`)
  }

  /** The whole lines written since the last call. */
  takeText(): string {
    const text = this.#lines.join('')
    this.#lines = []
    this.#hasher.add(text)
    return text
  }

  #recordOf(event: CrowdEvent): object | undefined {
    switch (event.type) {
      case 'state':
      case 'path':
      case 'turn':
      case 'tick':
        return undefined
      case 'spawn':
      case 'position': {
        const { type, atMs, actor, position } = event
        return {
          type,
          atMs,
          actor,
          position: this.#shown(position),
          by: 'by' in event ? event.by : undefined,
        }
      }
      case 'hazard':
      case 'obstacle':
      case 'shout':
        return { ...event, position: this.#shown(event.position) }
      case 'request':
        return this.#requestOf(event)
      case 'flee':
        return this.#fleeOf(event)
      case 'aura':
        return { ...event, cower: whenSet(event.cower) }
      default:
        return event
    }
  }

  #requestOf(event: CrowdEventOf<'request'>): object {
    const { goal } = event
    return {
      ...event,
      goal: goal.kind === 'point' ? { kind: 'point', point: this.#shown(goal.point) } : goal,
      hold: whenSet(event.hold),
      sprint: whenSet(event.sprint),
      force: whenSet(event.force),
      direct: whenSet(event.direct),
      isBlockedByForce: undefined,
    }
  }

  #fleeOf(event: CrowdEventOf<'flee'>): object {
    return {
      ...event,
      casterYards: undefined,
      from: this.#shown(event.from),
      drawnYards: rounded(event.drawnYards),
      candidate: this.#shown(event.candidate),
      goal: event.goal && this.#shown(event.goal),
      pathYards: rounded(event.pathYards),
    }
  }
}
