import { Option } from 'commander'
import { byCause } from '@drover/core/internal/analysis/judge'
import {
  reviewRecording,
  TIME_UNITS,
  type Review,
  type TimeUnit,
} from '@drover/core/internal/analysis/review'
import { streamedFile } from '@drover/core/internal/node'
import { counted, figure } from '@drover/core/internal/problems'
import { PROBLEM_CODES } from '@drover/core/internal/simulation/scenario'
import { examples } from '../arguments.ts'
import { withProject } from '../open-project.ts'
import { printResult, printWarnings, progressOf, type OutputOptions } from '../output.ts'
import { projectCommand } from '../project-command.ts'

interface Options extends OutputOptions {
  readonly timeUnit?: TimeUnit
}

const MB = 1e6
const MOST_CAUSES_SHOWN = 50

export const reviewCommand = projectCommand(
  'review',
  "judge a recording of your game's movement; exits 1 if it finds a problem",
)
  .argument('<file>', 'a trace, or a CSV with the header atMs,actor,x,y,z')
  .addOption(
    new Option('--time-unit <unit>', 'of a time column whose name does not give it').choices(TIME_UNITS),
  )
  .addHelpText('after', examples('review keep playtest.csv', 'review keep log.csv --time-unit s --json'))
  .action((directory: string, path: string, options: Options) =>
    withProject(directory, async (open) => {
      const file = await streamedFile(path)
      const tuning = open.tuning()
      const progress = progressOf('Reviewing megabytes')
      const total = Math.floor(file.bytes / MB)
      const onProgress = (share: number): void => progress({ done: Math.floor(share * total), total })
      const review = await open.pipeline.withLevel(open.project, open.baking, (level) =>
        reviewRecording(level, tuning, file, { timeUnit: options.timeUnit, onProgress }),
      )
      const { actors, startMs, durationMs, metrics, problems, notChecked, warnings } = review
      printWarnings(warnings)
      printResult(
        {
          json: { actors, startMs, durationMs, metrics, problems, notChecked, warnings },
          lines: describe(review),
          foundProblem: problems.length > 0,
        },
        options,
      )
    }),
  )

function describe({ actors, durationMs, problems, notChecked }: Review): string[] {
  const causes = byCause(problems)
  const passed = PROBLEM_CODES.filter(
    (code) => ![...problems, ...notChecked].some((each) => each.code === code),
  )
  const more = causes.length - MOST_CAUSES_SHOWN
  return [
    `${counted(actors, 'actor')} over ${figure(durationMs / 1000, 1)} s: ${problems.length > 0 ? counted(problems.length, 'problem') : 'no problem found'}.`,
    ...causes
      .slice(0, MOST_CAUSES_SHOWN)
      .flatMap(({ severity, code, message, remedy }) => [
        `${severity === 'error' ? 'error' : 'warn '} ${code}: ${message}`,
        `      ${remedy}`,
      ]),
    ...(more > 0
      ? [`There ${more > 1 ? 'are' : 'is'} ${counted(more, 'more cause')}. --json lists every problem.`]
      : []),
    ...(passed.length > 0 ? [`Passed: ${passed.join(', ')}.`] : []),
    ...notChecked.map(({ code, reason }) => `Not checked: ${code}. ${reason}`),
  ]
}
