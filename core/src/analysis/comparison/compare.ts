import type { ArbiterMode, Tuning } from '../../runtime/tuning/index.ts'
import type { TaskOptions } from '../tasks/index.ts'
import { balanceOf, changesBetween, type Balance, type Changes, type ScenarioChanges } from './balance.ts'
import type { Divergence } from './divergence.ts'
import { measuredAs, settingChanges, type SettingChange } from './setting-changes.ts'
import { inChunks, occasionsOf, type ComparisonPool, type NamedScenario } from './trials.ts'

export const SEED_COUNT = { min: 1, max: 1000, default: 20 } as const

export interface ComparisonRequest {
  readonly before: Tuning
  readonly after: Tuning
  readonly scenarios: readonly NamedScenario[]
  readonly seeds: number
  /** How many of each scenario's seeds to pass over first. */
  readonly skippedSeeds?: number
}

/**
 * `better` has gains and no loss, `worse` the reverse, and `mixed` both. `unclear` has neither, though the runs
 * differ. In `identical` no actor ever moved otherwise.
 */
export type Verdict = 'better' | 'worse' | 'mixed' | 'unclear' | 'identical'

export interface ScenarioComparison extends ScenarioChanges {
  readonly verdict: Verdict
  readonly divergedSeeds: number
  /** On the first seed that has one. */
  readonly divergence: (Divergence & { readonly seed: number }) | null
}

export interface Comparison extends Changes, Balance {
  readonly verdict: Verdict
  readonly seeds: number
  readonly changes: readonly SettingChange[]
  readonly scenarios: readonly ScenarioComparison[]
}

export const withMode = (tuning: Tuning, mode: ArbiterMode): Tuning => ({
  ...tuning,
  arbiter: { ...tuning.arbiter, mode },
})

/** Runs two tunings on the same seeds. Both are measured by the definitions in `after`. */
export async function compareTunings(
  pool: ComparisonPool,
  { before, after, scenarios, seeds, skippedSeeds }: ComparisonRequest,
  options: TaskOptions = {},
): Promise<Comparison> {
  const occasions = occasionsOf(scenarios, seeds, skippedSeeds)
  const tunings = { before: measuredAs(after, before), after }
  const inputs = occasions.map((occasion) => ({ ...occasion, ...tunings }))
  const pairs = await pool.run('playPair', inputs, options)

  const trialsOf = (side: 'before' | 'after') => pairs.map((pair) => pair[side])
  const whole = changesBetween(trialsOf('before'), trialsOf('after'), occasions, seeds)
  const divergences = inChunks(
    pairs.map(({ divergence }, index) => divergence && { seed: occasions[index]!.seed, ...divergence }),
    seeds,
  )
  const compared = whole.scenarios.map((own, index): ScenarioComparison => {
    const found = divergences[index]!.filter((divergence) => divergence !== undefined)
    const balance = balanceOf({ metrics: own.metrics, scenarios: [own] })
    const verdict = verdictOf(balance, found.length === 0 && isUnchanged(own))
    return { ...own, verdict, divergedSeeds: found.length, divergence: found[0] ?? null }
  })
  const balance = balanceOf(whole)
  const isIdentical = compared.every(({ verdict }) => verdict === 'identical')
  return {
    verdict: verdictOf(balance, isIdentical),
    ...balance,
    seeds,
    changes: settingChanges(before, after),
    metrics: whole.metrics,
    scenarios: compared,
  }
}

const isUnchanged = ({ metrics, expectations }: ScenarioChanges): boolean =>
  Object.values(metrics).every(({ verdict }) => verdict === 'same') &&
  expectations.every(({ before, after }) => before === after)

function verdictOf({ gains, losses }: Balance, isIdentical: boolean): Verdict {
  if (losses.length > 0) return gains.length > 0 ? 'mixed' : 'worse'
  if (gains.length > 0) return 'better'
  return isIdentical ? 'identical' : 'unclear'
}
