import { join } from 'node:path'
import {
  compareTunings,
  describeChange,
  isOfExpectation,
  SEED_COUNT,
  withMode,
} from '@drover/core/internal/analysis/comparison'
import { readIfPresent } from '@drover/core/internal/node'
import { counted, DroverError, suggestName } from '@drover/core/internal/problems'
import { TUNING_FILE, VARIANT_FOLDER, variantName, variantPath } from '@drover/core/internal/project'
import { ARBITER_MODES, parseTuning, type Tuning } from '@drover/core/internal/runtime/tuning'
import { decodeText } from '@drover/core/internal/text'
import { countOption, examples, jobsOption } from '../arguments.ts'
import { withProject, type OpenProject } from '../open-project.ts'
import { printResult, progressOf, type Result } from '../output.ts'
import { projectCommand } from '../project-command.ts'
import {
  describeComparison,
  describeOutOfDate,
  scenarioOption,
  withTrials,
  type TrialOptions,
} from '../trials.ts'

interface Options extends TrialOptions {
  readonly against: string
  readonly seeds: number
}

export const compareCommand = projectCommand(
  'compare',
  "run another tuning (before) and the project's (after) on the same seeds; exits 1 if an expectation is lost",
)
  .requiredOption(
    '--against <tuning>',
    `a name in ${VARIANT_FOLDER}/, an arbiter mode (${ARBITER_MODES.join(', ')}), or the path of a tuning file`,
  )
  .addOption(scenarioOption())
  .addOption(
    countOption('--seeds <count>', "how many seeds, counting up from each scenario's own", SEED_COUNT),
  )
  .addOption(jobsOption())
  .addHelpText(
    'after',
    examples('compare keep --against old-tuning.json', 'compare keep --against off --scenario void-zone'),
  )
  .action(async (directory: string, options: Options) => {
    printResult(await withProject(directory, (open) => compare(open, options), options.jobs), options)
  })

async function compare(open: OpenProject, options: Options): Promise<Result> {
  const { against, seeds } = options
  const [before, after] = [await findTuning(open, against), open.tuning()]
  const comparison = await withTrials(
    open,
    { ...options, otherFiles: [variantPath(against)] },
    (pool, scenarios) =>
      compareTunings(pool, { before, after, scenarios, seeds }, { onProgress: progressOf('Comparing runs') }),
  )
  const { changes, losses, outOfDate } = comparison
  return {
    json: { against, ...comparison },
    lines: [
      `Before: ${against}. After: ${TUNING_FILE}. Means of a run over ${counted(seeds, 'seed')}.`,
      ...(changes.length > 0 ? changes.map(describeChange) : ['No setting differs.']).map(
        (line) => `  ${line}`,
      ),
      ...describeComparison(comparison),
      ...describeOutOfDate(outOfDate),
    ],
    foundProblem: losses.some(isOfExpectation),
  }
}

async function findTuning({ folder, documents, tuning }: OpenProject, name: string): Promise<Tuning> {
  const variant = documents[variantPath(name)]
  if (variant !== undefined) return parseTuning(variant, variantPath(name))
  const mode = ARBITER_MODES.find((each) => each === name)
  if (mode) return withMode(tuning(), mode)
  const bytes = (await readIfPresent(name)) ?? (await readIfPresent(join(folder.path, name)))
  if (bytes) return parseTuning(decodeText(bytes), name)

  const variants = Object.keys(documents).flatMap((path) => variantName(path) ?? [])
  throw new DroverError({
    code: 'missing-file',
    message: `There is no variant, arbiter mode or tuning file "${name}".`,
    remedy: `${suggestName(name, [...variants, ...ARBITER_MODES])} Or give the path of a file.`,
  })
}
