import type { Problem } from '@drover/core/internal/problems'
import { batch, effect, signal, untracked } from '@preact/signals-core'
import { dropJobs, jobs, runJob, type Job, type Outcome, type RunningJob } from './jobs.ts'
import { projectId } from './session.ts'
import { cached, holdsSame, watch } from './store.ts'

/** How to work a value out from the state as it is now. */
export interface Plan<Value> {
  /** Two plans whose keys hold the same things give the same value. */
  readonly key: readonly unknown[]
  /** What it gives to `showSoFar` is the value until there is a better one, and stays if the work is cancelled. */
  readonly work: (job: Job, showSoFar: (value: Value) => void) => Promise<Value>
}

/** In place of a plan: what it is made from is not ready. The last value is kept, and is stale. */
export const WAITING = 'waiting'

interface Recipe<Value> {
  /** The kind of its job, and its name in the status bar if it is worth showing there. */
  readonly job: string
  readonly label?: string
  /** Undefined if there is nothing to work out. The last value is then forgotten. */
  readonly plan: () => Plan<Value> | typeof WAITING | undefined
  /** Without it, the work waits for `start`. */
  readonly startsUnasked?: () => boolean
  /** How long the plan must stay the same before that. */
  readonly quietMs?: () => number
  /** Without it, work that an edit has overtaken is left to finish. */
  readonly stopsWhenOvertaken?: () => boolean
  /** Without it, a failure takes the last value away. */
  readonly outlastsFailure?: boolean
  /** All is forgotten when this changes. Without it, that is the open project. */
  readonly belongsTo?: () => unknown
  readonly onDone?: (value: Value, before: Value | undefined) => void
  /** With no problems, it was cancelled. */
  readonly onFailure?: (problems: readonly Problem[]) => void
}

export interface Standing<Value> {
  /** The last that was worked out, which may be stale. */
  readonly value: Value | undefined
  readonly isStale: boolean
  readonly isRunning: boolean
  readonly canStart: boolean
  /** Why the present plan gave nothing. */
  readonly problems: readonly Problem[]
}

type Keyed<Rest = unknown> = Pick<Plan<unknown>, 'key'> & Rest

/**
 * A value that takes time to work out: one node of the graph from the documents to all that is shown.
 *
 * Every outcome is stamped with the key of its plan. A value is current, and a failure is shown, only while that is
 * the key of the present plan. A plan that failed or was cancelled is not tried again unasked.
 */
export class Derived<Value> {
  readonly #recipe: Recipe<Value>
  readonly #result = signal<Keyed<{ value: Value }>>()
  readonly #failure = signal<Keyed<{ problems: readonly Problem[] }>>()
  readonly #attempt = signal<Keyed>()
  readonly #planned = cached(() => this.#recipe.plan())
  readonly #value = cached(() => this.#result.value?.value)
  readonly #isCurrent = cached(() => this.#isOfNow(this.#result.value))
  readonly #hasFailed = cached(() => this.#isOfNow(this.#failure.value))

  readonly #isDue = cached(
    () =>
      this.#plan !== undefined &&
      !this.#attempt.value &&
      !this.#isCurrent() &&
      !this.#hasFailed() &&
      this.#recipe.startsUnasked?.() === true,
  )

  readonly #standing = cached(() => ({
    value: this.value,
    isStale: this.#result.value !== undefined && !this.#isCurrent(),
    isRunning: this.isRunning,
    canStart: this.#plan !== undefined,
    problems: this.failure ?? [],
  }))

  constructor(recipe: Recipe<Value>) {
    this.#recipe = recipe
    watch(recipe.belongsTo ?? projectId, () => this.clear())
    watch(
      () => this.#planned() === undefined,
      (isIdle) => isIdle && this.clear(),
    )
    effect(() => {
      const attempt = this.#attempt.value
      if (attempt && !this.#isOfNow(attempt) && recipe.stopsWhenOvertaken?.()) untracked(() => this.#stop())
    })
    effect(() => (this.#isDue() && this.#plan ? this.#startSoon() : undefined))
  }

  /** The last that was worked out, which may be stale. */
  get value(): Value | undefined {
    return this.#value()
  }

  /** The value, only if it is of the state as it is now. */
  get current(): Value | undefined {
    return this.#isCurrent() ? this.value : undefined
  }

  /** Why the present plan gave nothing, if it did not. The list is empty if it was cancelled. */
  get failure(): readonly Problem[] | undefined {
    return this.#hasFailed() ? this.#failure.value!.problems : undefined
  }

  /** Also when it is about to, so that a chain of steps shows no gap. */
  get isRunning(): boolean {
    return this.#attempt.value !== undefined || this.#isDue()
  }

  /** Its progress and its Cancel. */
  get job(): RunningJob | undefined {
    return jobs.running[this.#recipe.job]
  }

  get key(): Keyed['key'] | undefined {
    return this.#plan?.key
  }

  get standing(): Standing<Value> {
    return this.#standing()
  }

  /** Works it out afresh, if there is a plan. It gives the value, if one came. */
  async start(): Promise<Value | undefined> {
    const plan = this.#plan
    if (!plan) return undefined
    const { job, label } = this.#recipe
    const attempt = { key: plan.key }
    batch(() => {
      this.#attempt.value = attempt
      this.forgetFailure()
    })
    const showSoFar = (value: Value): void => {
      if (this.#attempt.peek() === attempt) this.#result.value = { key: plan.key, value }
    }
    const outcome = await runJob(job, label, (running) => plan.work(running, showSoFar))
    if (this.#attempt.value !== attempt) return undefined
    batch(() => this.#take(plan.key, outcome))
    return outcome.status === 'done' ? outcome.value : undefined
  }

  forgetFailure(): void {
    this.#failure.value = undefined
  }

  clear(): void {
    batch(() => {
      this.#stop()
      this.#result.value = this.#failure.value = undefined
    })
  }

  get #plan(): Plan<Value> | undefined {
    const planned = this.#planned()
    return planned === WAITING ? undefined : planned
  }

  #isOfNow(stamped: Keyed | undefined): boolean {
    return stamped !== undefined && holdsSame(stamped.key, this.#plan?.key)
  }

  /** Never in the middle of a change, when the stores may not yet agree. It gives what calls the start off. */
  #startSoon(): () => void {
    const quietMs = this.#recipe.quietMs?.() ?? 0
    let isWanted = true
    const start = (): void => void (isWanted && this.start())
    if (quietMs > 0) setTimeout(start, quietMs)
    else queueMicrotask(start)
    return () => (isWanted = false)
  }

  #stop(): void {
    dropJobs(this.#recipe.job)
    this.#attempt.value = undefined
  }

  #take(key: Keyed['key'], outcome: Outcome<Value>): void {
    const { outlastsFailure, onDone, onFailure } = this.#recipe
    const before = this.value
    this.#attempt.value = undefined
    if (outcome.status === 'done') {
      this.#result.value = { key, value: outcome.value }
      onDone?.(outcome.value, before)
    } else if (outcome.status !== 'dropped') {
      const problems = outcome.status === 'failed' ? outcome.problems : []
      if (problems.length > 0 && !outlastsFailure) this.#result.value = undefined
      this.#failure.value = { key, problems }
      onFailure?.(problems)
    }
  }
}
