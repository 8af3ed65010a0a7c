// What `simulate` and `explain` share: finding the scenario that the user named, and running it.
import { join } from 'node:path'
import { Option } from 'commander'
import type { Level } from '@drover/core/internal/runtime/navigation'
import type { Tuning } from '@drover/core/internal/runtime/tuning'
import { readIfPresent } from '@drover/core/internal/node'
import { DroverError, suggestName } from '@drover/core/internal/problems'
import { SCENARIO_FOLDER, scenarioName, scenarioPath } from '@drover/core/internal/project'
import { MAX_SEED } from '@drover/core/internal/runtime/commands'
import { parseDocument, placeProblems, valueOrThrow } from '@drover/core/internal/settings'
import { checkScenario, scenarioFormat, type Scenario } from '@drover/core/internal/simulation/scenario'
import { decodeText } from '@drover/core/internal/text'
import { wholeNumberParser } from './arguments.ts'
import { withLines, type OpenProject } from './open-project.ts'
import { printWarnings } from './output.ts'

export const SCENARIO_HELP = `a name in ${SCENARIO_FOLDER}/, or the path of a file`

export const seedOption = (): Option =>
  new Option('--seed <number>', "in place of the scenario's").argParser(wholeNumberParser(0, MAX_SEED))

/** Its warnings are printed, and its errors have their lines. */
export async function playScenario<Result>(
  open: OpenProject,
  name: string,
  play: (level: Level, tuning: Tuning, scenario: Scenario) => Promise<Result>,
): Promise<Result> {
  const { file, text } = await findScenario(open, name)
  const scenario = valueOrThrow(parseDocument(text, file, scenarioFormat))
  const tuning = open.tuning()
  printWarnings(
    placeProblems(text, file, checkScenario(scenario, tuning)).filter(({ severity }) => severity !== 'error'),
  )
  return open.pipeline.withLevel(open.project, open.baking, (level) =>
    play(level, tuning, scenario).catch((error: unknown) => {
      throw withLines(error, file, text)
    }),
  )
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
