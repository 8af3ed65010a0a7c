// What a comparison and a search are both run on.
import type { NamedScenario } from '@drover/core/internal/comparison'
import { scenarioPath, type Project } from '@drover/core/internal/project'
import type { Tuning } from '@drover/core/internal/tuning'
import { projectOf, scenarioNamesOf, scenarioOf, tuningOf, useDocuments } from '../documents/index.ts'
import { projectToRun, useResults } from '../engine/results.ts'
import { useView } from '../view/view-store.ts'

export type Scope = 'current' | 'all'

export interface Trials {
  /** As the playing run has it: the one last baked, while the navmesh is out of date. */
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

/** Undefined until there is a navmesh, a tuning and a scenario. */
export function trialsNow(scope: Scope): Trials | undefined {
  const [documents, results] = [useDocuments.getState(), useResults.getState()]
  const project = projectToRun(results, projectOf(documents))
  const tuning = tuningOf(documents)
  const scenarios = scenarioNamesOf(documents)
    .filter((name) => scope === 'all' || name === useView.getState().scenarioName)
    .flatMap((name) => {
      const scenario = scenarioOf(documents, name)
      return scenario ? { name, file: scenarioPath(name), scenario } : []
    })
  if (!results.baked || !project || !tuning || scenarios.length === 0) return undefined
  const parts = [project, tuning, ...scenarios.map(({ scenario }) => scenario)]
  return { project, tuning, scenarios, key: [results.baked.mapRevision, ...parts.map(idOf)].join() }
}
