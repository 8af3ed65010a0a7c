import { TICK_MS, type Command } from '../../runtime/commands/index.ts'
import { EVENT_TYPES, type CrowdEvent } from '../../runtime/events/index.ts'
import type { Level } from '../../runtime/navigation/index.ts'
import type { Tuning } from '../../runtime/tuning/index.ts'
import { Simulation } from '../../simulation/index.ts'
import type { Scenario } from '../../simulation/scenario/index.ts'
import { Judge } from '../judge/index.ts'
import {
  DecisionLogger,
  Recorder,
  Scene,
  TraceWriter,
  type Recording,
  type Run,
  type RunResult,
} from '../trace/index.ts'

interface RunnerOptions {
  readonly seed?: number | undefined
  /** Keeps every frame and decision, in at most this many bytes. Without it, none is kept. */
  readonly mostRecordingBytes?: number | undefined
}

/** A simulation with all that listens to it. */
export class Runner {
  readonly trace: TraceWriter
  readonly tickCount: number
  readonly #seed: number
  readonly #simulation: Simulation
  readonly #scene: Scene
  readonly #judge: Judge
  #keepers: { readonly recorder: Recorder; readonly decisions: DecisionLogger } | undefined

  constructor(level: Level, tuning: Tuning, scenario: Scenario, options: RunnerOptions) {
    const { seed = scenario.seed, mostRecordingBytes } = options
    const simulation = (this.#simulation = new Simulation(level, tuning, scenario, seed))
    const scene = (this.#scene = new Scene(level))
    this.#seed = seed
    this.tickCount = simulation.tickCount
    this.trace = new TraceWriter(level.world)
    this.#judge = new Judge(level, tuning, scene)

    const types = EVENT_TYPES.filter((type) => type !== 'turn' || mostRecordingBytes !== undefined)
    simulation.crowd.listen((event) => this.#hear(event), types)
    simulation.begin()
    this.#judge.expect(scenario, this.tickCount * TICK_MS)
    if (mostRecordingBytes === undefined) return
    const recorder = new Recorder(scene, Object.keys(tuning.priorities), this.tickCount, mostRecordingBytes)
    this.#keepers = { recorder, decisions: new DecisionLogger(scene, tuning.fear) }
  }

  get actorCount(): number {
    return this.#scene.actors.length
  }

  get nowMs(): number {
    return this.#scene.nowMs
  }

  /** What there is so far, of a run that is recorded. */
  get recording(): Recording {
    return this.#keepers!.recorder.finish()
  }

  step(extra?: Command): void {
    this.#simulation.step(extra)
  }

  /** The hash covers the text that has been taken from the trace. */
  finish(): RunResult {
    const statistics = Object.fromEntries(
      [...this.#simulation.cast].map(([id, actor]) => [id, actor.statistics]),
    )
    return { seed: this.#seed, traceHash: this.trace.hash, ...this.#judge.verdicts(), statistics }
  }

  finishRecording(): Run {
    return { ...this.finish(), recording: this.recording, decisions: this.#keepers!.decisions.finish() }
  }

  #hear(event: CrowdEvent): void {
    this.#scene.hear(event)
    this.trace.hear(event)
    this.#judge.hear(event)
    this.#keepers?.recorder.hear(event)
    this.#keepers?.decisions.hear(event)
    if (event.type === 'tick') this.#scene.endTick()
  }
}
