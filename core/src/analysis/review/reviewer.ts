import { suggestName, type Problem } from '../../problems/index.ts'
import type { Level } from '../../runtime/navigation/index.ts'
import type { Tuning } from '../../runtime/tuning/index.ts'
import { Judge } from '../judge/index.ts'
import type { Metrics, MovementProblem } from '../trace/index.ts'
import { findMisfit } from './misfit.ts'
import { findNotChecked, type NotChecked } from './not-checked.ts'
import { quoted, type Entry } from './records.ts'
import { Replay, type Listen } from './replay.ts'
import { TraceReader } from './trace-reader.ts'

/** The verdict on a recording, as plain data. Its times are on the recording's own clock. */
export interface Review {
  readonly actors: number
  readonly startMs: number
  readonly durationMs: number
  readonly metrics: Metrics
  /** Earliest first. */
  readonly problems: readonly MovementProblem[]
  /** These have not passed. */
  readonly notChecked: readonly NotChecked[]
  /** About the recording itself. */
  readonly warnings: readonly Problem[]
}

/** Puts a recording before the judge of every run, as it comes. It keeps none of it. */
export class Reviewer {
  readonly #level: Level
  readonly #replay: Replay
  readonly #lines = new TraceReader(undefined, 0, (entry) => this.take(entry))
  #judge!: Judge

  constructor(level: Level, tuning: Tuning, listen?: Listen) {
    const judging: Listen = (scene) => {
      const judge = (this.#judge = new Judge(level, tuning, scene))
      return (event) => judge.hear(event)
    }
    this.#level = level
    this.#replay = new Replay(level, listen ? [judging, listen] : [judging])
  }

  /** A position that is older than its actor's last is dropped. */
  take(entry: Entry): void {
    this.#replay.take(entry)
  }

  /** Takes whole lines of a trace. It throws a `DroverError` at a bad one. */
  pushLines(text: string): void {
    this.#lines.read(text.endsWith('\n') ? text : `${text}\n`)
    this.#lines.requireWhole()
  }

  /** Of all that it has taken so far. */
  review(): Review {
    const { scene, startMs = 0, nowMs, data } = this.#replay
    const { metrics, problems } = this.#judge.verdicts()
    return {
      actors: scene.actors.length,
      startMs,
      durationMs: Math.max(0, Math.round((nowMs - startMs) * 1000) / 1000),
      metrics,
      problems,
      notChecked: findNotChecked(data, this.#judge.paces, this.#level),
      warnings: this.#unknownAgents(),
    }
  }

  /** Whether the positions and times suit the level at all. Where they do not, this tries some hundreds of readings. */
  misfit(): Problem | undefined {
    return findMisfit(this.#replay.probes, this.#level)
  }

  #unknownAgents(): Problem[] {
    const known = [...this.#level.navmeshes.keys()]
    const unknown = this.#replay.scene.actors.find(({ agent }) => agent !== '' && !known.includes(agent))
    if (!unknown) return []
    const message = `The project has no agent ${quoted(unknown.agent)}, so ${quoted(unknown.id)} was judged as "${known[0]!}".`
    return [
      { code: 'unknown-agent', severity: 'warning', message, remedy: suggestName(unknown.agent, known) },
    ]
  }
}
