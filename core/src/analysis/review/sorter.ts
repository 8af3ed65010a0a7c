import { DroverError } from '../../problems/index.ts'
import type { Vec3 } from '../../space/index.ts'
import type { Entry, Facts, Sample } from './records.ts'

/** A row is its time, its position, and the index of what it shares with others. */
const ROW = 5
const BLOCK_ROWS = 1 << 16
/** With the two lists that a sort needs. */
const ROW_BYTES = 8 * ROW + 20
const OBJECT_BYTES = 300
const GOAL_BYTES = 12
/** Enough for an hour and a half of 100 actors at 20 samples a second. */
const MOST_BYTES = 700e6

/** At one time in a crowd's trace, steps end a tick, and all else belongs to the next. */
const RANKS: Partial<Record<Entry['type'], number>> = { position: -2, tick: -1 }

const isAlike = (a: Sample, b: Sample): boolean =>
  a.by === b.by &&
  a.nextWaypoint === b.nextWaypoint &&
  a.facts?.source === b.facts?.source &&
  a.facts?.control === b.facts?.control &&
  a.facts?.inHazard === b.facts?.inHazard &&
  a.facts?.kind === b.facts?.kind &&
  a.facts?.agent === b.facts?.agent &&
  (a.facts?.goal && true) === (b.facts?.goal && true)

/** How many of an actor's samples are looked through for one to share. */
const MOST_SHARED = 32

/** Holds the entries of a file whose rows are out of order, in little room, to give them back in order of time. */
export class Sorter {
  readonly #file: string
  readonly #blocks: Float64Array[] = []
  /** Each goal as an offset from its position, which 32 bits hold well enough. */
  readonly #goals: Float32Array[] = []
  readonly #shared: Entry[] = []
  readonly #sharedByActor = new Map<string, number[]>()
  #count = 0
  #bytes = 0
  #hasTicks = false

  constructor(file: string) {
    this.#file = file
  }

  add(entry: Entry): void {
    const [index, row] = [Math.floor(this.#count / BLOCK_ROWS), this.#count++ % BLOCK_ROWS]
    const block = (this.#blocks[index] ??= new Float64Array(ROW * BLOCK_ROWS))
    block[ROW * row] = entry.atMs
    block[ROW * row + 4] = this.#indexOfShared(entry)
    this.#hasTicks ||= entry.type === 'tick'
    this.#bytes += ROW_BYTES
    if (entry.type === 'position') {
      const { position, facts } = entry
      block.set(position, ROW * row + 1)
      if (facts?.goal) {
        const offset = facts.goal.map((value, axis) => value - position[axis]!)
        ;(this.#goals[index] ??= new Float32Array(3 * BLOCK_ROWS)).set(offset, 3 * row)
        this.#bytes += GOAL_BYTES
      }
    }
    if (this.#bytes <= MOST_BYTES) return
    throw new DroverError({
      code: 'recording-too-large',
      file: this.#file,
      message: `This recording's rows are out of order, and there are too many to sort in ${MOST_BYTES / 1e6} MB.`,
      remedy: 'Sort it by time, or split it.',
    })
  }

  get count(): number {
    return this.#count
  }

  *sorted(): Generator<Entry> {
    const rankOf = (row: number): number =>
      this.#hasTicks ? (RANKS[this.#shared[this.#at(row, 4)]!.type] ?? 0) : 0
    const order = Uint32Array.from({ length: this.#count }, (_, row) => row)
    order.sort((a, b) => this.#at(a, 0) - this.#at(b, 0) || rankOf(a) - rankOf(b) || a - b)
    for (const row of order) {
      const entry = this.#shared[this.#at(row, 4)]!
      if (entry.type !== 'position') yield entry
      else {
        const { type, actor, by, nextWaypoint, facts } = entry
        const position: Vec3 = [this.#at(row, 1), this.#at(row, 2), this.#at(row, 3)]
        yield {
          type,
          atMs: this.#at(row, 0),
          actor,
          position,
          by,
          nextWaypoint,
          facts: this.#withGoal(facts, row, position),
        }
      }
    }
  }

  #at(row: number, field: number): number {
    return this.#blocks[Math.floor(row / BLOCK_ROWS)]![ROW * (row % BLOCK_ROWS) + field]!
  }

  #withGoal(facts: Facts | undefined, row: number, [x, y, z]: Vec3): Facts | undefined {
    if (!facts?.goal) return facts
    const [goals, at] = [this.#goals[Math.floor(row / BLOCK_ROWS)]!, 3 * (row % BLOCK_ROWS)]
    return { ...facts, goal: [x + goals[at]!, y + goals[at + 1]!, z + goals[at + 2]!] }
  }

  #indexOfShared(entry: Entry): number {
    if (entry.type === 'position') {
      let recent = this.#sharedByActor.get(entry.actor)
      if (!recent) this.#sharedByActor.set(entry.actor, (recent = []))
      const known = recent.findLast((index) => isAlike(this.#shared[index] as Sample, entry))
      if (known !== undefined) return known
      if (recent.push(this.#shared.length) > MOST_SHARED) recent.shift()
    }
    this.#bytes += OBJECT_BYTES * (entry.type === 'path' ? 1 + entry.waypoints.length / 4 : 1)
    return this.#shared.push(entry) - 1
  }
}
