import { byCause } from '@drover/core/internal/analysis/judge'
import { runScenario } from '@drover/core/internal/analysis/runs'
import type { MovementProblem, RunResult } from '@drover/core/internal/analysis/trace'
import { refuseProjectFile, writeOutputs } from '@drover/core/internal/node'
import { figure } from '@drover/core/internal/problems'
import { METRIC_NAMES, METRICS } from '@drover/core/internal/simulation/scenario'
import { examples } from '../arguments.ts'
import { withProject } from '../open-project.ts'
import { printResult, type OutputOptions } from '../output.ts'
import { playScenario, SCENARIO_HELP, seedOption } from '../play-scenario.ts'
import { projectCommand } from '../project-command.ts'

interface Options extends OutputOptions {
  readonly seed?: number
  readonly trace?: string
}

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
      if (options.trace !== undefined) await refuseProjectFile(open, options.trace)
      const trace: Buffer[] = []
      const onTrace =
        options.trace === undefined ? undefined : (lines: string): void => void trace.push(Buffer.from(lines))
      const run = await playScenario(open, name, (...inputs) =>
        runScenario(...inputs, { seed: options.seed, onTrace }),
      )
      if (options.trace !== undefined) await writeOutputs(open, [[options.trace, Buffer.concat(trace)]])

      const { seed, traceHash, metrics, expectations, problems, statistics } = run
      printResult(
        {
          json: { seed, traceHash, metrics, expectations, problems, statistics },
          lines: [...describe(run), ...describeProblems(byCause(problems))],
          foundProblem: expectations.some(({ passed }) => !passed),
        },
        options,
      )
    }),
  )

function describe({ seed, traceHash, metrics, expectations }: RunResult): string[] {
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
  return problems.flatMap(({ severity, message, remedy, actor, atMs }) => [
    `${severity === 'error' ? 'error' : 'warn '} ${message}`,
    `      ${remedy}`,
    `      For more, run explain with --actor ${actor} --at ${atMs}`,
  ])
}
