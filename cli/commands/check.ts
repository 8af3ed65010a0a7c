import {
  CHECK_SEEDS,
  checkProject,
  type CheckCase,
  type CheckReport,
} from '@drover/core/internal/analysis/runs'
import { junitOf } from '@drover/core/internal/exporters'
import { refuseProjectFile, writeOutputs } from '@drover/core/internal/node'
import { counted } from '@drover/core/internal/problems'
import { examples, wholeNumberParser } from '../arguments.ts'
import { findingsOf } from '../findings.ts'
import { withProject } from '../open-project.ts'
import { printResult, type OutputOptions } from '../output.ts'
import { projectCommand } from '../project-command.ts'

interface Options extends OutputOptions {
  readonly seeds: number
  readonly junit?: string
  readonly strict?: boolean
}

const MOST_SEEDS = 10_000
const LABELS = { passed: 'pass', failed: 'FAIL', warning: 'warning', note: 'note', untested: 'UNTESTED' }

export const checkCommand = projectCommand(
  'check',
  "run the tuning's rules, validation and every scenario; exits 1 if any fails, or an actor is stuck or keeps jittering",
)
  .option(
    '--seeds <count>',
    'how many seeds to run each scenario on, counting up from its own',
    wholeNumberParser(1, MOST_SEEDS),
    CHECK_SEEDS,
  )
  .option('--junit <file>', 'write the results there, as JUnit XML')
  .option('--strict', 'fail on a warning too, and where there is no scenario or one expects nothing')
  .addHelpText('after', examples('check keep', 'check keep --seeds 32 --strict --junit report.xml'))
  .action((directory: string, options: Options) =>
    withProject(directory, async (open) => {
      const { project, documents, pipeline, baking } = open
      const { junit, strict, seeds } = options
      const tuning = open.tuning()
      if (junit !== undefined) await refuseProjectFile(open, junit)

      const findings = await findingsOf(open)
      const report = await pipeline.withLevel(project, baking, (level) =>
        checkProject({ findings, level, tuning, documents, strict, seeds }),
      )
      if (junit !== undefined) await writeOutputs(open, [[junit, junitOf(report)]])
      printResult({ json: report, lines: describe(report, seeds), foundProblem: !report.passed }, options)
    }),
  )

function describe({ suites }: CheckReport, seeds: number): string[] {
  const all = suites.flatMap(({ cases }) => cases)
  const count = (wanted: CheckCase['status']): number => all.filter(({ status }) => status === wanted).length
  return [
    ...suites.flatMap(({ name, cases }) => [
      name,
      ...cases.map(({ status, message }) => `  ${LABELS[status]}  ${message}`),
    ]),
    `${count('passed')} passed, ${count('failed')} failed, ${count('untested')} untested, ${counted(count('warning'), 'warning')}. Each scenario ran on ${counted(seeds, 'seed')}.`,
  ]
}
