import type { CrowdEvent } from '../../runtime/events/index.ts'
import type { Level } from '../../runtime/navigation/index.ts'
import type { Tuning } from '../../runtime/tuning/index.ts'
import type { Scenario } from '../../simulation/scenario/index.ts'
import type { RunResult, Scene } from '../trace/index.ts'
import { Meter, metricsOf } from './detectors/meter.ts'
import { Expectations } from './expectations/expectations.ts'
import { findMovementProblems } from './symptoms/movement-problems.ts'

/** Events in, verdicts out. It keeps no frames, so a run of any length fits in memory. */
export class Judge {
  readonly #level: Level
  readonly #tuning: Tuning
  readonly #scene: Scene
  readonly #meters: Meter[] = []
  #expectations: Expectations | undefined

  constructor(level: Level, tuning: Tuning, scene: Scene) {
    this.#level = level
    this.#tuning = tuning
    this.#scene = scene
  }

  /** Call this once the scenario's actors have spawned, and before the first tick. */
  expect(scenario: Scenario, endMs: number): void {
    const evidence = { level: this.#level, scene: this.#scene, meters: this.#meters, endMs }
    this.#expectations = new Expectations(scenario, evidence)
  }

  /** The scene must have heard it first. */
  hear(event: CrowdEvent): void {
    const scene = this.#scene
    switch (event.type) {
      case 'spawn':
        this.#meters.push(new Meter(scene.find(event.actor)!, this.#tuning))
        break
      case 'request':
      case 'end':
        this.#meters[scene.find(event.actor)!.index]!.hear(event)
        break
      case 'flee':
        this.#expectations?.hearFlee(event)
        break
      case 'tick':
        for (const meter of this.#meters) if (meter.actor.isPresent) meter.observe(scene)
        this.#expectations?.observe()
    }
  }

  verdicts(): Pick<RunResult, 'metrics' | 'expectations' | 'problems'> {
    return {
      metrics: metricsOf(this.#meters),
      expectations: this.#expectations?.results() ?? [],
      problems: findMovementProblems(this.#meters, this.#tuning, this.#level.frame),
    }
  }
}
