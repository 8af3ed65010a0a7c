import { Crowd, TICK_MS, type Command, type CrowdActor, type Level } from '../crowd.ts'
import { DroverError, type Problem, type Tuning } from '../index.ts'
import { checkMarkup, checkScenario, type Scenario } from './scenario/index.ts'

/** A scenario played on a crowd, as any game could: its actors in order, then for each tick its due events and a step. */
export class Simulation {
  readonly crowd: Crowd
  readonly tickCount: number
  /** All who have been in the world, by id. */
  readonly cast = new Map<string, CrowdActor>()
  /** Those still to come, the next one last. */
  readonly #events: Scenario['events']

  /**
   * Nothing has happened yet, so a listener that is added now hears everything.
   * It throws a `DroverError` for a scenario that does not fit; each problem has its `path` in the scenario.
   */
  constructor(level: Level, tuning: Tuning, scenario: Scenario, seed = scenario.seed) {
    const errors = [...checkScenario(scenario, tuning), ...checkMarkup(scenario, level.markup)].filter(
      ({ severity }) => severity === 'error',
    )
    if (errors.length > 0) throw new DroverError(errors)

    this.crowd = new Crowd({ level, tuning, seed })
    this.crowd.listen(({ actor }) => this.cast.set(actor, this.crowd.get(actor)!), ['spawn'])
    const faults = scenario.actors.flatMap((entry, index) => faultsOf(() => this.crowd.add(entry), index))
    if (faults.length > 0) throw new DroverError(faults)
    this.tickCount = Math.ceil(scenario.durationMs / TICK_MS)
    this.#events = scenario.events.toSorted((a, b) => a.atMs - b.atMs).reverse()
  }

  /** Brings in the actors, without a tick. */
  begin(): void {
    this.crowd.step(0)
  }

  /** Plays one tick. `extra` happens in it too, after the scenario's own events. */
  step(extra?: Command): void {
    const { crowd } = this
    while ((this.#events.at(-1)?.atMs ?? Infinity) <= crowd.nowMs) {
      const command: Partial<{ atMs: number }> & Command = { ...this.#events.pop()! }
      delete command.atMs
      crowd.apply(command)
    }
    if (extra) crowd.apply(extra)
    crowd.step(TICK_MS)
  }
}

function faultsOf(add: () => unknown, index: number): Problem[] {
  try {
    add()
    return []
  } catch (error) {
    if (!(error instanceof DroverError)) throw error
    return error.problems.map((problem) => ({ ...problem, path: ['actors', index, ...(problem.path ?? [])] }))
  }
}
