import type { Problem } from '@drover/core/internal/problems'
import { create } from 'zustand'
import { problemsOf } from '../problems/problems-of.ts'

/** One job of a kind runs at a time: a newer one cancels the older. */
export type JobKind =
  | 'import'
  | 'reimport'
  | 'map'
  | 'estimate'
  | 'bake'
  | 'validate'
  | 'scenario'
  | 'run'
  | 'export'
  | 'audit'
  | 'cloud'
  | 'compare'
  | 'tune'

export interface Job {
  readonly id: number
  readonly signal: AbortSignal
}

interface RunningJob {
  readonly id: number
  readonly label: string
  /** From 0 to 1, where the job can tell. */
  readonly share?: number
  readonly cancel: () => void
}

export const useJobs = create<{ running: Partial<Record<JobKind, RunningJob>> }>(() => ({ running: {} }))

export type Outcome<Value> =
  | { readonly status: 'done'; readonly value: Value }
  | { readonly status: 'failed'; readonly problems: readonly Problem[] }
  /** By the user. */
  | { readonly status: 'cancelled' }
  /** By the studio, because its result would be out of date. */
  | { readonly status: 'dropped' }

let lastId = 0
const controllers = new Map<JobKind, AbortController>()

/** Shows the work in the status bar. Once it is cancelled or dropped, whatever it gives is ignored. */
export async function runJob<Value>(
  kind: JobKind,
  label: string,
  work: (job: Job) => Promise<Value>,
): Promise<Outcome<Value>> {
  dropJobs(kind)
  const [id, controller] = [++lastId, new AbortController()]
  const { signal } = controller
  controllers.set(kind, controller)
  setRunning(kind, { id, label, cancel: () => controller.abort('cancelled') })

  const outcome = await new Promise<Outcome<Value>>((resolve) => {
    signal.addEventListener('abort', () => resolve({ status: signal.reason as 'cancelled' | 'dropped' }))
    work({ id, signal }).then(
      (value) => resolve({ status: 'done', value }),
      (error: unknown) => resolve({ status: 'failed', problems: problemsOf(error) }),
    )
  })
  if (controllers.get(kind) === controller) setRunning(kind, undefined)
  return outcome
}

export function dropJobs(...kinds: JobKind[]): void {
  for (const kind of kinds) {
    controllers.get(kind)?.abort('dropped')
    if (useJobs.getState().running[kind]) setRunning(kind, undefined)
  }
}

export function showProgress(jobId: number, share: number): void {
  for (const [kind, job] of Object.entries(useJobs.getState().running)) {
    if (job.id === jobId) setRunning(kind as JobKind, { ...job, share })
  }
}

function setRunning(kind: JobKind, job: RunningJob | undefined): void {
  const others = Object.entries(useJobs.getState().running).filter(([other]) => other !== kind)
  useJobs.setState({ running: { ...Object.fromEntries(others), ...(job && { [kind]: job }) } })
}
