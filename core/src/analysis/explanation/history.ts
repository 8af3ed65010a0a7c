import { CONTROL_KINDS, type ControlKind } from '../../runtime/status-effects/index.ts'
import { countBefore, type ActorLog, type ActorTrack, type Decision, type Run } from '../trace/index.ts'

export interface Entry<Kind extends Decision = Decision> {
  readonly index: number
  readonly atMs: number
  readonly decision: Kind
}

export type EntryOf<Type> = Entry<Extract<Decision, { type: Type }>>

/** What was decided about one actor, and what came of it. */
export class History {
  readonly run: Run
  readonly actorIndex: number
  readonly track: ActorTrack
  readonly log: ActorLog

  constructor(run: Run, actorIndex: number) {
    this.run = run
    this.actorIndex = actorIndex
    this.track = run.recording.actors[actorIndex]!
    this.log = run.decisions.actors[actorIndex]!
  }

  /** The frame that shows what the tick at this time decided: the next one, while there is one. */
  frameAfter(atMs: number): number {
    return Math.min(Math.floor(atMs / this.run.recording.tickMs) + 1, this.track.presentFrames - 1)
  }

  sourceIn(frame: number): string | undefined {
    return this.run.recording.sources[this.track.sources[frame]!]
  }

  controlIn(frame: number): ControlKind | undefined {
    return CONTROL_KINDS[this.track.controls[frame]!]
  }

  /** The tick from which a column has had the value that it has after this time. */
  sinceMs(column: 'sources' | 'controls', atMs: number): number {
    const values = this.track[column]
    let frame = this.frameAfter(atMs)
    while (frame > 1 && values[frame - 1] === values[frame]) frame--
    return Math.max(0, frame - 1) * this.run.recording.tickMs
  }

  entry(index: number): Entry {
    const { timesMs, decisions } = this.log
    return { index, atMs: timesMs[index]!, decision: this.run.decisions.distinct[decisions[index]!]! }
  }

  /** The entries of one type, in order. Both ends count. */
  between<Type extends Decision['type']>(type: Type, fromMs: number, untilMs: number): EntryOf<Type>[] {
    const entries: Entry[] = []
    const end = countBefore(this.log.timesMs, untilMs + 1)
    for (let index = countBefore(this.log.timesMs, fromMs); index < end; index++)
      if (this.#typeOf(index) === type) entries.push(this.entry(index))
    return entries as EntryOf<Type>[]
  }

  /** The last entry of one type that fits, at or before a time. */
  latest<Type extends Decision['type']>(
    type: Type,
    atMs: number,
    fits: (entry: EntryOf<Type>) => boolean = () => true,
  ): EntryOf<Type> | undefined {
    for (let index = countBefore(this.log.timesMs, atMs + 1) - 1; index >= 0; index--) {
      const entry = this.#typeOf(index) === type && (this.entry(index) as EntryOf<Type>)
      if (entry && fits(entry)) return entry
    }
    return undefined
  }

  #typeOf(index: number): Decision['type'] {
    return this.run.decisions.distinct[this.log.decisions[index]!]!.type
  }
}
