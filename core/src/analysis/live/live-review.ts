import { DroverError, type Problem } from '../../problems/index.ts'
import { gameLine } from '../../runtime/events/index.ts'
import type { RecordBatch } from '../../runtime/live/index.ts'
import type { Level } from '../../runtime/navigation/index.ts'
import { TraceRing } from '../../runtime/recorder/index.ts'
import type { Tuning } from '../../runtime/tuning/index.ts'
import type { Footage } from '../replay/index.ts'
import { TraceReader, type Entry } from '../review/index.ts'
import { Film } from './film.ts'
import { RollingJudge, type LiveVerdict } from './rolling-judge.ts'

const KEPT = { keepMs: 600_000, mostBytes: 64_000_000 }
/** Some 15,000 actors. It is measured again whenever a quarter as much has come. */
const MOST_PRESENT_CHARACTERS = 8_000_000

const TOO_MUCH: Problem = {
  code: 'recording-too-large',
  severity: 'error',
  message: 'The game has more actors, hazards and doors at once than the link can follow.',
  remedy: 'Record the removal of each actor that leaves, and start the game again.',
}

/** All that is made of a running game's records, in bounded memory: a verdict, footage, and a trace to keep. */
export class LiveReview {
  #run: GameRun | undefined

  /** It changes when the game starts again. */
  get run(): string | undefined {
    return this.#run?.id
  }

  /** Why the verdict on this run cannot be trusted, or is not whole. */
  get fault(): Problem | undefined {
    return this.#run?.fault ?? this.#run?.judge.misfit
  }

  /** Without a level, the records are only kept. Another level or tuning counts from these records on. */
  hear(batches: readonly RecordBatch[], level: Level | undefined, tuning: Tuning): void {
    for (const { text, opensRun } of batches) {
      if (opensRun !== undefined && opensRun !== this.run) this.#run = new GameRun(opensRun)
      else if (opensRun !== undefined) this.#run!.bridgeGap()
      this.#run?.hear(text, level, tuning)
    }
  }

  verdict(): LiveVerdict | undefined {
    return this.#run?.judge.verdict()
  }

  footage(): Footage | undefined {
    return this.#run?.film?.footage()
  }

  /** The last ten minutes as a trace, in pieces. */
  kept(): string[] {
    return this.#run?.ring.pieces() ?? []
  }
}

class GameRun {
  readonly id: string
  readonly ring = new TraceRing(KEPT)
  readonly judge = new RollingJudge()
  film: Film | undefined
  fault: Problem | undefined
  #level: Level | undefined
  #unmeasured = 0

  constructor(id: string) {
    this.id = id
  }

  /** Nobody is known to have been anywhere meanwhile, so all leave, and come back with the records that follow. */
  bridgeGap(): void {
    const { actorIds, nowMs: atMs } = this.ring.present
    for (const actor of actorIds) this.#hearLine(gameLine({ type: 'remove', atMs, actor }))
    this.judge.noteGap()
  }

  hear(text: string, level: Level | undefined, tuning: Tuning): void {
    const present = (): Entry[] => entriesIn(this.ring.present.opening().join(''))
    if (this.fault === TOO_MUCH) return
    if (!isSameLevel(level, this.#level)) {
      this.#level = level
      this.film = undefined
    }
    if (this.#level && (!this.film || this.film.isWornOut)) this.film = new Film(this.#level, present())
    this.judge.keepUp(this.#level, tuning, present)
    for (const line of text.split('\n')) this.#hearLine(`${line}\n`)

    this.#unmeasured += text.length
    if (this.#unmeasured < MOST_PRESENT_CHARACTERS / 4) return
    this.#unmeasured = 0
    if (this.ring.present.characters > MOST_PRESENT_CHARACTERS) this.fault = TOO_MUCH
  }

  /** A bad line is left out of everything, so that what is kept can be opened. */
  #hearLine(line: string): void {
    try {
      for (const entry of entriesIn(line)) {
        this.judge.take(entry)
        this.film?.take(entry)
        this.ring.add(entry, line)
      }
    } catch (error) {
      if (!(error instanceof DroverError)) throw error
      const { code, message, remedy } = error.problems[0]!
      this.fault ??= { code, severity: 'error', message: `A record was left out. ${message}`, remedy }
    }
  }
}

/** It throws a `DroverError` at a bad line. */
function entriesIn(lines: string): Entry[] {
  const entries: Entry[] = []
  const reader = new TraceReader(undefined, 0, (entry) => entries.push(entry))
  reader.read(lines)
  reader.requireWhole()
  return entries
}

/** A pipeline assembles a level anew for each use, from parts that it keeps until they change. */
const isSameLevel = (a: Level | undefined, b: Level | undefined): boolean =>
  a === b ||
  (a?.navmesh === b?.navmesh &&
    a?.collision === b?.collision &&
    JSON.stringify(a?.markup) === JSON.stringify(b?.markup))
