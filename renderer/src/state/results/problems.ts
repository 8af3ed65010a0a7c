import { byCause } from '@drover/core/internal/analysis/judge'
import { TUNING_FILE } from '@drover/core/internal/project'
import type { RuleProblem } from '@drover/core/internal/runtime/tuning'
import { checkProjectRules, checkScenario } from '@drover/core/internal/simulation/scenario'
import { documents, scenarioFile, scenarioNamesOf, scenarioOf, tuningOf } from '../documents/index.ts'
import { withLine, type StudioProblem } from '../go-to-problem.ts'
import { cached } from '../store.ts'
import { mapped } from './geometry.ts'
import { results } from './results.ts'

type Check = () => readonly StudioProblem[]

const invalidText: Check = () => Object.values(documents.parsed).flatMap(({ problems }) => problems)

export const ruleProblems = cached((): readonly RuleProblem[] => {
  const tuning = tuningOf(documents)
  const scenarios = scenarioNamesOf(documents).flatMap((name) => scenarioOf(documents, name) ?? [])
  return tuning ? checkProjectRules(tuning, scenarios) : []
})

const brokenRules: Check = () => ruleProblems().map((problem) => ({ ...problem, file: TUNING_FILE }))

const scenarioFaults: Check = () => {
  const tuning = tuningOf(documents)
  return scenarioNamesOf(documents).flatMap((name) => {
    const scenario = scenarioOf(documents, name)
    return scenario && tuning
      ? checkScenario(scenario, tuning).map((problem) => ({ ...problem, file: scenarioFile(name) }))
      : []
  })
}

const failedStep: Check = () => results.failure?.problems ?? []

const mapNotes: Check = () => mapped.value?.notes ?? []

const failedExpectations: Check = () =>
  results.played?.run.expectations.flatMap(({ passed, message, atMs }, index): StudioProblem | [] => {
    if (passed) return []
    const place = { file: scenarioFile(results.played!.scenarioName), path: ['expect', index], atMs }
    return {
      code: 'failed-expectation',
      severity: 'error',
      ...place,
      message,
      remedy: 'Change the tuning, or the expectation.',
    }
  }) ?? []

const badMovement: Check = () => byCause(results.played?.run.problems ?? [])

const CHECKS: readonly Check[] = [
  invalidText,
  failedStep,
  mapNotes,
  brokenRules,
  scenarioFaults,
  failedExpectations,
  badMovement,
]
const SEVERITIES = ['error', 'warning', 'note']

/** Everything that is wrong with the project, the worst first. */
export const allProblems = cached((): readonly StudioProblem[] =>
  CHECKS.flatMap((check) => check())
    .map((problem) => withLine(problem, documents))
    .filter((problem, index, all) => index === all.findIndex((other) => isSame(problem, other)))
    .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity)),
)

/** A run fails on the very faults that the check of its scenario finds. */
const isSame = (a: StudioProblem, b: StudioProblem): boolean =>
  a.message === b.message && a.file === b.file && a.line === b.line
