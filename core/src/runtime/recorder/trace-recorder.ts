import { z } from 'zod'
import { DroverError, figure } from '../../problems/index.ts'
import { checkValue, valueOrThrow } from '../../settings/index.ts'
import type { World } from '../../space/index.ts'
import { gameLine, traceLine, type CrowdEvent, type GameRecord } from '../events/index.ts'
import { checkedRecord } from './check-record.ts'
import type { RecordHead } from './present.ts'
import { TraceRing, type RingLimits } from './trace-ring.ts'

/**
 * How much a recorder keeps. It drops the oldest records when it has more than either allows.
 * @example
 * const recorder = new TraceRecorder({ keepMs: 5 * 60_000 })
 */
export interface TraceRecorderOptions {
  /** A minute by default. */
  readonly keepMs?: number | undefined
  /** 64 MB by default, which is a minute of some 400 actors that all move. */
  readonly mostBytes?: number | undefined
}

/** Tells the present, and then each event. Gives the function that stops it. */
type Feed = (hear: (event: CrowdEvent, world: World) => void) => () => void

interface Listener {
  onLine(line: string): void
  onClear(): void
}

const optionsSchema = z.strictObject({
  keepMs: z.number().min(1000).default(60_000),
  // A string holds little more.
  mostBytes: z.number().min(100_000).max(500_000_000).default(64_000_000),
})

/** Samples that come over a network may be a little out of order. Further back than this, a clock has restarted. */
const MOST_LATE_MS = 5000

/**
 * Keeps the last minute of a game, as a trace that `drover review` and the studio open. A `Crowd` feeds it by itself,
 * and a game with its own mover calls `record`.
 * @example
 * const recorder = new TraceRecorder()
 * crowd.record(recorder)
 * onBugKey(() => save('last-minute.jsonl', recorder.text()))
 */
export class TraceRecorder {
  readonly #limits: RingLimits
  readonly #listeners = new Set<Listener>()
  #ring: TraceRing
  #feed: Feed | undefined
  #stopFeed: (() => void) | undefined

  constructor(options: TraceRecorderOptions = {}) {
    this.#limits = valueOrThrow(checkValue(options, optionsSchema, "a recorder's options"))
    this.#ring = new TraceRing(this.#limits)
  }

  /** Takes down one record. One that is refused throws a `DroverError`, and changes nothing. */
  record(record: GameRecord): void {
    const checked = checkedRecord(record)
    const { nowMs } = this.#ring.present
    if (checked.atMs < nowMs - MOST_LATE_MS) {
      throw new DroverError({
        code: 'clock-went-back',
        message: `A record at ${figure(checked.atMs)} ms came after one at ${figure(nowMs)} ms.`,
        remedy: "Call the recorder's clear() when the game's clock starts again.",
      })
    }
    this.#add(checked, gameLine(checked))
  }

  /** What it has kept, as JSON Lines. They begin with all that was under way by then. It goes on recording. */
  text(): string {
    return this.#ring.pieces().join('')
  }

  /** Forgets the past, as for a new level. A crowd that it records goes on being recorded. */
  clear(): void {
    this.#stopFeed?.()
    this.#ring = new TraceRing(this.#limits)
    for (const listener of this.#listeners) listener.onClear()
    this.#stopFeed = this.#feed?.((event, world) => {
      const line = traceLine(event, world)
      if (line !== undefined) this.#add(event, line)
    })
  }

  /** @internal Starts afresh, on this feed alone. Gives the function that stops it. */
  follow(feed: Feed): () => void {
    this.#feed = feed
    this.clear()
    return () => {
      if (this.#feed !== feed) return
      this.#stopFeed?.()
      this.#feed = undefined
    }
  }

  /** @internal Gives the function that stops it. */
  listen(listener: Listener): () => void {
    this.#listeners.add(listener)
    return () => void this.#listeners.delete(listener)
  }

  /** @internal The first lines of a trace that starts now. */
  opening(): string[] {
    return this.#ring.present.opening()
  }

  #add(record: RecordHead, line: string): void {
    this.#ring.add(record, line)
    for (const listener of this.#listeners) listener.onLine(line)
  }
}
