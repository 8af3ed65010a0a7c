import { coordinates, counted, figure } from '../../problems/index.ts'
import type { CheckCase, CheckReport } from '../runs/index.ts'
import type { Blame } from './faults/diagnosis.ts'
import type { Fault } from './faults/ledger.ts'
import type { Coverage } from './ground/coverage.ts'
import type { HuntReport } from './hunt.ts'

const BLAMES: Readonly<Record<Blame, string>> = {
  level: 'The level is to blame.',
  tuning: 'The tuning is to blame.',
  behaviour: 'A behaviour is to blame.',
}

export function describeCoverage({
  groundShare,
  groundSquareYards,
  ledges,
  doorways,
  pairs,
}: Coverage): string {
  const parts = [
    // Rounded down, so that 100% means all.
    `${Math.floor(100 * groundShare)}% of ${figure(groundSquareYards)} yd² in play`,
    ...(ledges.total > 0 ? [`${figure(ledges.seen)} of ${counted(ledges.total, 'ledge')}`] : []),
    ...(doorways.total > 0 ? [`${figure(doorways.seen)} of ${counted(doorways.total, 'doorway')}`] : []),
  ]
  return `Covered ${parts.join(', ')}, and ${figure(pairs.seen)} of ${counted(pairs.total, 'pair')} of competing sources.`
}

export function headlineOf({ runs, plannedRuns, isComplete, faults }: HuntReport): string {
  const found = faults.length > 0 ? counted(faults.length, 'fault') : 'No fault'
  return isComplete
    ? `${found} in ${counted(runs, 'encounter')}.`
    : `Stopped early. ${found} in ${figure(runs)} of ${counted(plannedRuns, 'encounter')}.`
}

export const titleOf = ({ code, position, count }: Fault): string =>
  `${code} at ${coordinates(position)}, in ${counted(count, 'encounter')}`

/** A sentence or two a line: what happens, what is to blame, and what to do. */
export function describeFault({
  message,
  remedy,
  blame,
  cure,
  refusedCures = [],
  isShrunk,
  scenario,
}: Fault): string[] {
  const size = `${counted(scenario.actors.length, 'actor')}, ${counted(scenario.events.length, 'event')} and ${figure(scenario.durationMs / 1000)} s`
  return [
    message,
    [isShrunk ? `Shrunk to ${size}.` : `Not shrunk: ${size}.`, ...(blame ? [BLAMES[blame]] : [])].join(' '),
    ...refusedCures.map(
      ({ label, breaks }) => `Tried: ${label}. It cures this, but fails ${breaks.join(', ')}.`,
    ),
    ...(cure
      ? [`Cure: ${cure.label}, in ${cure.file}. No scenario is the worse for it.`]
      : remedy
        ? [remedy]
        : []),
  ]
}

/** A failed case for each fault, for JUnit. A hunt that was stopped has not passed. */
export function asCheckReport(report: HuntReport): CheckReport {
  const { faults, isComplete, coverage } = report
  const passed = isComplete && faults.length === 0
  const cases: CheckCase[] = [
    {
      name: 'encounters',
      status: isComplete ? 'passed' : 'failed',
      message: `${headlineOf(report)} ${describeCoverage(coverage)}`,
    },
    ...faults.map((fault): CheckCase => {
      const scenario = `The scenario: ${JSON.stringify(fault.scenario)}`
      const message = [`${titleOf(fault)}.`, ...describeFault(fault), scenario].join(' ')
      return { name: fault.name, status: 'failed', message }
    }),
  ]
  return { passed, suites: [{ name: 'hunt', cases }] }
}
