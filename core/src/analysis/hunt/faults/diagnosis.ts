import { PROJECT_FILE, projectFormat, scenarioName, TUNING_FILE } from '../../../project/index.ts'
import type { Level } from '../../../runtime/navigation/index.ts'
import { checkRules, defaultTuning, tuningFormat, type Tuning } from '../../../runtime/tuning/index.ts'
import { applyEdits, parseDocument } from '../../../settings/index.ts'
import type { TaskPool } from '../../tasks/index.ts'
import type { Game, HuntInput } from '../game.ts'
import { squareYardsInPlay, type Ground } from '../ground/ground.ts'
import { HUNT_TASKS, type Terms } from '../tasks.ts'
import { candidatesFor, type Candidate, type Cure } from './cures.ts'
import { OF_GROUND, type Sighting, type Witness } from './sighting.ts'

/** What has to change. A behaviour is one of Drover's own, or its path following. */
export type Blame = 'level' | 'tuning' | 'behaviour'

export interface Diagnosis {
  readonly blame: Blame
  /** It removes the fault, and fails none of the project's scenarios anew. */
  readonly cure: Cure | undefined
  /** Changes that remove the fault too, and the scenarios that each would break. */
  readonly refusedCures: readonly { readonly label: string; readonly breaks: readonly string[] }[]
}

export interface Surgery {
  readonly input: HuntInput
  readonly game: Game
  readonly level: Level
  readonly ground: Ground
  readonly terms: Terms
  readonly pool: TaskPool<typeof HUNT_TASKS>
  readonly signal: AbortSignal | undefined
}

interface Case {
  readonly found: Witness
  readonly shrunk: Witness
}

/** For each of the project's scenarios. */
type Failures = readonly (readonly string[])[]

/** Finds what is to blame for faults, and what cures them, by experiment. */
export class Diagnostician {
  readonly #surgery: Surgery
  /** By a cure's edits. One cure often serves many faults. */
  readonly #failures = new Map<string, Failures>()

  constructor(surgery: Surgery) {
    this.#surgery = surgery
  }

  async diagnose(fault: Case): Promise<Diagnosis> {
    const { game, level } = this.#surgery
    const refusedCures = []
    let cure: Cure | undefined
    for (const candidate of candidatesFor(fault.shrunk, { ...game, level })) {
      const { kind, label, file, edits } = candidate
      const failures = await (file === TUNING_FILE
        ? this.#tryTuning(fault, candidate)
        : this.#tryLevel(fault, candidate))
      if (!failures) continue
      const breaks = await this.#newlyBroken(failures)
      if (breaks.length === 0) {
        cure = { kind, label, file, edits }
        break
      }
      refusedCures.push({ label, breaks })
    }
    return { blame: await this.#blame(fault, cure), cure, refusedCures }
  }

  async #blame(fault: Case, cure: Cure | undefined): Promise<Blame> {
    const { game, ground } = this.#surgery
    if (cure?.file === PROJECT_FILE) return 'level'
    if (await this.#isGoneUnder(usualFor(game.tuning), fault)) return 'tuning'
    if (isOfGround(fault.shrunk.sighting, ground)) return 'level'
    return cure ? 'tuning' : 'behaviour'
  }

  async #isGoneUnder(tuning: Tuning, fault: Case): Promise<boolean> {
    const { pool, terms, signal } = this.#surgery
    return (await pool.run('isGone', [{ ...fault, terms: { ...terms, tuning } }], { signal }))[0]!
  }

  /** Undefined if it is no cure. */
  async #tryTuning(fault: Case, { edits }: Candidate): Promise<Failures | undefined> {
    const { tuning, tuningText } = this.#surgery.game
    const cured = parseDocument(applyEdits(tuningText, edits), TUNING_FILE, tuningFormat)
    if (!cured.ok || breaksRule(tuning, cured.value)) return undefined
    return (await this.#isGoneUnder(cured.value, fault)) ? this.#failuresUnder(cured.value, edits) : undefined
  }

  /** The workers hold the level as it is, so one that is changed is played here. */
  async #tryLevel(fault: Case, { edits, mostLostSquareYards = 0 }: Candidate): Promise<Failures | undefined> {
    const { input, game, level, terms, signal } = this.#surgery
    const cured = parseDocument(
      applyEdits(input.documents[PROJECT_FILE]!, edits),
      PROJECT_FILE,
      projectFormat,
    )
    if (!cured.ok) return undefined
    const scenarios = game.scenarios.map(({ scenario }) => scenario)
    return input.withLevel(cured.value, (curedLevel) => {
      signal?.throwIfAborted()
      const lostSquareYards =
        squareYardsInPlay(level, game.project, scenarios) -
        squareYardsInPlay(curedLevel, cured.value, scenarios)
      const isCure =
        lostSquareYards <= mostLostSquareYards + 1 && HUNT_TASKS.isGone(curedLevel, { ...fault, terms })
      const failuresOf = (scenario: Game['scenarios'][number]['scenario']): string[] =>
        HUNT_TASKS.failuresOf(curedLevel, { tuning: game.tuning, scenario })
      return Promise.resolve(isCure ? scenarios.map(failuresOf) : undefined)
    })
  }

  async #failuresUnder(tuning: Tuning, edits: Cure['edits']): Promise<Failures> {
    const { game, pool, signal } = this.#surgery
    const key = JSON.stringify(edits)
    const inputs = game.scenarios.map(({ scenario }) => ({ tuning, scenario }))
    if (!this.#failures.has(key)) this.#failures.set(key, await pool.run('failuresOf', inputs, { signal }))
    return this.#failures.get(key)!
  }

  async #newlyBroken(failures: Failures): Promise<string[]> {
    const { tuning, scenarios } = this.#surgery.game
    if (failures.every((each) => each.length === 0)) return []
    const before = await this.#failuresUnder(tuning, [])
    return scenarios
      .filter((_, index) => failures[index]!.some((failure) => !before[index]!.includes(failure)))
      .map(({ file }) => scenarioName(file)!)
  }
}

/** The defaults, with the sources that a scenario may name, and the same idea of a fault. */
const usualFor = ({ metrics, sources, priorities }: Tuning): Tuning => ({
  ...defaultTuning,
  metrics,
  sources,
  priorities: { ...priorities, ...defaultTuning.priorities },
})

function breaksRule(before: Tuning, after: Tuning): boolean {
  const errorsOf = (tuning: Tuning): string[] =>
    checkRules(tuning).flatMap(({ severity, sources }) => (severity === 'error' ? sources.join() : []))
  const known = errorsOf(before)
  return errorsOf(after).some((error) => !known.includes(error))
}

/** A bot walks the navmesh itself, so only a tight place can be the ground's part in its being stuck. */
function isOfGround({ problem: { code }, kind, agent, at }: Sighting, ground: Ground): boolean {
  if (code === 'stuck') return kind === 'player' || ground.placeAt(agent, at)?.feature === 'doorway'
  return OF_GROUND.includes(code)
}
