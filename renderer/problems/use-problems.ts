import { scenarioPath, TUNING_FILE } from '@drover/core/internal/project'
import { checkRules } from '@drover/core/internal/runtime/tuning'
import { checkScenario } from '@drover/core/internal/simulation/scenario'
import { useMemo } from 'react'
import type { Documents } from '../documents/document-store.ts'
import { scenarioNamesOf, scenarioOf, tuningOf, useDocuments } from '../documents/index.ts'
import { useResults, type Results } from '../engine/results.ts'
import { withLine, type StudioProblem } from './go-to-problem.ts'

type Check = (studio: { documents: Documents; results: Results }) => readonly StudioProblem[]

const invalidText: Check = ({ documents }) =>
  Object.values(documents.parsed).flatMap(({ problems }) => problems)

const brokenRules: Check = ({ documents }) => {
  const tuning = tuningOf(documents)
  return tuning ? checkRules(tuning).map((problem) => ({ ...problem, file: TUNING_FILE })) : []
}

const scenarioFaults: Check = ({ documents }) => {
  const tuning = tuningOf(documents)
  return scenarioNamesOf(documents).flatMap((name) => {
    const scenario = scenarioOf(documents, name)
    return scenario && tuning
      ? checkScenario(scenario, tuning).map((problem) => ({ ...problem, file: scenarioPath(name) }))
      : []
  })
}

const failedStep: Check = ({ results }) => results.failure?.problems ?? []

const failedExpectations: Check = ({ results: { played } }) =>
  played?.run.expectations.flatMap(({ passed, message, atMs }, index): StudioProblem | [] => {
    if (passed) return []
    const place = { file: scenarioPath(played.scenarioName), path: ['expect', index], atMs }
    return {
      code: 'failed-expectation',
      severity: 'error',
      ...place,
      message,
      remedy: 'Change the tuning, or the expectation.',
    }
  }) ?? []

const badMovement: Check = ({ results }) => results.played?.run.problems ?? []

const CHECKS: readonly Check[] = [
  invalidText,
  failedStep,
  brokenRules,
  scenarioFaults,
  failedExpectations,
  badMovement,
]
const SEVERITIES = ['error', 'warning', 'note']

/** Everything that is wrong with the project, the worst first. */
export function useProblems(): readonly StudioProblem[] {
  const documents = useDocuments()
  const results = useResults()
  return useMemo(
    () =>
      CHECKS.flatMap((check) => check({ documents, results }))
        .map((problem) => withLine(problem, documents))
        .filter((problem, index, all) => index === all.findIndex((other) => isSame(problem, other)))
        .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity)),
    [documents, results],
  )
}

/** A run fails on the very faults that the check of its scenario finds. */
const isSame = (a: StudioProblem, b: StudioProblem): boolean =>
  a.message === b.message && a.file === b.file && a.line === b.line
