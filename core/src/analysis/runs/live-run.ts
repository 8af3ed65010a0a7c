import { DroverError } from '../../problems/index.ts'
import { KEYS, memberIds, TICK_MS, type EventOf, type Input } from '../../runtime/commands/index.ts'
import type { Level } from '../../runtime/navigation/index.ts'
import type { Tuning } from '../../runtime/tuning/index.ts'
import type { Scenario } from '../../simulation/scenario/index.ts'
import type { Recording, Run } from '../trace/index.ts'
import { Runner } from './runner.ts'

/** A camera's heading is kept to a tenth of a degree, so that a hand on the mouse does not fill the file. */
const HEADING_STEPS_PER_DEGREE = 10

/** A scenario whose first player is steered by hand, a tick at a time. It lasts at most the scenario's duration. */
export class LiveRun {
  readonly playerId: string
  readonly #scenario: Scenario
  readonly #runner: Runner
  readonly #inputs: EventOf<'input'>[] = []

  constructor(level: Level, tuning: Tuning, scenario: Scenario, seed = scenario.seed) {
    const player = scenario.actors.find(({ kind }) => kind === 'player')
    if (!player) {
      throw new DroverError({
        code: 'no-player',
        path: ['actors'],
        message: 'This scenario has no player to steer.',
        remedy: 'Add an actor with "kind": "player".',
      })
    }
    this.playerId = memberIds(player)[0]!
    const events = scenario.events.filter((event) => event.type !== 'input' || event.actor !== this.playerId)
    // What was expected of the scenario's own keys says nothing of these.
    this.#scenario = { ...scenario, seed, events, expect: [] }
    this.#runner = new Runner(level, tuning, this.#scenario, { seed, mostRecordingBytes: Infinity })
  }

  get isOver(): boolean {
    return this.#nowMs >= this.#scenario.durationMs
  }

  /** The run so far: `actorAt` reads its last frame, `frameCount - 1`. It is cheap enough for every tick. */
  get recording(): Recording {
    return this.#runner.recording
  }

  /** Each change of keys, as a scenario's events. */
  get inputs(): readonly EventOf<'input'>[] {
    return this.#inputs
  }

  /** Plays one tick with these keys held. */
  step(input: Input): void {
    if (this.isOver) return
    const keys = KEYS.filter((key) => input.keys.includes(key))
    const turned = Number.isFinite(input.headingDegrees) && keys.length > 0 ? input.headingDegrees % 360 : 0
    const headingDegrees = Math.round(turned * HEADING_STEPS_PER_DEGREE) / HEADING_STEPS_PER_DEGREE + 0
    const last = this.#inputs.at(-1) ?? { keys: [], headingDegrees: 0 }
    const isNew = keys.join() !== last.keys.join() || headingDegrees !== last.headingDegrees
    const command = { type: 'input', actor: this.playerId, keys, headingDegrees } as const
    if (isNew) this.#inputs.push({ atMs: this.#nowMs, ...command })
    this.#runner.step(isNew ? command : undefined)
    this.#runner.trace.takeText()
  }

  /** The run, and the scenario that replays it to the same `traceHash`. */
  finish(): { run: Run; scenario: Scenario } {
    if (this.#nowMs === 0) this.step({ keys: [], headingDegrees: 0 })
    const durationMs = this.#nowMs
    const played = this.#scenario.events.filter(({ atMs }) => atMs <= durationMs - TICK_MS)
    return {
      run: this.#runner.finishRecording(),
      scenario: { ...this.#scenario, durationMs, events: [...played, ...this.#inputs] },
    }
  }

  get #nowMs(): number {
    return this.#runner.nowMs
  }
}
