// How a search reads, in the terminal and in the studio alike.
import { counted } from '../../../problems/index.ts'
import { METRICS } from '../../../simulation/scenario/index.ts'
import { isOfExpectation, type Shift } from '../balance.ts'
import type { NamedExpectation } from '../expectation-changes.ts'
import { describeShift, expectationTitle, shownAmount } from '../wording.ts'
import type { Candidate, FailingExpectation } from './candidates.ts'
import type { PassedOver } from './finalists.ts'
import type { SearchResult } from './search.ts'

const MOST_SEEDS_NAMED = 8

export function describeOutcome({ winner, finalists, candidates, improve }: SearchResult): string {
  if (!winner) {
    const why =
      finalists.length > 0
        ? `the best ${counted(finalists.length, 'candidate')} did not hold up on fresh seeds`
        : `none of ${counted(candidates.length - 1, 'candidate')} beats the start`
    return `No gain found: ${why}.`
  }
  const { confirmation, mendedRules, losses } = winner
  const { seeds, metrics } = confirmation
  const gained = confirmation.gains.filter(isOfExpectation).length
  const { before, after } = metrics[improve]
  const gains = [
    gained > 0 && `${counted(gained, 'expectation')} gained`,
    mendedRules > 0 && `${counted(mendedRules, 'broken rule')} mended`,
    `${METRICS[improve].title} ${shownAmount(improve, before)} → ${shownAmount(improve, after)}`,
  ]
  const outcome = `on ${seeds} fresh seeds: ${gains.filter(Boolean).join('; ')}.`
  return losses.length > 0 ? `Mixed ${outcome} Worse: ${listOf(losses, seeds)}.` : `Confirmed ${outcome}`
}

/** A line for each rule and expectation that the winner, or else the start, still fails. */
export function describeRemaining({ winner, brokenRules, failing }: SearchResult): string[] {
  const subject = winner ? 'The winner' : 'The tuning'
  return [
    ...brokenRules.map(({ message }) => `${subject} still breaks a rule: ${message}`),
    ...failing.map((failure) => `${subject} still fails ${describeFailure(failure)}`),
  ]
}

export function describePassedOver({ passedOver, improve }: SearchResult): string[] {
  return passedOver.map(
    (each) => `Passed over ${describeValues(each)}: ${reasonFor(each, METRICS[improve].title)}`,
  )
}

function reasonFor({ reason, losses, failing, seeds }: PassedOver, aim: string): string {
  switch (reason) {
    case 'loss':
      return `it is worse. ${capitalised(listOf(losses, seeds))}.`
    case 'noise':
      return `on ${seeds} fresh seeds, neither ${aim} nor an expectation improved beyond seed noise.`
    case 'failure':
      return `it fails ${describeFailure(failing[0]!)}`
    case 'rule':
      return 'it leaves an ordering rule broken.'
    case 'outranked':
      return 'another did at least as well on the seeds of the search.'
  }
}

function describeFailure(failure: FailingExpectation): string {
  const { seeds, message } = failure
  const more = seeds.length - MOST_SEEDS_NAMED
  const named = seeds.slice(0, MOST_SEEDS_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '')
  const where = seeds.length === 1 ? `seed ${named}:` : `seeds ${named}. On seed ${seeds[0]!}:`
  return `${expectationTitle(failure)} on ${where} ${message}`
}

const listOf = (shifts: readonly Shift[], seeds: number): string =>
  shifts.map((shift) => describeShift(shift, seeds)).join('; ')

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

export function describeValues({ values }: Pick<Candidate, 'values'>): string {
  const changes = Object.entries(values).map(([setting, value]) => `${setting} = ${value}`)
  return changes.join(', ') || 'the start'
}

/** What holds a candidate back. Empty if nothing does. */
export function describeFaults({ brokenRules, failing, losses }: Candidate): string {
  const nameOf = ({ scenario, number }: NamedExpectation): string => `${scenario} #${number}`
  const lost = losses.filter(isOfExpectation).map(nameOf)
  const unmet = failing
    .filter((failure) => !lost.includes(nameOf(failure)))
    .map((failure) => `${nameOf(failure)} on ${counted(failure.seeds.length, 'seed')}`)
  const worsened = losses.flatMap((loss) => (isOfExpectation(loss) ? [] : METRICS[loss.metric].title))
  const faults = [
    brokenRules > 0 && `breaks ${counted(brokenRules, 'rule')}`,
    lost.length > 0 && `loses ${lost.join(', ')}`,
    unmet.length > 0 && `fails ${unmet.join(', ')}`,
    worsened.length > 0 && `worse in ${[...new Set(worsened)].join(', ')}`,
  ]
  return faults.filter(Boolean).join('; ')
}
