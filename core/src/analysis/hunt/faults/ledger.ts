import { Hasher } from '../../../random/index.ts'
import type { ProblemCode } from '../../../simulation/scenario/index.ts'
import type { Vec3 } from '../../../space/index.ts'
import type { Draft } from '../encounters/draft.ts'
import type { Outcome } from '../tasks.ts'
import type { Diagnosis } from './diagnosis.ts'
import { isSameFault, NATURES, proofOf, type Witness } from './sighting.ts'

/** One cause of bad movement, as plain data. It has a diagnosis once it has been examined. */
export interface Fault extends Partial<Diagnosis> {
  /** The same in every report of one hunt. */
  readonly id: number
  readonly code: ProblemCode
  /** Where it shows in its scenario, in world coordinates. */
  readonly position: Vec3
  /** How many runs it showed in. */
  readonly count: number
  /** These four: as the judge tells of it in its scenario. */
  readonly message: string
  readonly remedy: string | undefined
  readonly actor: string
  readonly atMs: number
  /** Counted from 1. */
  readonly firstRun: number
  /** False if the hunt has not yet come to it, and its scenario is the whole encounter. */
  readonly isShrunk: boolean
  /** For its scenario's file. It follows from the scenario, so a fault that is saved twice has one name. */
  readonly name: string
  /** As a scenario file holds it. It fails for as long as the fault is there. */
  readonly scenario: Draft
}

export interface Entry {
  readonly run: number
  readonly found: Witness
  count: number
  shrunk?: Witness
  diagnosis?: Diagnosis
}

const NAME_DIGITS = 6

/** Groups what runs turn up. It keeps one encounter for each fault, however many runs there are. */
export class Ledger {
  readonly entries: Entry[] = []
  readonly #placeYards: number

  constructor(placeYards: number) {
    this.#placeYards = placeYards
  }

  /** Runs must be added in order. */
  add({ run, witnesses }: Outcome): void {
    const shown = new Set<Entry>()
    for (const found of witnesses) {
      let entry = this.entries.find((each) =>
        isSameFault(each.found.sighting, found.sighting, this.#placeYards),
      )
      if (!entry) this.entries.push((entry = { run, found, count: 0 }))
      shown.add(entry)
    }
    for (const entry of shown) entry.count++
  }

  /** Worst first. A rare fall is worse than common jitter, so frequency counts by its root. */
  faults(): Fault[] {
    const weight = ({ code, count }: Fault): number => NATURES[code].harm * Math.sqrt(count)
    return this.entries.map(faultOf).sort((a, b) => weight(b) - weight(a) || a.id - b.id)
  }
}

export function faultOf({ run, found, count, shrunk, diagnosis }: Entry, id: number): Fault {
  const { draft, sighting } = shrunk ?? found
  const { code, position, message, remedy, actor, atMs } = sighting.problem
  const scenario = proofOf({ draft, sighting })
  const name = `hunt-${code}-${new Hasher().add(JSON.stringify(scenario)).hex().slice(0, NAME_DIGITS)}`
  const history = { firstRun: run + 1, isShrunk: shrunk !== undefined }
  return {
    id,
    code,
    position,
    count,
    message,
    remedy,
    actor,
    atMs,
    ...history,
    ...diagnosis,
    name,
    scenario,
  }
}
