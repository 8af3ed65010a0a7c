import {
  checkRules,
  parseTuning,
  tuningFormat,
  type RuleProblem,
  type Tuning,
} from '../../../runtime/tuning/index.ts'
import { applyEdits, parseDocument, type Edit } from '../../../settings/index.ts'
import { shareOf, type Dial } from './dials.ts'

/** One value for each dial. */
export type Point = readonly number[]

/** The values that a candidate changes, by setting. */
export type SettingValues = Readonly<Record<string, number>>

/** The text of a tuning with these values in it, and its comments as they were. */
export function withValues(tuningText: string, values: SettingValues): string {
  const edits = Object.entries(values).map(([setting, value]): Edit => ({ path: setting.split('.'), value }))
  return applyEdits(tuningText, edits)
}

export const brokenRulesOf = (tuning: Tuning): RuleProblem[] =>
  checkRules(tuning).filter(({ severity }) => severity === 'error')

const faultsOf = (tuning: Tuning): string[] =>
  checkRules(tuning).map(({ code, severity, sources }) => [code, severity, ...sources].join(' '))

/** The tunings that a search may reach from its start. */
export class Space {
  readonly dials: readonly Dial[]
  /** The start, or where a range leaves it out, the nearest end of that range. */
  readonly origin: Point
  readonly #text: string
  readonly #faults: ReadonlySet<string>

  constructor(tuningText: string, dials: readonly Dial[]) {
    this.dials = dials
    this.origin = dials.map(({ value, from, to }) => Math.min(to, Math.max(from, value)))
    this.#text = tuningText
    this.#faults = new Set(faultsOf(parseTuning(tuningText)))
  }

  valuesAt(point: Point): SettingValues {
    return Object.fromEntries(
      this.dials.flatMap(({ setting, value }, index) =>
        point[index] === value ? [] : [[setting, point[index]!]],
      ),
    )
  }

  /** Undefined if it is not a valid tuning, or if it has a broken rule or a tie that the start has not. */
  tuningAt(point: Point): Tuning | undefined {
    const checked = parseDocument(withValues(this.#text, this.valuesAt(point)), '', tuningFormat)
    return checked.ok && faultsOf(checked.value).every((fault) => this.#faults.has(fault))
      ? checked.value
      : undefined
  }

  /** How big an edit it is: one for each setting changed, and less than one in all for how far. */
  editSize(point: Point): number {
    const moves = this.dials.map((dial, index) =>
      Math.abs(shareOf(dial, point[index]!) - shareOf(dial, dial.value)),
    )
    const far = moves.reduce((total, move) => total + move, 0)
    return moves.filter(Boolean).length + far / (1 + far)
  }
}
