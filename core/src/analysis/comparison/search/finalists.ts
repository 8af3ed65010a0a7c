// Which of the candidates wins, why the others do not, and what is still wrong afterwards.
import type { RuleProblem, Tuning } from '../../../runtime/tuning/index.ts'
import type { MetricName } from '../../../simulation/scenario/index.ts'
import { isOfExpectation, type Shift } from '../balance.ts'
import type { Comparison } from '../compare.ts'
import { signOf } from '../interval.ts'
import { isHigherBetter } from '../metric-changes.ts'
import {
  compareMerits,
  failingIn,
  failsMostly,
  failuresOf,
  lossesIn,
  scoreOf,
  type Candidate,
  type FailingExpectation,
} from './candidates.ts'
import type { Field } from './field.ts'
import { brokenRulesOf } from './space.ts'

/** Each one that is tried is another chance for luck to pass as a gain. */
const MOST_FINALISTS = 3

/** One of the best candidates, against the start on seeds that chose neither. */
interface Finalist extends Pick<Candidate, 'values'> {
  readonly isConfirmed: boolean
  /** Whether it meets every expectation on every seed, old and new, and breaks no error-level rule. */
  readonly passes: boolean
  readonly mendedRules: number
  /** On every seed, old and new. */
  readonly failing: readonly FailingExpectation[]
  /** On the new seeds. */
  readonly losses: readonly Shift[]
  readonly confirmation: Comparison
}

export interface PassedOver extends Pick<Candidate, 'values' | 'losses' | 'failing'> {
  readonly reason: 'loss' | 'noise' | 'failure' | 'rule' | 'outranked'
  /** On how many its losses were found. */
  readonly seeds: number
}

export interface Choice {
  /** Null if no gain was found. */
  readonly winner: Finalist | null
  /** This and the next two are of the winner, or else of the start, on every seed that it ran on. */
  readonly passes: boolean
  readonly failing: readonly FailingExpectation[]
  readonly brokenRules: readonly RuleProblem[]
  readonly finalists: readonly Finalist[]
  /** The finalists that did not win, then the candidates that beat the chosen one's figure or failures by most. */
  readonly passedOver: readonly PassedOver[]
}

/** The best of many looks good by luck alone, so each finalist must beat the start again on seeds of its own. */
export async function chooseWinner(
  { bestFirst, start }: Field,
  { improve, seeds }: { improve: MetricName; seeds: number },
  compare: (tuning: Tuning, index: number) => Promise<Comparison>,
): Promise<Choice> {
  const finalists: Finalist[] = []
  const hopefuls = bestFirst.filter(({ merit }) => compareMerits(merit, start.merit) < 0)
  for (const { tuning, candidate } of hopefuls.slice(0, MOST_FINALISTS)) {
    const finalist = finalistOf(candidate, start.candidate, await compare(tuning, finalists.length), improve)
    finalists.push(finalist)
    if (finalist.isConfirmed && finalist.passes && finalist.losses.length === 0) break
  }

  const flawsOf = ({ passes, losses }: Finalist): number[] => [Number(!passes), Math.sign(losses.length)]
  const confirmed = finalists.filter(({ isConfirmed }) => isConfirmed)
  const winner = confirmed.sort((a, b) => compareMerits(flawsOf(a), flawsOf(b)))[0] ?? null
  const chosen = winner ? hopefuls[finalists.indexOf(winner)]! : start
  const brokenRules = brokenRulesOf(chosen.tuning)
  const failing =
    winner?.failing ??
    joined([
      start.candidate.failing,
      ...finalists.map(({ confirmation }) => failingIn(confirmation, 'before')),
    ])

  const others = bestFirst.filter((entry) => entry !== start).map(({ candidate }) => candidate)
  const leaders = [(each: Candidate) => scoreOf(each, improve), failuresOf]
    .map((measure) =>
      others.reduce((best, each) => (measure(each) < measure(best) ? each : best), chosen.candidate),
    )
    .filter(
      (leader) => leader !== start.candidate && !finalists.some(({ values }) => values === leader.values),
    )
  const passedOver = [
    ...finalists.filter((each) => each !== winner).map((each) => passOverFinalist(each, winner)),
    ...[...new Set(leaders)].map((leader) => passOverLeader(leader, chosen.candidate, seeds)),
  ]
  return {
    winner,
    passes: brokenRules.length + failing.length === 0,
    failing,
    brokenRules,
    finalists,
    passedOver,
  }
}

function finalistOf(
  candidate: Candidate,
  start: Candidate,
  confirmation: Comparison,
  improve: MetricName,
): Finalist {
  const { gains, metrics, seeds } = confirmation
  const losses = lossesIn(confirmation, improve)
  const failing = joined([candidate.failing, failingIn(confirmation, 'after')])
  const mendedRules = start.brokenRules - candidate.brokenRules
  const gained = gains.filter(isOfExpectation)
  // Getting a bot out of the fire costs it time in range, so a repair may have a price. Nothing else may.
  const isRepair =
    mendedRules > 0 ||
    gained.some(({ before, after }) => after === seeds && failsMostly(seeds - before, seeds))
  const isGain =
    gained.length > 0 || signOf(metrics[improve].interval ?? undefined) === (isHigherBetter(improve) ? 1 : -1)
  return {
    values: candidate.values,
    isConfirmed: isRepair ? !losses.some(isOfExpectation) : isGain && losses.length === 0,
    passes: candidate.brokenRules + failing.length === 0,
    mendedRules,
    failing,
    losses,
    confirmation,
  }
}

function passOverFinalist(finalist: Finalist, winner: Finalist | null): PassedOver {
  const { values, isConfirmed, losses, failing, confirmation } = finalist
  const reason = (): PassedOver['reason'] => {
    if (!isConfirmed) return losses.length > 0 ? 'loss' : 'noise'
    if (winner!.passes && !finalist.passes) return failing.length > 0 ? 'failure' : 'rule'
    return losses.length > 0 && winner!.losses.length === 0 ? 'loss' : 'outranked'
  }
  return { values, reason: reason(), losses, failing, seeds: confirmation.seeds }
}

function passOverLeader(leader: Candidate, chosen: Candidate, seeds: number): PassedOver {
  const { values, losses, failing, brokenRules } = leader
  const reason = (): PassedOver['reason'] => {
    if (losses.length > 0) return 'loss'
    if (brokenRules > chosen.brokenRules) return 'rule'
    return failing.length > 0 ? 'failure' : 'outranked'
  }
  return { values, reason: reason(), losses, failing, seeds }
}

/** One entry for each expectation, with its seeds from every list. */
function joined(lists: readonly (readonly FailingExpectation[])[]): FailingExpectation[] {
  const byName = new Map<string, FailingExpectation>()
  for (const failure of lists.flat()) {
    const name = `${failure.number} ${failure.scenario}`
    const earlier = byName.get(name)
    byName.set(name, earlier ? { ...earlier, seeds: [...earlier.seeds, ...failure.seeds] } : failure)
  }
  return [...byName.values()]
}
