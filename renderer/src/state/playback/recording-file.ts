import type { Footage, RecordedProblem } from '@drover/core/internal/analysis/replay'
import type { TimeUnit } from '@drover/core/internal/analysis/review'
import { defaultTuning } from '@drover/core/internal/runtime/tuning'
import { signal } from '@preact/signals-core'
import type { RecordingRequest } from '../../engine/recording-api.ts'
import { Derived, WAITING } from '../derived.ts'
import { documents, tuningOf } from '../documents/index.ts'
import { engineFor } from '../engine.ts'

import { lineage, mapFiles } from '../results/geometry.ts'
import { freshProject, projectToRun } from '../results/navmesh.ts'
import { projectStore } from '../session.ts'
import { cached } from '../store.ts'
import { onShow } from './on-show.ts'
import { endOf } from './playback.ts'
import { recordings, type OpenRecording, type Verdict } from './recordings.ts'

/** While all the open files together are smaller than this, an edit has them reviewed again unasked. */
const CHEAP_BYTES = 20e6
/** A review holds up the engine, so it lets a run of edits end first. */
const QUIET_MS = 400
/** How much is kept before a moment that had to be fetched. */
const LEAD_MS = 10_000

/** Files are reviewed one at a time. Cancelling one stops those that wait too. */
export const reviewing = projectStore({ isHalted: false, owed: [] as readonly FileRecording[] })

export const recordingFiles = cached(() => recordings.all.filter((each) => each instanceof FileRecording))

const isCheap = cached(() => recordingFiles().reduce((sum, { file }) => sum + file.size, 0) <= CHEAP_BYTES)

/** Whether it is reviewed without another word from the user. */
export const isQueued = (recording: FileRecording): boolean =>
  !reviewing.isHalted &&
  !recording.review.current &&
  !recording.review.failure &&
  (isCheap() || reviewing.owed.includes(recording))

const nextToReview = cached(() => recordingFiles().find(isQueued))

/** Reviews all that are not up to date, however long that takes. */
export function reviewAll(): void {
  const owed = recordingFiles().filter(({ review }) => !review.current)
  for (const { review } of owed) if (review.failure?.length === 0) review.forgetFailure()
  reviewing.set({ isHalted: false, owed })
}

/** Equal for levels and tunings that give the same verdicts. There is none while the navmesh is out of date. */
const judgedBy = cached((): string | undefined => {
  const [project, tuning] = [freshProject(), tuningOf(documents)]
  return project && tuning && JSON.stringify([project, tuning])
})

let lastId = 0

/** A recording on disk. Its verdict is of the whole file, and its footage is held only while it is watched. */
export class FileRecording implements OpenRecording {
  readonly kind = 'Recording'
  readonly name: string
  readonly file: File
  readonly review: Derived<Verdict>
  readonly frames: Derived<Footage>
  readonly #unit = signal<TimeUnit>()
  readonly #isOpen = signal(true)
  readonly #fromMs = signal(-Infinity)

  constructor(file: File, name: string) {
    this.file = file
    this.name = name
    // Once it is closed, nothing here follows the studio's state, so all of it can be collected.
    const belongsTo = (): unknown => this.#isOpen.value && lineage()
    this.review = new Derived<Verdict>({
      job: `review-${++lastId}`,
      label: `Reviewing ${name}`,
      plan: () => {
        if (!this.#isOpen.value) return undefined
        if (judgedBy() === undefined) return WAITING
        return {
          key: [judgedBy(), mapFiles(), this.timeUnit],
          work: (job) => engineFor(job).call((api) => api.reviewRecording(job.id, requestFor(this, file))),
        }
      },
      startsUnasked: () => nextToReview() === this,
      quietMs: () => (reviewing.owed.includes(this) ? 0 : QUIET_MS),
      stopsWhenOvertaken: () => true,
      belongsTo,
      onDone: () => this.#settle(),
      onFailure: (problems) => (problems.length === 0 ? reviewing.set({ isHalted: true }) : this.#settle()),
    })
    this.frames = new Derived<Footage>({
      job: `footage-${lastId}`,
      label: `Loading ${name}`,
      plan: () => {
        if (!this.#isOpen.value || onShow.feed !== this || !this.verdict) return undefined
        const fromMs = Math.max(this.#fromMs.value, this.verdict.startMs ?? 0)
        return {
          key: [this.timeUnit, fromMs],
          work: (job) =>
            engineFor(job).call((api) => api.readFootage(job.id, requestFor(this, file), fromMs)),
        }
      },
      startsUnasked: () => true,
      stopsWhenOvertaken: () => true,
      belongsTo,
    })
  }

  get note(): string | undefined {
    const [problem] = this.frames.failure ?? []
    if (this.frames.isRunning) return 'Loading…'
    if (problem) return `It cannot be played. ${problem.message} ${problem.remedy}`
    if (this.frames.failure) return 'Loading was cancelled.'
    if (this.verdict) return undefined
    return this.review.isRunning ? 'Reviewing…' : 'It plays once it has been reviewed.'
  }

  get timeUnit(): TimeUnit | undefined {
    return this.#unit.value
  }

  get verdict(): Verdict | undefined {
    return this.review.value
  }

  get problems(): readonly RecordedProblem[] | undefined {
    return this.verdict?.problems
  }

  get isStale(): boolean {
    return this.review.standing.isStale
  }

  get footage(): Footage | undefined {
    return this.frames.value
  }

  contents = (): Blob => this.file

  /** A verdict in another unit is on another clock, so it goes. */
  setTimeUnit(unit: TimeUnit): void {
    this.review.clear()
    this.#fromMs.value = -Infinity
    this.#unit.value = unit
  }

  async cover(atMs: number): Promise<boolean> {
    const holds = (footage: Footage | undefined): boolean =>
      footage !== undefined && atMs >= footage.originMs && atMs <= footage.originMs + endOf(footage)
    if (holds(this.frames.current)) return true
    // Most files are played whole, which only their first footage can show.
    if (!this.footage && holds(await this.frames.start())) return true
    if (!this.footage || !this.verdict) return false
    const { startMs = 0, durationMs } = this.verdict
    const spanMs = endOf(this.footage)
    // Near the end, the room that is left goes to what came before.
    this.#fromMs.value = Math.min(atMs - Math.min(LEAD_MS, spanMs / 2), startMs + durationMs - spanMs / 2)
    return (await this.frames.start()) !== undefined
  }

  onClose(): void {
    this.#isOpen.value = false
    this.#settle()
  }

  #settle(): void {
    reviewing.set(({ owed }) => ({ owed: owed.filter((other) => other !== this) }))
  }
}

export function requestFor({ name, timeUnit, verdict }: OpenRecording, contents: Blob): RecordingRequest {
  const [project, tuning] = [projectToRun()!, tuningOf(documents) ?? defaultTuning]
  return { project, tuning, name, contents, timeUnit, isInOrder: verdict?.isInOrder }
}
