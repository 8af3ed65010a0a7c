import type { Tuning } from '../../../runtime/tuning/index.ts'
import type { MetricName } from '../../../simulation/scenario/index.ts'
import { changesBetween } from '../balance.ts'
import type { Occasion, Trial } from '../trials.ts'
import { candidateOf, compareMerits, meritOf, type Candidate } from './candidates.ts'
import type { Point, Space } from './space.ts'

/** A space can be all but used up, or ruled out. After this many useless proposals in a row, a round goes without. */
const MOST_MISSES = 200

export interface Entry {
  readonly point: Point
  readonly tuning: Tuning
  readonly candidate: Candidate
  readonly merit: readonly number[]
}

export interface Judging {
  readonly improve: MetricName
  readonly seeds: number
  readonly occasions: readonly Occasion[]
  /** For each tuning, a trial for each of `occasions`. */
  readonly play: (tunings: readonly Tuning[]) => Promise<Trial[][]>
}

/** The candidates tried so far, the start among them. */
export class Field {
  readonly start: Entry
  readonly #space: Space
  readonly #judging: Judging
  readonly #startTrials: readonly Trial[]
  readonly #entries: Entry[]
  readonly #seen: Set<string>

  constructor(space: Space, judging: Judging, start: Tuning, startTrials: readonly Trial[]) {
    this.#space = space
    this.#judging = judging
    this.#startTrials = startTrials
    this.start = this.#entryOf(
      space.dials.map(({ value }) => value),
      start,
      startTrials,
    )
    this.#entries = [this.start]
    this.#seen = new Set([this.start.point.join()])
  }

  /** Of equals, the smaller edit comes first. */
  get bestFirst(): readonly Entry[] {
    return this.#entries
  }

  /** The start is not counted. */
  get tried(): number {
    return this.#entries.length - 1
  }

  /** Runs up to `most` of the proposals, leaving out repeats and what the rules forbid. Gives how many it ran. */
  async add(proposals: Iterable<Point>, most: number): Promise<number> {
    const fresh = this.#takeFresh(proposals, most)
    const trials = await this.#judging.play(fresh.map(({ tuning }) => tuning))
    this.#entries.push(
      ...fresh.map(({ point, tuning }, index) => this.#entryOf(point, tuning, trials[index]!)),
    )
    const sizeOf = ({ point }: Entry): number => this.#space.editSize(point)
    this.#entries.sort((a, b) => compareMerits(a.merit, b.merit) || sizeOf(a) - sizeOf(b))
    return fresh.length
  }

  #takeFresh(proposals: Iterable<Point>, most: number): Pick<Entry, 'point' | 'tuning'>[] {
    const fresh: Pick<Entry, 'point' | 'tuning'>[] = []
    let misses = 0
    for (const point of proposals) {
      if (fresh.length >= most || misses >= MOST_MISSES) break
      const tuning = this.#seen.has(point.join()) ? undefined : this.#space.tuningAt(point)
      this.#seen.add(point.join())
      if (tuning) fresh.push({ point, tuning })
      misses = tuning ? 0 : misses + 1
    }
    return fresh
  }

  #entryOf(point: Point, tuning: Tuning, own: readonly Trial[]): Entry {
    const { occasions, seeds, improve } = this.#judging
    const changes = changesBetween(this.#startTrials, own, occasions, seeds)
    const candidate = candidateOf(this.#space.valuesAt(point), tuning, changes, improve)
    return { point, tuning, candidate, merit: meritOf(candidate, improve, seeds) }
  }
}
