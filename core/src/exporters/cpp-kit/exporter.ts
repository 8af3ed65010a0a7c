import type { Bake } from '../../bake/tiles/index.ts'
import { DroverError } from '../../problems/index.ts'
import { exportableTuning, warn, type Exporter, type ExportInput } from '../exporter.ts'
import { confOf } from '../tuning-conf.ts'
import { placedStage } from './stage.ts'
import { sparingEdits } from './user-edits.ts'

const STAGE = 'example/stage.hpp'
const MODULE_CONF = 'azerothcore/conf/drover.conf.dist'

export const cppKitExporter: Exporter = {
  format: 'cpp-kit',
  title: 'Arbiter and fear (C++ kit)',
  help: 'A folder with the arbiter, the fear planner and a recorder as C++17 headers, the tuning as a conf that they load, an example, and an AzerothCore module.',
  onServer:
    "Build the module once, and have your bots' code ask its arbiter. After that, a reload of the conf retunes them. The README says what a stock server keeps to itself.",
  defaultFileName: 'drover.conf',
  writesFolder: true,
  async export(input) {
    const tuning = await exportableTuning(input)
    // Only a bundler can load this, and scripts that run from source import the list of exporters.
    const { KIT_SOURCES } = await import('./sources.ts')
    const { [STAGE]: stage, ...sources } = KIT_SOURCES
    // The server compiles only what lies in a module's src/.
    const moduleHeaders = Object.entries(sources)
      .filter(([name]) => name.startsWith('include/'))
      .map(([name, text]) => [name.replace('include/', 'azerothcore/src/'), text] as const)
    const moduleConf = { ...input, fileName: MODULE_CONF, existing: await input.readBeside?.(MODULE_CONF) }

    const files = await sparingEdits(input, {
      [input.fileName]: confOf(tuning, input),
      ...sources,
      ...Object.fromEntries(moduleHeaders),
      [MODULE_CONF]: confOf(tuning, moduleConf),
    })
    // It is placed once, so that a new tuning needs no bake, and an edit to the map does not make the kit stale.
    if (await input.readBeside?.(STAGE)) return files
    return { ...files, [STAGE]: placedStage(stage!, input.project.world, await bakeIfAny(input)) }
  },
}

/** A project with no level still has a tuning to export. */
async function bakeIfAny(input: ExportInput): Promise<Bake | undefined> {
  try {
    return await input.bake()
  } catch (error) {
    if (!(error instanceof DroverError)) throw error
    warn(input, {
      code: 'no-stage',
      file: STAGE,
      message: `The example plays at the origin, since the level did not bake. ${error.problems[0]!.message}`,
      remedy: 'To place it on the level, delete this file and export again once that bakes.',
    })
    return undefined
  }
}
