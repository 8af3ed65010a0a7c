import { freeId } from '@drover/core/internal/editing'
import { documents, scenarioFile, scenarioNamesOf } from '../state/documents/index.ts'

/** Writes a scenario under this name, or the next that is free, as one step to undo. It gives the name. */
export function addNewScenario(wanted: string, text: string): string {
  // Two names that differ only in case are one file on most disks.
  const name = freeId(wanted, new Set(scenarioNamesOf(documents).map((each) => each.toLowerCase())))
  documents.write({ [scenarioFile(name)]: text })
  return name
}
