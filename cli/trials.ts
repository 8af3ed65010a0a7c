// What `compare` and `tune` share: the scenarios that judge a tuning, the workers that play them, and the report.
import { Option } from 'commander'
import {
  describeDivergence,
  describeExpectation,
  headlineOf,
  shownAmount,
  shownInterval,
  sidesOf,
  VERDICT_WORDS,
  type Comparison,
  type ComparisonPool,
  type MetricChanges,
  type NamedScenario,
} from '@drover/core/internal/analysis/comparison'
import { withTaskPool } from '@drover/core/internal/analysis/tasks'
import { DroverError, suggestName } from '@drover/core/internal/problems'
import { PROJECT_FILE, SCENARIO_FOLDER, scenarioName, TUNING_FILE } from '@drover/core/internal/project'
import { parseDocument, valueOrThrow } from '@drover/core/internal/settings'
import { METRIC_NAMES, METRICS, scenarioFormat } from '@drover/core/internal/simulation/scenario'
import { trackInputs } from './changed-inputs.ts'
import { withLines, type OpenProject } from './open-project.ts'
import type { OutputOptions } from './output.ts'
import { taskWorkers } from './task-workers.ts'

export interface TrialOptions extends OutputOptions {
  readonly scenario?: readonly string[]
  readonly jobs?: number
}

export const scenarioOption = (): Option =>
  new Option(
    '--scenario <name>',
    `a name in ${SCENARIO_FOLDER}/; may be repeated (default: all of them)`,
  ).argParser((name, names: string[] | undefined) => [...(names ?? []), name])

/** `outOfDate` lists the files that the result rests on, `otherFiles` among them, that changed while it was made. */
export async function withTrials<Result extends object>(
  open: OpenProject,
  options: TrialOptions & { readonly otherFiles?: readonly string[] },
  work: (pool: ComparisonPool, scenarios: readonly NamedScenario[]) => Promise<Result>,
): Promise<Result & { outOfDate: string[] }> {
  const scenarios = chooseScenarios(open, options.scenario)
  const files = [
    PROJECT_FILE,
    TUNING_FILE,
    ...scenarios.map(({ file }) => file),
    ...(options.otherFiles ?? []),
  ]
  const changedInputs = await trackInputs(
    open,
    (file) => files.includes(file) || (!options.scenario && scenarioName(file) !== undefined),
  )
  try {
    const result = await open.pipeline.withLevel(open.project, open.baking, (level) =>
      withTaskPool(taskWorkers(options.jobs), level, (pool: ComparisonPool) => work(pool, scenarios)),
    )
    return { ...result, outOfDate: await changedInputs() }
  } catch (error) {
    throw scenarios.reduce(
      (placed, { file }) =>
        withLines(placed, file, open.documents[file]!, (problem) => problem.file === file),
      error,
    )
  }
}

function chooseScenarios({ documents }: OpenProject, names: readonly string[] | undefined): NamedScenario[] {
  const files = new Map(
    Object.keys(documents)
      .sort()
      .flatMap((file) => (scenarioName(file) === undefined ? [] : [[scenarioName(file)!, file]])),
  )
  const parsed = [...new Set(names ?? files.keys())].map((name) => {
    const file = files.get(name)
    if (file) return { name, file, checked: parseDocument(documents[file]!, file, scenarioFormat) }
    const remedy = files.size > 0 ? suggestName(name, [...files.keys()]) : `Write one in ${SCENARIO_FOLDER}/.`
    throw new DroverError({ code: 'missing-file', message: `There is no scenario "${name}".`, remedy })
  })
  const problems = parsed.flatMap(({ checked }) => (checked.ok ? [] : checked.problems))
  if (problems.length > 0) throw new DroverError(problems)
  return parsed.map(({ name, file, checked }) => ({ name, file, scenario: valueOrThrow(checked) }))
}

export const describeOutOfDate = (files: readonly string[]): string[] =>
  files.length > 0 ? ['', `Out of date: ${files.join(', ')} changed during the runs. Run it again.`] : []

export function describeComparison(comparison: Comparison): string[] {
  const { scenarios, metrics, seeds } = comparison
  const sections = scenarios.flatMap((scenario) => [
    '',
    `${scenario.name}: ${VERDICT_WORDS[scenario.verdict]}`,
    // The table of the whole shows what does not differ.
    ...(scenarios.length > 1 && scenario.verdict === 'identical' ? [] : metricTable(scenario.metrics)),
    ...scenario.expectations
      .filter((change) => change.verdict !== 'kept')
      .map((change) => `  ${change.verdict.toUpperCase().padEnd(7)}  ${describeExpectation(change, seeds)}`),
    `  ${describeDivergence(scenario, seeds)}`,
  ])
  const mean =
    scenarios.length > 1 ? ['', `The mean of ${scenarios.length} scenarios:`, ...metricTable(metrics)] : []
  const sides = sidesOf(comparison).flatMap(({ title, shifts }) =>
    shifts.map((shift) => `  ${`${title}:`.padEnd(7)} ${shift}`),
  )
  return [...sections, ...mean, '', `Verdict: ${headlineOf(comparison)}`, ...sides]
}

function metricTable(changes: MetricChanges): string[] {
  const rows = METRIC_NAMES.map((name) => {
    const change = changes[name]
    return [
      METRICS[name].title,
      shownAmount(name, change.before),
      shownAmount(name, change.after),
      shownAmount(name, change.change, true),
      shownInterval(name, change),
      VERDICT_WORDS[change.verdict],
    ]
  })
  return table([['', 'before', 'after', 'change', '95% interval', ''], ...rows])
}

/** The first and last columns are words, and those between are figures. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)))
  const padded = (cell: string, column: number): string =>
    column === 0 || column === widths.length - 1
      ? cell.padEnd(widths[column]!)
      : cell.padStart(widths[column]!)
  return rows.map((row) => `  ${row.map(padded).join('  ')}`.trimEnd())
}
