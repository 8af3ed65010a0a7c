import type { Problem } from '@drover/core/internal/problems'
import { problemsOf } from './problems-of.ts'
import { store } from './store.ts'

export interface Job {
  readonly id: number
  readonly signal: AbortSignal
}

export interface RunningJob {
  readonly id: number
  readonly label: string
  /** From 0 to 1, where the job can tell. */
  readonly share?: number
  readonly cancel: () => void
}

export const jobs = store<{ running: Readonly<Record<string, RunningJob>> }>({ running: {} })

/** It may last all night, on an engine of its own, so nothing waits for it to end. */
export const HUNT_JOB = 'hunt'

export type Outcome<Value> =
  | { readonly status: 'done'; readonly value: Value }
  | { readonly status: 'failed'; readonly problems: readonly Problem[] }
  /** By the user. */
  | { readonly status: 'cancelled' }
  /** By the studio, because its result would be out of date. */
  | { readonly status: 'dropped' }

let lastId = 0
const controllers = new Map<string, AbortController>()

/**
 * One job of a kind runs at a time: a newer one drops the older. With a label, it shows in the status bar.
 * Once it is cancelled or dropped, whatever it gives is ignored.
 */
export async function runJob<Value>(
  kind: string,
  label: string | undefined,
  work: (job: Job) => Promise<Value>,
): Promise<Outcome<Value>> {
  dropJobs(kind)
  const [id, controller] = [++lastId, new AbortController()]
  const { signal } = controller
  controllers.set(kind, controller)
  if (label !== undefined) setRunning(kind, { id, label, cancel: () => controller.abort('cancelled') })

  const outcome = await new Promise<Outcome<Value>>((resolve) => {
    signal.addEventListener('abort', () => resolve({ status: signal.reason as 'cancelled' | 'dropped' }))
    work({ id, signal }).then(
      (value) => resolve({ status: 'done', value }),
      (error: unknown) => resolve({ status: 'failed', problems: problemsOf(error) }),
    )
  })
  if (jobs.running[kind]?.id === id) setRunning(kind, undefined)
  return outcome
}

export function dropJobs(...kinds: string[]): void {
  for (const kind of kinds) {
    controllers.get(kind)?.abort('dropped')
    if (jobs.running[kind]) setRunning(kind, undefined)
  }
}

export const dropAllJobs = (): void => dropJobs(...controllers.keys())

export function showProgress(jobId: number, share: number): void {
  for (const [kind, job] of Object.entries(jobs.running)) {
    if (job.id === jobId) setRunning(kind, { ...job, share })
  }
}

function setRunning(kind: string, job: RunningJob | undefined): void {
  const others = Object.entries(jobs.running).filter(([other]) => other !== kind)
  jobs.set({ running: { ...Object.fromEntries(others), ...(job && { [kind]: job }) } })
}
