// What a comparison and a search are both run on.
import type { NamedScenario } from '@drover/core/internal/analysis/comparison'
import type { Problem } from '@drover/core/internal/problems'
import { PROJECT_FILE, scenarioPath, TUNING_FILE, type Project } from '@drover/core/internal/project'
import type { Tuning } from '@drover/core/internal/runtime/tuning'
import { scenarioNamesOf, scenarioOf, tuningOf, useDocuments } from '../documents/index.ts'
import { freshProject, useResults } from '../engine/results.ts'
import { useView } from '../view/view-store.ts'

export type Scope = 'current' | 'all'

export interface Trials {
  readonly project: Project
  readonly tuning: Tuning
  readonly scenarios: readonly NamedScenario[]
  /** Equal for as long as the same runs would give the same results. */
  readonly key: string
}

const ids = new WeakMap<object, number>()
let lastId = 0

/** The document store keeps a value's identity for as long as it is unchanged, and through undo. */
export function idOf(value: object): number {
  if (!ids.has(value)) ids.set(value, ++lastId)
  return ids.get(value)!
}

const namesIn = (scope: Scope): string[] =>
  scenarioNamesOf(useDocuments.getState()).filter(
    (name) => scope === 'all' || name === useView.getState().scenarioName,
  )

/** Whether there is a navmesh and a scenario, in whatever state. */
export const hasTrials = (scope: Scope): boolean =>
  useResults.getState().baked !== undefined && namesIn(scope).length > 0

/** The first error in the text of a file that the runs need. */
export function faultInText(scope: Scope): Problem | undefined {
  const { parsed } = useDocuments.getState()
  const files = [PROJECT_FILE, TUNING_FILE, ...namesIn(scope).map(scenarioPath)]
  return files.flatMap((file) => parsed[file]?.problems ?? [])[0]
}

/**
 * Undefined unless the runs would be of what the files say now. The viewport makes do with the last text that
 * parsed and the last navmesh, but a verdict on those would be taken for one on the present.
 */
export function trialsNow(scope: Scope): Trials | undefined {
  const documents = useDocuments.getState()
  const [project, tuning, names] = [freshProject(), tuningOf(documents), namesIn(scope)]
  if (!project || !tuning || names.length === 0 || faultInText(scope)) return undefined
  const scenarios = names.map((name) => ({
    name,
    file: scenarioPath(name),
    scenario: scenarioOf(documents, name)!,
  }))
  const parts = [project, tuning, ...scenarios.map(({ scenario }) => scenario)]
  const key = JSON.stringify([useResults.getState().mapRevision, names, parts.map(idOf)])
  return { project, tuning, scenarios, key }
}

/** Why a run gave nothing. It is shown for as long as the same run would be asked for. */
export interface Refusal {
  readonly problems: readonly Problem[]
  readonly key: string
}
