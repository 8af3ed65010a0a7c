import type { Level } from '../navmesh/index.ts'
import { membersByName, type Scenario } from '../scenario/index.ts'
import { Simulation, TICK_MS } from '../simulation/index.ts'
import { DecisionLogger, Recorder, TraceWriter, type Run } from '../trace/index.ts'
import type { Tuning } from '../tuning/index.ts'
import { History } from './explanation/history.ts'
import { StuckDetector } from './stuck.ts'
import { FallbackWatch } from './fallback-watch.ts'
import { judge } from './judge.ts'
import { measure } from './measure.ts'
import { longestOfEachSource, starvedSpells } from './starvation.ts'

/** A simulation with all that watches it. */
export class Runner {
  readonly simulation: Simulation
  readonly trace: TraceWriter
  readonly recorder: Recorder
  readonly #decisions: DecisionLogger
  readonly #scenario: Scenario
  readonly #fallbacks: FallbackWatch
  readonly #stuck: readonly StuckDetector[]

  constructor(
    level: Level,
    tuning: Tuning,
    scenario: Scenario,
    seed: number | undefined,
    mostRecordingBytes?: number,
  ) {
    this.simulation = new Simulation(level, tuning, scenario, {
      seed,
      onEvent: (event) => watchers.forEach((watcher) => watcher.addEvent(event)),
    })
    this.trace = new TraceWriter(this.simulation.world)
    this.recorder = new Recorder(this.simulation, mostRecordingBytes)
    this.#decisions = new DecisionLogger(this.simulation.world)
    this.#scenario = scenario
    this.#fallbacks = new FallbackWatch(this.simulation.world)
    this.#stuck = this.simulation.world.cast.map(
      ({ position }) => new StuckDetector(position, tuning.metrics),
    )
    const watchers = [this.#fallbacks, this.trace, this.recorder, this.#decisions]
  }

  step(): void {
    this.simulation.step(() => {
      this.recorder.addFrame()
      const { actors, nowMs } = this.simulation.world
      for (const { index, position, mover, controller, isPinned } of actors) {
        this.#stuck[index]!.observe({
          fromMs: nowMs,
          untilMs: nowMs + TICK_MS,
          position,
          path: mover.waypoints,
          nextWaypoint: mover.nextWaypoint,
          speedYardsPerSecond: controller.control || isPinned ? 0 : controller.speedYardsPerSecond,
        })
      }
    })
    this.trace.addPositions()
  }

  /** The hash covers the text that has been taken from the trace. */
  finish(): Run {
    const { level, tuning, seed, cast } = this.simulation.world
    const recording = this.recorder.finish()
    const decisions = this.#decisions.finish()
    const metrics = measure(recording, tuning, (_, index) => ({
      starved: longestOfEachSource(starvedSpells(new History({ recording, decisions }, index), tuning)),
      stuck: this.#stuck[index]!.spells,
    }))
    const evidence = {
      recording,
      decisions,
      metrics,
      level,
      tuning,
      names: membersByName(this.#scenario.actors),
      navmeshOf: (actor: string) => cast.find(({ id }) => id === actor)!.navmesh,
      fallbacks: this.#fallbacks.seen,
    }
    return {
      seed,
      recording,
      decisions,
      traceHash: this.trace.hash,
      metrics,
      expectations: this.#scenario.expect.map((expectation) => judge(expectation, evidence)),
      statistics: Object.fromEntries(cast.map(({ id, arbiter }) => [id, arbiter.statistics])),
    }
  }
}
