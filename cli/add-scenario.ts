import { freeId } from '@drover/core/internal/editing'
import { scenarioName, scenarioPath } from '@drover/core/internal/project'
import type { OpenProject } from './open-project.ts'

/** Writes a scenario under this name, or the next that is free, and gives its path in the project. */
export async function addScenario(
  { folder, documents }: OpenProject,
  name: string,
  text: string,
): Promise<string> {
  const taken = Object.keys(documents).flatMap((path) => scenarioName(path)?.toLowerCase() ?? [])
  const path = scenarioPath(freeId(name, new Set(taken)))
  await folder.write({ [path]: text })
  return path
}
