// The third step: the current scenario, played on the navmesh.
import type { Run } from '@drover/core/internal/analysis/trace'
import type { Project } from '@drover/core/internal/project'
import { doorsOf, zonesOf } from '@drover/core/internal/runtime/navigation'
import type { Tuning } from '@drover/core/internal/runtime/tuning'
import type { Scenario } from '@drover/core/internal/simulation/scenario'
import { unpackRun } from '../../engine/packed-run.ts'
import { Derived } from '../derived.ts'
import { documents, scenarioFile, scenarioNamesOf, tuningOf } from '../documents/index.ts'
import { engine, engineFor } from '../engine.ts'
import type { Job } from '../jobs.ts'
import { watch } from '../store.ts'
import { currentScenario, view } from '../view.ts'
import { mapped } from './geometry.ts'
import { isBuilding, navmesh, projectToRun } from './navmesh.ts'

export interface Played {
  readonly scenarioName: string
  readonly tuning: Tuning
  readonly run: Run
}

export async function playScenario(
  job: Job,
  project: Project,
  tuning: Tuning,
  scenario: Scenario,
): Promise<Run> {
  const packed = await engineFor(job).call((api) => api.run(job.id, project, tuning, scenario))
  // Taking in a large run and showing it are each work enough for one task.
  await new Promise((resolve) => setTimeout(resolve))
  return unpackRun(packed)
}

export const scenarioRun = new Derived<Played>({
  job: 'run',
  label: 'Running',
  plan() {
    const [project, tuning, scenario] = [projectToRun(), tuningOf(documents), currentScenario()]
    const [{ scenarioName }, frame] = [view, mapped.value?.geometry.frame]
    if (!project || !frame || !tuning || !scenario || scenarioName === undefined) return undefined
    const markup = JSON.stringify([doorsOf(project, frame), zonesOf(project, frame)])
    return {
      key: [navmesh.value, markup, tuning, scenarioName, scenario],
      work: async (job) => ({
        scenarioName,
        tuning,
        run: await playScenario(job, project, tuning, scenario),
      }),
    }
  },
  startsUnasked: () => !isBuilding(),
  stopsWhenOvertaken: () => true,
})

/** The text of a small fight on the baked map. */
export const starterFight = new Derived<string>({
  job: 'scenario',
  label: 'Placing a party',
  plan() {
    const baked = navmesh.value
    return (
      baked && {
        key: [baked, view.scenarioName],
        work: () => engine().call((api) => api.starterScenario(baked.project)),
      }
    )
  },
})

/** Adds that fight, and turns to it. */
export async function addStarterScenario(scenarioName: string): Promise<void> {
  const text = await starterFight.start()
  if (text === undefined) return
  documents.write({ [scenarioFile(scenarioName)]: text })
  view.set({ scenarioName })
}

// Not on the first piece of a level that is being drawn, nor where the edit would end the chance to redo.
watch(
  () => navmesh.value,
  (baked, before) => {
    const hasMap = baked && (baked.project.maps.length > 0 || baked.project.navmesh !== undefined)
    if (hasMap && !before && documents.future.length === 0 && scenarioNamesOf(documents).length === 0)
      void addStarterScenario('first-fight')
  },
)
