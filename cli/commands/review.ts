import { Option } from 'commander'
import { byCause } from '@drover/core/internal/analysis/judge'
import { makeScenario } from '@drover/core/internal/analysis/replay'
import {
  reviewRecording,
  TIME_UNITS,
  type Review,
  type TimeUnit,
} from '@drover/core/internal/analysis/review'
import { streamedFile } from '@drover/core/internal/node'
import { counted, DroverError, figure } from '@drover/core/internal/problems'
import { PROBLEM_CODES } from '@drover/core/internal/simulation/scenario'
import { addScenario } from '../add-scenario.ts'
import { examples, wholeNumberParser } from '../arguments.ts'
import { withProject } from '../open-project.ts'
import { printResult, printWarnings, progressOf, type OutputOptions } from '../output.ts'
import { projectCommand } from '../project-command.ts'

interface Options extends OutputOptions {
  readonly timeUnit?: TimeUnit
  readonly saveScenario?: number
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
  .option(
    '--save-scenario <number>',
    'add a scenario of the seconds round the problem of this number',
    wholeNumberParser(1, 1e9),
  )
  .addHelpText(
    'after',
    examples(
      'review keep playtest.csv',
      'review keep log.csv --time-unit s --json',
      'review keep playtest.csv --save-scenario 1',
    ),
  )
  .action((directory: string, path: string, options: Options) =>
    withProject(directory, async (open) => {
      const file = await streamedFile(path)
      const tuning = open.tuning()
      const progress = progressOf('Reviewing megabytes')
      const total = Math.floor(file.bytes / MB)
      const onProgress = (share: number): void => progress({ done: Math.floor(share * total), total })
      const { timeUnit, saveScenario: number } = options
      const { review, made } = await open.pipeline.withLevel(open.project, open.baking, async (level) => {
        const review = await reviewRecording(level, tuning, file, { timeUnit, onProgress })
        if (number === undefined) return { review }
        const reading = { timeUnit, onProgress, isInOrder: review.isInOrder }
        return { review, made: await makeScenario(level, tuning, file, problemOf(review, number), reading) }
      })
      const scenario = made && (await addScenario(open, made.name, made.text))
      const { actors, startMs, durationMs, metrics, problems, notChecked, warnings } = review
      printWarnings(warnings)
      printResult(
        {
          json: {
            actors,
            startMs,
            durationMs,
            metrics,
            problems,
            notChecked,
            warnings,
            scenario,
            scenarioFails: made?.reproduces,
          },
          lines: [...describe(review), ...(made ? [`Added ${scenario!}. ${made.verdict}`] : [])],
          foundProblem: problems.length > 0,
        },
        options,
      )
    }),
  )

function problemOf({ problems }: Review, number: number): Review['problems'][number] {
  const problem = problems[number - 1]
  if (problem) return problem
  throw new DroverError({
    code: 'bad-value',
    message: `There is no problem number ${number}: the review found ${counted(problems.length, 'problem')}.`,
    remedy: 'Run without --save-scenario to see their numbers.',
  })
}

function describe({ actors, durationMs, problems, notChecked }: Review): string[] {
  const causes = byCause(problems)
  const passed = PROBLEM_CODES.filter(
    (code) => ![...problems, ...notChecked].some((each) => each.code === code),
  )
  const numberOf = ({ code, actor, atMs }: (typeof causes)[number]): number =>
    1 + problems.findIndex((each) => each.code === code && each.actor === actor && each.atMs === atMs)
  const more = causes.length - MOST_CAUSES_SHOWN
  return [
    `${counted(actors, 'actor')} over ${figure(durationMs / 1000, 1)} s: ${problems.length > 0 ? counted(problems.length, 'problem') : 'no problem found'}.`,
    ...causes
      .slice(0, MOST_CAUSES_SHOWN)
      .flatMap((cause) => [
        `${cause.severity === 'error' ? 'error' : 'warn '} #${numberOf(cause)} ${cause.code}: ${cause.message}`,
        `      ${cause.remedy}`,
      ]),
    ...(more > 0
      ? [`There ${more > 1 ? 'are' : 'is'} ${counted(more, 'more cause')}. --json lists every problem.`]
      : []),
    ...(passed.length > 0 ? [`Passed: ${passed.join(', ')}.`] : []),
    ...notChecked.map(({ code, reason }) => `Not checked: ${code}. ${reason}`),
  ]
}
