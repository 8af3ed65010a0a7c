import type { Recording } from '@drover/core/internal/analysis/trace'
import { Derived } from '../../state/derived.ts'
import { documents, scenarioOf } from '../../state/documents/index.ts'
import { engineFor } from '../../state/engine.ts'
import { notify } from '../../state/notices.ts'
import { projectToRun } from '../../state/results/navmesh.ts'
import { results } from '../../state/results/results.ts'
import { comparing } from './comparison.ts'

/** The playing scenario as the compared tuning would run it. It follows the scenario, its seed and the navmesh. */
export const ghosts = new Derived<Recording>({
  job: 'ghosts',
  label: 'Running the ghosts',
  plan() {
    const [tuning, project] = [comparing.value?.before, projectToRun()]
    const scenario = scenarioOf(documents, results.played?.scenarioName)
    if (!tuning || !project || !scenario) return undefined
    return {
      key: [results.baked, project, tuning, scenario],
      work: async (job) =>
        (await engineFor(job).call((api) => api.run(job.id, project, tuning, scenario))).recording,
    }
  },
  startsUnasked: () => !comparing.isRunning,
  stopsWhenOvertaken: () => true,
  onFailure: ([problem]) => problem && notify(`There are no ghosts: ${problem.message}`),
})
