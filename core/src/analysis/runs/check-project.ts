import type { Finding } from '../../bake/validation/index.ts'
import { DroverError, formatProblem, type Place, type Problem } from '../../problems/index.ts'
import { PROJECT_FILE, SCENARIO_FOLDER, scenarioName, TUNING_FILE } from '../../project/index.ts'
import type { Level } from '../../runtime/navigation/index.ts'
import type { Tuning } from '../../runtime/tuning/index.ts'
import { parseDocument, placeProblems, valueOrThrow } from '../../settings/index.ts'
import {
  checkProjectRules,
  checkScenario,
  scenarioFormat,
  seedsOf,
  type Scenario,
} from '../../simulation/scenario/index.ts'
import { expectationCases, movementCases, type CheckCase, type SeedTrial } from './check-cases.ts'
import { runScenario } from './run-scenario.ts'

export const CHECK_SEEDS = 8

interface CheckSuite {
  readonly name: string
  readonly cases: readonly CheckCase[]
  /** Of a scenario that ran. The hash is that of the first seed, which is the scenario's own. */
  readonly seeds?: readonly number[]
  readonly traceHash?: string
}

export interface CheckReport {
  readonly passed: boolean
  readonly suites: readonly CheckSuite[]
}

export interface CheckInput {
  /** What validation found. */
  readonly findings: readonly Finding[]
  readonly level: Level
  readonly tuning: Tuning
  /** The text of each JSON file, by its path in the project. */
  readonly documents: Readonly<Record<string, string>>
  /** How many each scenario is run on, counting up from its own. */
  readonly seeds?: number | undefined
  /** A warning, and anything untested, fails too. */
  readonly strict?: boolean | undefined
}

/** The tuning's rules, validation and every scenario. It throws for scenario files that cannot be read. */
export async function checkProject(input: CheckInput): Promise<CheckReport> {
  const { tuning, documents } = input
  const scenarios = readScenarios(documents)
  const findings = input.findings.filter(({ waived }) => !waived)
  const suites = [
    suiteOf(
      'tuning',
      casesOf(
        input,
        TUNING_FILE,
        checkProjectRules(
          tuning,
          scenarios.map(([, scenario]) => scenario),
        ),
      ),
      'ordering rules',
      'No rule is broken.',
    ),
    suiteOf('validation', casesOf(input, PROJECT_FILE, findings), 'navmesh', 'Validation found no error.'),
  ]
  for (const [file, scenario] of scenarios) suites.push(await scenarioSuite(input, file, scenario))
  if (scenarios.length === 0) {
    const message = `There is no scenario, so no movement was tested. Write one in ${SCENARIO_FOLDER}/.`
    suites.push({ name: SCENARIO_FOLDER, cases: [{ name: 'no-scenario', status: 'untested', message }] })
  }

  const harden = (each: CheckCase): CheckCase =>
    input.strict && (each.status === 'warning' || each.status === 'untested')
      ? { ...each, status: 'failed' }
      : each
  const judged = suites.map((suite) => ({ ...suite, cases: suite.cases.map(harden) }))
  return { passed: judged.every(({ cases }) => !cases.some(hasFailed)), suites: judged }
}

const hasFailed = ({ status }: CheckCase): boolean => status === 'failed'

/** Each with its file, in order. It throws for those that cannot be read. */
export function readScenarios(documents: CheckInput['documents']): [string, Scenario][] {
  const files = Object.keys(documents).filter((file) => scenarioName(file) !== undefined)
  const parsed = files
    .sort()
    .map((file) => [file, parseDocument(documents[file]!, file, scenarioFormat)] as const)
  const errors = parsed.flatMap(([, checked]) => ('problems' in checked ? checked.problems : []))
  if (errors.length > 0) throw new DroverError(errors)
  return parsed.map(([file, checked]) => [file, valueOrThrow(checked)])
}

function suiteOf(name: string, cases: readonly CheckCase[], subject: string, message: string): CheckSuite {
  return {
    name,
    cases: cases.some(hasFailed) ? cases : [{ name: subject, status: 'passed', message }, ...cases],
  }
}

function casesOf({ documents }: CheckInput, file: string, problems: readonly Problem[]): CheckCase[] {
  return placeProblems(documents[file] ?? '{}', file, problems).map((problem, index) => ({
    name: `${problem.code} ${index + 1}`,
    status: problem.severity === 'error' ? 'failed' : problem.severity,
    message: formatProblem(problem),
    file: problem.file,
    line: problem.line,
  }))
}

async function scenarioSuite(input: CheckInput, file: string, scenario: Scenario): Promise<CheckSuite> {
  const name = `${SCENARIO_FOLDER}/${scenarioName(file)!}`
  const { level, tuning, seeds: count = CHECK_SEEDS } = input
  const seeds = seedsOf(scenario, count)
  try {
    const trials: SeedTrial[] = []
    for (const seed of seeds) {
      const { traceHash, expectations, problems } = await runScenario(level, tuning, scenario, { seed })
      trials.push({ seed, traceHash, expectations, problems })
    }
    const paths = scenario.expect.map((_, index): Place => ({ path: ['expect', index] }))
    const lines = placeProblems(input.documents[file]!, file, paths).map(({ line }) => line)
    const cases: CheckCase[] = [
      ...casesOf(input, file, checkScenario(scenario, tuning)),
      ...expectationCases(trials).map((each, index) => ({ ...each, file, line: lines[index] })),
      ...movementCases(trials, scenario).map((each) => ({ ...each, file })),
    ]
    if (scenario.expect.length === 0) {
      const message = `${file} ran, but it expects nothing, so only an error of movement, such as being stuck, can fail it. Add to its "expect".`
      cases.push({ name: 'no-expectation', status: 'untested', message, file })
    }
    return { name, cases, seeds, traceHash: trials[0]!.traceHash }
  } catch (error) {
    // A scenario that no longer fits the map or the tuning is a failure, and the others still run.
    if (!(error instanceof DroverError)) throw error
    return { name, cases: casesOf(input, file, error.problems) }
  }
}
