import type { Level } from '../../runtime/navigation/index.ts'
import type { Tuning } from '../../runtime/tuning/index.ts'
import type { Scenario } from '../../simulation/scenario/index.ts'
import type { Run, RunResult } from '../trace/index.ts'
import { Runner } from './runner.ts'

export interface RunOptions {
  /** In place of the scenario's. */
  readonly seed?: number | undefined
  readonly signal?: AbortSignal | undefined
  /** Hears the share that is done after each slice. A worker returns a promise here to let its messages in. */
  readonly onProgress?: ((share: number) => void | Promise<void>) | undefined
  /** Gets the trace as JSON Lines, some whole lines at a time. The run waits for a promise that it returns. */
  readonly onTrace?: ((text: string) => void | Promise<void>) | undefined
}

/** Ticks times actors: a few hundredths of a second of work. */
const STEPS_PER_SLICE = 2000

/** Plays a scenario to its end, and measures and judges it. A `DroverError`'s paths are in the scenario. */
export async function runScenario(
  level: Level,
  tuning: Tuning,
  scenario: Scenario,
  options: RunOptions = {},
): Promise<RunResult> {
  return (await played(new Runner(level, tuning, scenario, { seed: options.seed }), options)).finish()
}

/** As `runScenario`, keeping every frame and decision. A run that needs more than `mostRecordingBytes` is refused first. */
export async function recordScenario(
  level: Level,
  tuning: Tuning,
  scenario: Scenario,
  { mostRecordingBytes = Infinity, ...options }: RunOptions & { readonly mostRecordingBytes?: number } = {},
): Promise<Run> {
  const runner = new Runner(level, tuning, scenario, { seed: options.seed, mostRecordingBytes })
  return (await played(runner, options)).finishRecording()
}

async function played(runner: Runner, { signal, onProgress, onTrace }: RunOptions): Promise<Runner> {
  const { tickCount } = runner
  const ticksPerSlice = Math.ceil(STEPS_PER_SLICE / runner.actorCount)
  for (let ticks = 0; ticks < tickCount;) {
    signal?.throwIfAborted()
    for (const end = Math.min(tickCount, ticks + ticksPerSlice); ticks < end; ticks++) runner.step()
    const text = runner.trace.takeText()
    await onTrace?.(text)
    await onProgress?.(ticks / tickCount)
  }
  return runner
}
