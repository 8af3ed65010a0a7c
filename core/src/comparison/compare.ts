import type { TaskOptions } from '../tasks/index.ts'
import type { MetricValues } from '../trace/index.ts'
import type { ArbiterMode, Tuning } from '../tuning/index.ts'
import type { Divergence } from './divergence.ts'
import { expectationChanges, type ExpectationChange } from './expectation-changes.ts'
import { mean } from './interval.ts'
import { eachMetric, metricChanges, worsenedIn, type MetricChanges } from './metric-changes.ts'
import { measuredAs, settingChanges, type SettingChange } from './setting-changes.ts'
import { inChunks, occasionsOf, type ComparisonPool } from './trials.ts'
import type { NamedScenario, Occasion, Trial, TrialPair } from './trials.ts'

export const SEED_COUNT = { min: 1, max: 1000, default: 20 } as const

export interface ComparisonRequest {
  readonly before: Tuning
  readonly after: Tuning
  readonly scenarios: readonly NamedScenario[]
  readonly seeds: number
  /** How many of each scenario's seeds to pass over first. */
  readonly skippedSeeds?: number
}

/** `identical`: no actor ever moved otherwise. `unclear`: some did, but nothing is clearly better or worse. */
export type Verdict = 'better' | 'worse' | 'mixed' | 'unclear' | 'identical'

export interface ScenarioComparison {
  readonly name: string
  readonly verdict: Verdict
  readonly metrics: MetricChanges
  readonly expectations: readonly ExpectationChange[]
  readonly divergedSeeds: number
  /** On the first seed that has one. */
  readonly divergence: (Divergence & { readonly seed: number }) | null
}

export interface Comparison {
  /** It is `mixed` if one scenario is better and another worse, whatever their mean. */
  readonly verdict: Verdict
  readonly seeds: number
  readonly changes: readonly SettingChange[]
  /** Of a run, averaged over the scenarios. */
  readonly metrics: MetricChanges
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

  const pairsByScenario = inChunks(pairs, seeds)
  const compared = inChunks(occasions, seeds).map((own, index) =>
    compareScenario(own, pairsByScenario[index]!),
  )
  const meansOf = (side: 'before' | 'after') =>
    meansBySeed(
      pairs.map((pair) => pair[side]),
      seeds,
    )
  const metrics = metricChanges(meansOf('before'), meansOf('after'))
  const verdicts = compared.map(({ verdict }) => verdict)
  const isIdentical = verdicts.every((verdict) => verdict === 'identical')
  return {
    verdict: balanceOf(verdicts) ?? verdictOf(metrics, [], !isIdentical),
    seeds,
    changes: settingChanges(before, after),
    metrics,
    scenarios: compared,
  }
}

/** For each seed, the mean over the scenarios. `trials` are in the order of `occasionsOf`. */
export function meansBySeed(trials: readonly Trial[], seeds: number): MetricValues[] {
  const byScenario = inChunks(trials, seeds)
  return Array.from({ length: seeds }, (_, index) =>
    eachMetric((name) => mean(byScenario.map((own) => own[index]!.metrics[name]))),
  )
}

function compareScenario(occasions: readonly Occasion[], pairs: readonly TrialPair[]): ScenarioComparison {
  const { name, scenario } = occasions[0]!
  const seeds = occasions.map(({ seed }) => seed)
  const metrics = metricChanges(
    pairs.map(({ before }) => before.metrics),
    pairs.map(({ after }) => after.metrics),
  )
  const expectations = expectationChanges(scenario.expect, pairs, seeds)
  const divergences = pairs.flatMap(({ divergence }, index) =>
    divergence ? { seed: seeds[index]!, ...divergence } : [],
  )
  return {
    name,
    verdict: verdictOf(metrics, expectations, divergences.length > 0),
    metrics,
    expectations,
    divergedSeeds: divergences.length,
    divergence: divergences[0] ?? null,
  }
}

/** Expectations are what the designer asked for, so they outweigh every metric but jitter and time in hazards. */
function verdictOf(
  metrics: MetricChanges,
  expectations: readonly ExpectationChange[],
  hasDiverged: boolean,
): Verdict {
  const expected = balanceOf(expectations.map(({ verdict }) => verdict))
  if (expected) return expected === 'better' && worsenedIn(metrics).length > 0 ? 'mixed' : expected
  const verdicts = Object.values(metrics).map(({ verdict }) => verdict)
  return (
    balanceOf(verdicts) ??
    (hasDiverged || verdicts.some((verdict) => verdict !== 'same') ? 'unclear' : 'identical')
  )
}

function balanceOf(parts: readonly string[]): 'better' | 'worse' | 'mixed' | undefined {
  const hasAny = (...verdicts: string[]): boolean => parts.some((part) => verdicts.includes(part))
  const [isBetter, isWorse] = [hasAny('better', 'gained', 'mixed'), hasAny('worse', 'lost', 'mixed')]
  if (isBetter) return isWorse ? 'mixed' : 'better'
  return isWorse ? 'worse' : undefined
}
