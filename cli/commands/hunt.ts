import { join } from 'node:path'
import {
  asCheckReport,
  describeCoverage,
  describeFault,
  headlineOf,
  hunt,
  HUNT_RUNS,
  MOST_HUNT_RUNS,
  titleOf,
  type Fault,
  type HuntOptions,
  type HuntReport,
} from '@drover/core/internal/analysis/hunt'
import { freeId } from '@drover/core/internal/editing'
import { junitOf } from '@drover/core/internal/exporters'
import { refuseProjectFile, writeOutputs } from '@drover/core/internal/node'
import { counted } from '@drover/core/internal/problems'
import { CACHE_FOLDER, SCENARIO_FOLDER, scenarioName, scenarioPath } from '@drover/core/internal/project'
import { MAX_SEED } from '@drover/core/internal/runtime/commands'
import { formatDocument } from '@drover/core/internal/settings'
import { InvalidArgumentError } from 'commander'
import { countOption, examples, jobsOption } from '../arguments.ts'
import { withProject, type OpenProject } from '../open-project.ts'
import { printResult, progressOf, type OutputOptions } from '../output.ts'
import { projectCommand } from '../project-command.ts'
import { taskWorkers } from '../task-workers.ts'

interface Options extends OutputOptions, Pick<HuntOptions, 'runs' | 'seed' | 'shard'> {
  readonly jobs?: number
  readonly strict?: boolean
  readonly save?: boolean
  readonly junit?: string
}

const MOST_SHARDS = 256
const FINDS_FOLDER = `${CACHE_FOLDER}/hunt`
const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const
/** As a shell has it. A hunt that was stopped has not shown that all is fine. */
const EXIT_INTERRUPTED = 130

export const huntCommand = projectCommand(
  'hunt',
  'play random encounters all over the level, and shrink each fault to a scenario; exits 1 on a fault',
)
  .addOption(
    countOption('--runs <count>', 'how many encounters to play', {
      min: 1,
      max: MOST_HUNT_RUNS,
      default: HUNT_RUNS,
    }),
  )
  .addOption(countOption('--seed <number>', 'decides every encounter', { min: 0, max: MAX_SEED, default: 1 }))
  .addOption(jobsOption())
  .option('--shard <k/n>', 'play only the kth of n equal shares of the runs', parseShard)
  .option('--strict', 'take passing jitter for a fault too, and not only sustained jitter')
  .option('--save', `add each fault's scenario to ${SCENARIO_FOLDER}/, as a regression test`)
  .option('--junit <file>', 'write the results there, as JUnit XML')
  .addHelpText('after', examples('hunt keep --save', 'hunt keep --runs 20000 --shard 2/4 --junit hunt.xml'))
  .action((directory: string, options: Options) =>
    withProject(directory, (open) => run(open, options), options.jobs),
  )

function parseShard(text: string): HuntOptions['shard'] {
  const [index = 0, of = 0] = /^(\d+)\/(\d+)$/.exec(text.trim())?.slice(1).map(Number) ?? []
  if (index >= 1 && index <= of && of <= MOST_SHARDS) return { index, of }
  throw new InvalidArgumentError(`Give K/N, such as 2/4, with K from 1 to N, and N at most ${MOST_SHARDS}.`)
}

async function run(open: OpenProject, options: Options): Promise<void> {
  const { junit } = options
  if (junit !== undefined) await refuseProjectFile(open, junit)
  const report = await untilStopped((signal) => play(open, options, signal))

  const files = options.save ? await save(open, report.faults) : report.faults.map(pathOfFind)
  if (junit !== undefined) await writeOutputs(open, [[junit, junitOf(asCheckReport(report), 'drover hunt')]])
  const faults = report.faults.map((fault, index) => ({ ...fault, file: files[index]! }))
  const lines = [
    ...faults.flatMap((fault, index) => [
      `${index + 1}. ${titleOf(fault)}`,
      ...[...describeFault(fault), `Its scenario is ${join(open.folder.path, fault.file)}`].map(
        (line) => `   ${line}`,
      ),
      '',
    ]),
    describeCoverage(report.coverage),
    ...(report.wobbles > 0
      ? [`${counted(report.wobbles, 'encounter')} had passing jitter, which only --strict takes for a fault.`]
      : []),
    headlineOf(report),
    ...(faults.length > 0 && !options.save
      ? [`Add --save to keep ${counted(faults.length, 'scenario')} in ${SCENARIO_FOLDER}/.`]
      : []),
  ]
  printResult({ json: { ...report, faults }, lines, foundProblem: faults.length > 0 }, options)
  if (!report.isComplete && faults.length === 0) process.exitCode = EXIT_INTERRUPTED
}

/** The first Ctrl+C aborts, and a second ends the process as ever. */
async function untilStopped<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const controller = new AbortController()
  const stop = (): void => controller.abort()
  for (const name of STOP_SIGNALS) process.once(name, stop)
  try {
    return await work(controller.signal)
  } finally {
    for (const name of STOP_SIGNALS) process.off(name, stop)
  }
}

const pathOfFind = ({ name }: Fault): string => `${FINDS_FOLDER}/${name}.json`

/** Each find is on disk as soon as it is made, so not even a killed hunt loses one. */
function play(open: OpenProject, options: Options, signal: AbortSignal): Promise<HuntReport> {
  const { folder, documents, pipeline, baking } = open
  const { runs, seed, shard, strict: isStrict } = options
  const showProgress = progressOf('Playing encounters')
  let written = new Set<string>()

  async function onReport({ faults, runs: done, plannedRuns: total }: HuntReport): Promise<void> {
    showProgress({ done, total })
    const paths = new Set(faults.map(pathOfFind))
    const news = faults.filter((fault) => !written.has(pathOfFind(fault)))
    const files = Object.fromEntries(news.map((fault) => [pathOfFind(fault), formatDocument(fault.scenario)]))
    if (news.length > 0)
      await folder.write(
        files,
        [...written].filter((path) => !paths.has(path)),
      )
    written = paths
  }

  return hunt(
    { documents, withLevel: (project, work) => pipeline.withLevel(project, baking, work) },
    { workers: taskWorkers(options.jobs), runs, seed, shard, isStrict, signal, onReport },
  )
}

/** Gives each fault's path. The folder is read afresh, since a hunt may take all night. */
async function save({ folder }: OpenProject, faults: readonly Fault[]): Promise<string[]> {
  const documents = await folder.documents()
  const taken = new Set(Object.keys(documents).flatMap((path) => scenarioName(path)?.toLowerCase() ?? []))
  const files: Record<string, string> = {}
  const paths = faults.map(({ name, scenario }) => {
    const text = formatDocument(scenario)
    if (documents[scenarioPath(name)] === text) return scenarioPath(name)
    const free = freeId(name, taken)
    taken.add(free)
    files[scenarioPath(free)] = text
    return scenarioPath(free)
  })
  if (Object.keys(files).length > 0) await folder.write(files)
  return paths
}
