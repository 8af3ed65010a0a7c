import { InvalidArgumentError, Option } from 'commander'
import { createPatch, FILE_HEADERS_ONLY } from 'diff'
import {
  chooseDials,
  describeFaults,
  describeOutcome,
  describePassedOver,
  describeRemaining,
  describeValues,
  SEARCH_LIMITS,
  searchTunings,
  shownAmount,
  shownMetricsOf,
  withValues,
  type DialChoice,
  type SearchResult,
} from '@drover/core/internal/analysis/comparison'
import { starterFiles } from '@drover/core/internal/pipeline'
import { counted, DroverError } from '@drover/core/internal/problems'
import { TUNING_FILE } from '@drover/core/internal/project'
import { MAX_SEED } from '@drover/core/internal/runtime/commands'
import { METRIC_NAMES, METRICS, type MetricName } from '@drover/core/internal/simulation/scenario'
import { countOption, examples, jobsOption } from '../arguments.ts'
import { withProject, type OpenProject } from '../open-project.ts'
import { printResult, progressOf, type Result } from '../output.ts'
import { projectCommand } from '../project-command.ts'
import {
  describeComparison,
  describeOutOfDate,
  scenarioOption,
  table,
  withTrials,
  type TrialOptions,
} from '../trials.ts'

interface Options extends TrialOptions {
  readonly vary: readonly DialChoice[]
  readonly improve: MetricName
  readonly candidates?: number
  readonly seeds: number
  readonly confirmSeeds: number
  readonly seed: number
  readonly apply?: boolean
}

const CANDIDATES_SHOWN = 10
const VARY = /^([\w.]+?)(?:=(-?\d+(?:\.\d+)?)\.\.(-?\d+(?:\.\d+)?))?$/

export const tuneCommand = projectCommand(
  'tune',
  'search for a better tuning; exits 1 if the best one still fails an expectation or a rule',
)
  .requiredOption(
    '--vary <setting[=from..to]>',
    'a number of the tuning, or a group of them; may be repeated',
    addChoice,
  )
  .addOption(
    new Option('--improve <metric>', 'what to improve').choices(METRIC_NAMES).default('jitterEpisodes'),
  )
  .addOption(scenarioOption())
  .addOption(
    countOption(
      '--candidates <count>',
      'how many to try (default: 20, and 5 for each setting)',
      SEARCH_LIMITS.candidates,
    ),
  )
  .addOption(countOption('--seeds <count>', 'how many seeds each candidate runs on', SEARCH_LIMITS.seeds))
  .addOption(
    countOption(
      '--confirm-seeds <count>',
      'how many fresh seeds confirm a winner',
      SEARCH_LIMITS.confirmSeeds,
    ),
  )
  .addOption(
    countOption('--seed <number>', 'decides which candidates are tried', {
      min: 0,
      max: MAX_SEED,
      default: 1,
    }),
  )
  .addOption(jobsOption())
  .option('--apply', `write the winner into ${TUNING_FILE}`)
  .addHelpText(
    'after',
    examples(
      'tune keep --vary priorities --scenario boss-fight',
      'tune keep --vary behaviours.encounter.intervalMs=50..500 --improve hazardMs --apply',
    ),
  )
  .action(async (directory: string, options: Options) => {
    printResult(await withProject(directory, (open) => tune(open, options), options.jobs), options)
  })

function addChoice(text: string, choices: readonly DialChoice[] = []): DialChoice[] {
  const [, setting, from, to] = VARY.exec(text.trim()) ?? []
  if (setting === undefined)
    throw new InvalidArgumentError('Give a setting, and its range if you like: priorities.KITING=130..200.')
  return [...choices, { setting, range: from === undefined ? undefined : [Number(from), Number(to)] }]
}

async function tune(open: OpenProject, options: Options): Promise<Result> {
  const { vary, improve, candidates, seeds, confirmSeeds, seed: searchSeed } = options
  // A mistyped setting should not have to wait for a bake.
  chooseDials(open.tuning(), vary)
  const tuningText = open.documents[TUNING_FILE] ?? starterFiles()[TUNING_FILE]!
  const request = { tuningText, vary, improve, candidates, seeds, confirmSeeds, searchSeed }
  const result = await withTrials(open, options, (pool, scenarios) =>
    searchTunings(pool, { ...request, scenarios }, { onProgress: progressOf('Searching runs') }),
  )

  const text = result.winner && withValues(tuningText, result.winner.values)
  const diff =
    text &&
    createPatch(TUNING_FILE, tuningText, text, undefined, undefined, { headerOptions: FILE_HEADERS_ONLY })
  const applied = text !== null && options.apply === true
  if (applied) await apply(open, text, result)
  const offer = diff ? ['', diff, applied ? `Written to ${TUNING_FILE}.` : 'Add --apply to take it.'] : []
  return {
    json: { ...result, diff, applied },
    lines: [...describe(result), ...offer, ...describeOutOfDate(result.outOfDate)],
    foundProblem: !result.passes,
  }
}

async function apply(
  { folder }: OpenProject,
  text: string,
  { winner, outOfDate }: SearchResult & { outOfDate: readonly string[] },
): Promise<void> {
  if (outOfDate.length === 0) return folder.write({ [TUNING_FILE]: text })
  throw new DroverError({
    code: 'changed-on-disk',
    file: outOfDate[0]!,
    message: `It changed during the search, so the winner (${describeValues(winner!)}) was not written to ${TUNING_FILE}.`,
    remedy: 'Search again, or make that change yourself.',
  })
}

function describe(result: SearchResult): string[] {
  const { candidates, improve, seeds, winner } = result
  const metrics = shownMetricsOf(improve)
  const rows = candidates.flatMap((candidate, index) => {
    if (index >= CANDIDATES_SHOWN && Object.keys(candidate.values).length > 0) return []
    const amounts = metrics.map((name) => shownAmount(name, candidate.metrics[name]))
    return [
      [`${index + 1}.`, ...amounts, `${describeValues(candidate)}: ${describeFaults(candidate) || 'passes'}`],
    ]
  })
  return [
    `Tried ${counted(candidates.length - 1, 'candidate')} on ${counted(seeds, 'seed')}. Best first:`,
    ...table([['', ...metrics.map((name) => METRICS[name].title), ''], ...rows]),
    ...(winner
      ? [
          '',
          `The start (before) against ${describeValues(winner)} (after):`,
          ...describeComparison(winner.confirmation),
        ]
      : []),
    '',
    describeOutcome(result),
    ...describeRemaining(result),
    ...describePassedOver(result),
  ]
}
