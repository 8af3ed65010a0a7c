import type { OpenStudio } from './open-studio.ts'

interface TraceEvent {
  readonly name: string
  readonly pid: number
  readonly tid: number
  /** By the clock, and by the thread's own time on a processor, in µs. */
  readonly dur?: number
  readonly tdur?: number
  readonly args?: { readonly name?: string }
}

export interface LongestTask {
  /** This leaves out every wait: for the process that draws WebGL, and for a turn on a processor. */
  readonly threadMs: number
  readonly clockMs: number
}

/** From Chromium's trace of the tasks on the window's thread while `work` goes on. */
export async function longestTaskDuring(
  { devtools }: OpenStudio,
  work: () => Promise<unknown>,
): Promise<LongestTask> {
  const events: TraceEvent[] = []
  const collect = ({ value }: { value: unknown[] }): void =>
    value.forEach((event) => events.push(event as TraceEvent))
  devtools.on('Tracing.dataCollected', collect)
  await devtools.send('Tracing.start', {
    traceConfig: { includedCategories: ['disabled-by-default-devtools.timeline'], excludedCategories: ['*'] },
  })
  await work()
  const completed = new Promise<{ dataLossOccurred: boolean }>((resolve) =>
    devtools.once('Tracing.tracingComplete', resolve),
  )
  await devtools.send('Tracing.end')
  const { dataLossOccurred } = await completed
  devtools.off('Tracing.dataCollected', collect)

  const threads = events.filter(({ name, args }) => name === 'thread_name' && args?.name === 'CrRendererMain')
  const tasks = events.filter(
    ({ name, pid, tid, tdur }) =>
      name === 'RunTask' &&
      tdur !== undefined &&
      threads.some((main) => main.pid === pid && main.tid === tid),
  )
  if (dataLossOccurred || tasks.length === 0) throw new Error("The trace lacks tasks of the window's thread.")
  const mostMs = (key: 'dur' | 'tdur'): number =>
    tasks.reduce((most, task) => Math.max(most, task[key]!), 0) / 1000
  return { threadMs: mostMs('tdur'), clockMs: mostMs('dur') }
}
