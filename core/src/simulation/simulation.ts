import { Minds } from '../behaviours/index.ts'
import type { Level } from '../navmesh/index.ts'
import { DroverError } from '../problems/index.ts'
import {
  checkScenario,
  membersByName,
  TICK_MS,
  type Scenario,
  type ScenarioEvent,
} from '../scenario/index.ts'
import type { Tuning } from '../tuning/index.ts'
import { World, type WorldEvent } from '../world/index.ts'
import { checkMarkup } from './check-markup.ts'
import { placeActors } from './place-actors.ts'
import { playEvent, type Names } from './play-event.ts'

export interface SimulationOptions {
  /** In place of the scenario's. */
  readonly seed?: number | undefined
  readonly onEvent?: (event: WorldEvent) => void
}

/** A scenario played in fixed ticks. The same level, tuning, scenario and seed always give the same run. */
export class Simulation {
  readonly world: World
  readonly tickCount: number
  readonly #minds: Minds
  readonly #names: Names
  /** Those still to come, the next one last. */
  readonly #events: ScenarioEvent[]

  /** It throws a `DroverError` for a scenario that does not fit; each problem has its `path` in the scenario. */
  constructor(level: Level, tuning: Tuning, scenario: Scenario, options: SimulationOptions = {}) {
    const errors = [...checkScenario(scenario, tuning), ...checkMarkup(level, scenario)].filter(
      ({ severity }) => severity === 'error',
    )
    if (errors.length > 0) throw new DroverError(errors)

    const { seed = scenario.seed, onEvent = () => undefined } = options
    this.world = new World({ level, tuning, seed, placements: placeActors(level, tuning, scenario), onEvent })
    this.tickCount = Math.ceil(scenario.durationMs / TICK_MS)
    this.#minds = new Minds(this.world)
    this.#names = membersByName(scenario.actors)
    this.#events = scenario.events.toSorted((a, b) => a.atMs - b.atMs).reverse()
  }

  /** Has an event happen in the next tick, after the scenario's own. */
  add(event: ScenarioEvent): void {
    this.#events.splice(this.#events.findLastIndex(({ atMs }) => atMs > event.atMs) + 1, 0, event)
  }

  /** `onMoved` sees the new positions with the auras that they were reached under, before any runs out. */
  step(onMoved?: () => void): void {
    const { world } = this
    world.beginTick()
    while ((this.#events.at(-1)?.atMs ?? Infinity) <= world.nowMs)
      playEvent(world, this.#events.pop()!, this.#names)
    world.heedNewHazards()
    this.#minds.update()
    world.moveActors(TICK_MS)
    onMoved?.()
    world.advanceClock(TICK_MS)
  }
}
