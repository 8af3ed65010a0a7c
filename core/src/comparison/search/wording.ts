// How a search reads, in the terminal and in the studio alike.
import { counted } from '../../problems/index.ts'
import { METRICS } from '../../scenario/index.ts'
import { shownAmount } from '../wording.ts'
import type { Candidate } from './candidates.ts'
import type { SearchResult } from './search.ts'

export function describeOutcome({ winner, finalists, candidates, improve, passes }: SearchResult): string {
  const remains = passes
    ? ''
    : ` ${winner ? 'It' : 'The tuning'} still fails an expectation or a rule: vary other settings too.`
  if (!winner) {
    const why =
      finalists.length > 0
        ? `the best ${counted(finalists.length, 'candidate')} did not hold up on fresh seeds`
        : `none of ${counted(candidates.length - 1, 'candidate')} beats the start`
    return `No gain found: ${why}.${remains}`
  }
  const { seeds, metrics, scenarios } = winner.confirmation
  const gained = scenarios
    .flatMap(({ expectations }) => expectations)
    .filter(({ verdict }) => verdict === 'gained')
  const { before, after } = metrics[improve]
  const start = candidates.find(({ values }) => Object.keys(values).length === 0)!
  const mended = start.brokenRules - candidates.find(({ values }) => values === winner.values)!.brokenRules
  const gains = [
    gained.length > 0 && `${counted(gained.length, 'expectation')} gained`,
    gained.length === 0 && passes && start.failures > 0 && 'every expectation now holds',
    mended > 0 && `${counted(mended, 'broken rule')} mended`,
    `${METRICS[improve].title} ${shownAmount(improve, before)} → ${shownAmount(improve, after)}`,
  ]
  return `Confirmed on ${seeds} fresh seeds: ${gains.filter(Boolean).join('; ')}.${remains}`
}

export function describeValues({ values }: Pick<Candidate, 'values'>): string {
  const changes = Object.entries(values).map(([setting, value]) => `${setting} = ${value}`)
  return changes.join(', ') || 'the start'
}

/** What holds a candidate back. Empty if nothing does. */
export function describeFaults({ lostExpectations, brokenRules, failures, worsened }: Candidate): string {
  const faults = [
    brokenRules > 0 && `breaks ${counted(brokenRules, 'rule')}`,
    lostExpectations > 0
      ? `loses ${counted(lostExpectations, 'expectation')}`
      : failures > 0 && counted(failures, 'failure'),
    ...worsened.map((name) => `${METRICS[name].title} worse`),
  ]
  return faults.filter(Boolean).join(', ')
}
