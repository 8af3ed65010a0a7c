import type { Finding } from '@drover/core/internal/bake/validation'
import { scenarioName } from '@drover/core/internal/project'
import { parseDocument } from '@drover/core/internal/settings'
import { occupantsOf, scenarioFormat } from '@drover/core/internal/simulation/scenario'
import type { OpenProject } from './open-project.ts'
import { progressOf } from './output.ts'

/** Bakes if need be, and validates. A scenario that cannot be read is left to the commands that run it. */
export async function findingsOf({
  project,
  pipeline,
  documents,
  baking,
  tuning,
}: OpenProject): Promise<Finding[]> {
  const occupants = Object.keys(documents)
    .sort()
    .flatMap((file) => {
      const name = scenarioName(file)
      const parsed = name === undefined ? undefined : parseDocument(documents[file]!, file, scenarioFormat)
      return parsed?.ok ? occupantsOf(name!, parsed.value) : []
    })
  const options = { tuning: tuning(), occupants, onProgress: progressOf('Validating') }
  await pipeline.bake(project, baking)
  return pipeline.validate(project, options)
}
