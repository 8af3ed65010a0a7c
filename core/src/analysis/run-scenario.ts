import type { Level } from '../navmesh/index.ts'
import type { Scenario } from '../scenario/index.ts'
import type { Run } from '../trace/index.ts'
import type { Tuning } from '../tuning/index.ts'
import { Runner } from './runner.ts'

export interface RunOptions {
  /** In place of the scenario's. */
  readonly seed?: number | undefined
  /** What the host can hold. A run that needs more is refused before it starts. */
  readonly mostRecordingBytes?: number | undefined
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
): Promise<Run> {
  const { seed, signal, onProgress, onTrace } = options
  const runner = new Runner(level, tuning, scenario, seed, options.mostRecordingBytes)
  const { world, tickCount } = runner.simulation

  const ticksPerSlice = Math.ceil(STEPS_PER_SLICE / world.cast.length)
  for (let ticks = 0; ticks < tickCount;) {
    signal?.throwIfAborted()
    for (const end = Math.min(tickCount, ticks + ticksPerSlice); ticks < end; ticks++) runner.step()
    const text = runner.trace.takeText()
    await onTrace?.(text)
    await onProgress?.(ticks / tickCount)
  }
  return runner.finish()
}
