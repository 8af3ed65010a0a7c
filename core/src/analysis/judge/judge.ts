import type { CrowdEvent } from '../../runtime/events/index.ts'
import type { Level } from '../../runtime/navigation/index.ts'
import type { Tuning } from '../../runtime/tuning/index.ts'
import type { Scenario } from '../../simulation/scenario/index.ts'
import type { RunResult, Scene } from '../trace/index.ts'
import { Meter, metricsOf } from './detectors/meter.ts'
import type { Pace } from './detectors/step.ts'
import { Expectations } from './expectations/expectations.ts'
import { findMovementProblems } from './symptoms/movement-problems.ts'

/** Events in, verdicts out, for a run and a recording alike. It keeps no frames, so any length fits in memory. */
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
    const evidence = {
      level: this.#level,
      tuning: this.#tuning,
      scene: this.#scene,
      meters: this.#meters,
      endMs,
    }
    this.#expectations = new Expectations(scenario, evidence)
  }

  /** How closely each actor has been sampled. */
  get paces(): Pace[] {
    return this.#meters.map(({ pace }) => pace)
  }

  /** The scene must have heard it first. */
  hear(event: CrowdEvent): void {
    const scene = this.#scene
    switch (event.type) {
      case 'spawn': {
        const actor = scene.find(event.actor)!
        if (actor.index < this.#meters.length) this.#meters[actor.index]!.respawn(scene)
        else this.#meters.push(new Meter(actor, this.#level, this.#tuning))
        break
      }
      case 'position':
        this.#meters[scene.find(event.actor)!.index]!.move(event.by, scene)
        break
      case 'request':
      case 'end':
        this.#meters[scene.find(event.actor)!.index]!.hear(event, scene)
        break
      case 'flee':
        this.#expectations?.hearFlee(event)
        break
      case 'tick':
        for (const { index } of scene.present) this.#meters[index]!.endTick(scene)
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
