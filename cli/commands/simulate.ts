import { join } from 'node:path'
import { Option } from 'commander'
import { runScenario, type RunOptions } from '@drover/core/internal/analysis'
import {
  findMovementProblems,
  type ExplainedRun,
  type MovementProblem,
} from '@drover/core/internal/analysis/explanation'
import { readIfPresent, writeAtomically } from '@drover/core/internal/node'
import { DroverError, figure, suggestName } from '@drover/core/internal/problems'
import { SCENARIO_FOLDER, scenarioName, scenarioPath } from '@drover/core/internal/project'
import {
  checkScenario,
  MAX_SEED,
  METRIC_NAMES,
  METRICS,
  scenarioFormat,
} from '@drover/core/internal/scenario'
import { decodeText, parseDocument, placeProblems, valueOrThrow } from '@drover/core/internal/settings'
import type { Run } from '@drover/core/internal/trace'
import { examples, wholeNumberParser } from '../arguments.ts'
import { refuseProjectFiles, withLines, withProject, type OpenProject } from '../open-project.ts'
import { printResult, printWarnings, type OutputOptions } from '../output.ts'
import { projectCommand } from '../project-command.ts'

interface Options extends OutputOptions {
  readonly seed?: number
  readonly trace?: string
}

export const SCENARIO_HELP = `a name in ${SCENARIO_FOLDER}/, or the path of a file`

export const seedOption = (): Option =>
  new Option('--seed <number>', "in place of the scenario's").argParser(wholeNumberParser(0, MAX_SEED))

export const simulateCommand = projectCommand(
  'simulate',
  'run a scenario, and measure and judge it; exits 1 if an expectation fails',
)
  .argument('<scenario>', SCENARIO_HELP)
  .addOption(seedOption())
  .option('--trace <file>', 'write the trace there, as JSON Lines')
  .addHelpText('after', examples('simulate keep boss-fight --seed 7 --trace run.jsonl'))
  .action((directory: string, name: string, options: Options) =>
    withProject(directory, async (open) => {
      if (options.trace !== undefined) refuseProjectFiles(open, [options.trace])
      const trace: Buffer[] = []
      const onTrace =
        options.trace === undefined ? undefined : (lines: string): void => void trace.push(Buffer.from(lines))
      const played = await playScenario(open, name, { seed: options.seed, onTrace })
      if (options.trace !== undefined) await writeAtomically([[options.trace, Buffer.concat(trace)]])

      const { seed, traceHash, metrics, expectations, statistics } = played.run
      const problems = findMovementProblems(played)
      printResult(
        {
          json: { seed, traceHash, metrics, expectations, problems, statistics },
          lines: [...describe(played.run), ...describeProblems(problems)],
          foundProblem: expectations.some(({ passed }) => !passed),
        },
        options,
      )
    }),
  )

/** Runs the scenario that the user named. Its warnings are printed, and its errors have their lines. */
export async function playScenario(
  open: OpenProject,
  name: string,
  options: RunOptions,
): Promise<ExplainedRun> {
  const { file, text } = await findScenario(open, name)
  const scenario = valueOrThrow(parseDocument(text, file, scenarioFormat))
  const tuning = open.tuning()
  printWarnings(
    placeProblems(text, file, checkScenario(scenario, tuning)).filter(({ severity }) => severity !== 'error'),
  )
  return open.pipeline.withLevel(open.project, open.baking, async (level) => {
    const run = await runScenario(level, tuning, scenario, options).catch((error: unknown) => {
      throw withLines(error, file, text)
    })
    return { run, tuning, frame: level.frame }
  })
}

async function findScenario(
  { folder, documents }: OpenProject,
  name: string,
): Promise<{ file: string; text: string }> {
  const own = [scenarioPath(name), `${SCENARIO_FOLDER}/${name}`].find((path) => path in documents)
  if (own) return { file: own, text: documents[own]! }
  const bytes = (await readIfPresent(name)) ?? (await readIfPresent(join(folder.path, name)))
  if (bytes) return { file: name, text: decodeText(bytes) }

  const known = Object.keys(documents).flatMap((path) => scenarioName(path) ?? [])
  const remedy =
    known.length > 0
      ? suggestName(name, known)
      : `Write one as ${join(folder.path, scenarioPath(name))}, or give the path of a file.`
  throw new DroverError({ code: 'missing-file', message: `There is no scenario "${name}".`, remedy })
}

function describe({ seed, traceHash, metrics, expectations }: Run): string[] {
  const width = Math.max(...METRIC_NAMES.map((name) => METRICS[name].title.length))
  return [
    `Seed ${seed}, trace ${traceHash}`,
    ...METRIC_NAMES.map((name) =>
      `  ${METRICS[name].title.padEnd(width)}  ${figure(metrics.total[name], 1)} ${METRICS[name].unit}`.trimEnd(),
    ),
    ...expectations.map(({ passed, message }) => `${passed ? 'pass' : 'FAIL'}  ${message}`),
  ]
}

function describeProblems(problems: readonly MovementProblem[]): string[] {
  return problems.flatMap(({ message, remedy, actor, atMs }) => [
    `warn  ${message}`,
    `      ${remedy}`,
    `      For more, run explain with --actor ${actor} --at ${atMs}`,
  ])
}
