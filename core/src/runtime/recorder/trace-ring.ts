import { Present, type RecordHead } from './present.ts'

export interface RingLimits {
  readonly keepMs: number
  readonly mostBytes: number
}

interface Stretch {
  /** As it was before the first line. */
  readonly start: Present
  /** One string once the stretch is over, which takes far less memory. */
  lines: string[]
  characters: number
}

/** A full ring has about this many stretches, and so keeps that share more than it must. */
const STRETCHES = 30

/** The end of a trace, in stretches that each know how things stood at their start, so that any may be the first. */
export class TraceRing {
  readonly present = new Present()
  readonly #limits: RingLimits
  readonly #stretches: Stretch[] = [{ start: new Present(), lines: [], characters: 0 }]
  /** Of the open stretch: when it began, and what it has gained since. */
  #fromMs: number | undefined
  #gained = 0
  #hasTicks = false

  constructor(limits: RingLimits) {
    this.#limits = limits
  }

  add(record: RecordHead, line: string): void {
    const open = this.#stretches.at(-1)!
    open.lines.push(line)
    open.characters += line.length
    this.#gained += line.length
    this.#fromMs ??= record.atMs
    this.present.hear(record, line)
    this.#hasTicks ||= record.type === 'tick'

    const { keepMs, mostBytes } = this.#limits
    const fullness = STRETCHES * Math.max((record.atMs - this.#fromMs) / keepMs, this.#gained / mostBytes)
    // Between ticks where there are any, unless none comes and memory is at stake.
    const mayCut = record.type === 'tick' || !this.#hasTicks || this.#gained > mostBytes / 2
    if (fullness >= 1 && mayCut) this.#cut(open)
  }

  /** A whole trace, in pieces. */
  pieces(): string[] {
    return [...this.#stretches[0]!.start.opening(), ...this.#stretches.flatMap(({ lines }) => lines)]
  }

  #cut(open: Stretch): void {
    const [stretches, { present }, { keepMs, mostBytes }] = [this.#stretches, this, this.#limits]
    open.lines = [open.lines.join('')]
    present.forgetWhatIsOver()
    stretches.push({ start: present.copy(), lines: [], characters: present.characters })
    this.#fromMs = present.nowMs
    this.#gained = 0

    // Room is left for the stretch that now begins.
    let characters = stretches.reduce((sum, each) => sum + each.characters, mostBytes / STRETCHES)
    while (stretches[1] && (characters > mostBytes || stretches[1].start.nowMs <= present.nowMs - keepMs))
      characters -= stretches.shift()!.characters
  }
}
