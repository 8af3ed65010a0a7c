// What a comparison and a search are both run on.
import type { NamedScenario } from '@drover/core/internal/analysis/comparison'
import type { Problem } from '@drover/core/internal/problems'
import { PROJECT_FILE, TUNING_FILE, type Project } from '@drover/core/internal/project'
import type { Tuning } from '@drover/core/internal/runtime/tuning'
import {
  documents,
  scenarioFile,
  scenarioNamesOf,
  scenarioOf,
  tuningOf,
} from '../../state/documents/index.ts'
import { mapFiles } from '../../state/results/geometry.ts'
import { freshProject } from '../../state/results/navmesh.ts'
import { results } from '../../state/results/results.ts'
import { view } from '../../state/view.ts'

export type Scope = 'current' | 'all'

export interface Trials {
  readonly project: Project
  readonly tuning: Tuning
  readonly scenarios: readonly NamedScenario[]
  /** Equal for as long as the same runs would give the same results. */
  readonly key: readonly unknown[]
}

const namesIn = (scope: Scope): string[] =>
  scenarioNamesOf(documents).filter((name) => scope === 'all' || name === view.scenarioName)

/** Whether there is a navmesh and a scenario, in whatever state. */
export const hasTrials = (scope: Scope): boolean => results.baked !== undefined && namesIn(scope).length > 0

/** The first error in the text of a file that the runs need. */
export function faultInText(scope: Scope): Problem | undefined {
  const { parsed } = documents
  const files = [PROJECT_FILE, TUNING_FILE, ...namesIn(scope).map((name) => scenarioFile(name))]
  return files.flatMap((file) => parsed[file]?.problems ?? [])[0]
}

/**
 * Undefined unless the runs would be of what the files say now. The viewport makes do with the last text that
 * parsed and the last navmesh, but a verdict on those would be taken for one on the present.
 */
export function trialsNow(scope: Scope): Trials | undefined {
  const [project, tuning, names] = [freshProject(), tuningOf(documents), namesIn(scope)]
  if (!project || !tuning || names.length === 0 || faultInText(scope)) return undefined
  const scenarios = names.map((name) => ({
    name,
    file: scenarioFile(name),
    scenario: scenarioOf(documents, name)!,
  }))
  // The document store keeps a value's identity for as long as it is unchanged, and through undo.
  const key = [mapFiles(), project, tuning, ...names, ...scenarios.map(({ scenario }) => scenario)]
  return { project, tuning, scenarios, key }
}
