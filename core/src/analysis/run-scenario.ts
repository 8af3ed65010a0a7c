import type { Level } from '../navmesh/index.ts'
import type { Scenario } from '../scenario/index.ts'
import { Simulation } from '../simulation/index.ts'
import { Recorder, TraceWriter, type Run } from '../trace/index.ts'
import type { Tuning } from '../tuning/index.ts'
import { judge } from './judge.ts'
import { measure } from './measure.ts'
import { StarvationWatch } from './starvation.ts'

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
): Promise<Run> {
  const { seed, signal, onProgress, onTrace } = options
  const simulation = new Simulation(level, tuning, scenario, {
    seed,
    onEvent: (event) => watchers.forEach((watcher) => watcher.addEvent(event)),
  })
  const { world, tickCount } = simulation
  const [trace, recorder, starvation] = [
    new TraceWriter(world),
    new Recorder(simulation),
    new StarvationWatch(tuning),
  ]
  const watchers = [trace, recorder, starvation]

  const ticksPerSlice = Math.ceil(STEPS_PER_SLICE / world.cast.length)
  for (let ticks = 0; ticks < tickCount;) {
    signal?.throwIfAborted()
    for (const end = Math.min(tickCount, ticks + ticksPerSlice); ticks < end; ticks++) {
      simulation.step(() => recorder.addFrame())
      trace.addPositions()
    }
    const text = trace.takeText()
    await onTrace?.(text)
    await onProgress?.(ticks / tickCount)
  }

  const recording = recorder.finish()
  const metrics = measure(recording, tuning, starvation)
  return {
    seed: world.seed,
    recording,
    traceHash: trace.hash,
    metrics,
    expectations: scenario.expect.map((expectation) =>
      judge(expectation, { recording, metrics, frame: level.frame }),
    ),
    statistics: Object.fromEntries(world.cast.map(({ id, arbiter }) => [id, arbiter.statistics])),
  }
}
