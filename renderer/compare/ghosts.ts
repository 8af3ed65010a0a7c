// The playing scenario as the compared tuning would run it. It follows the scenario, its seed and the navmesh.
import type { Recording } from '@drover/core/internal/analysis/trace'
import { create } from 'zustand'
import { projectOf, scenarioOf, useDocuments } from '../documents/index.ts'
import { engineFor } from '../engine/engine.ts'
import { runJob, useJobs } from '../engine/jobs.ts'
import { projectToRun, useResults } from '../engine/results.ts'
import { notify } from '../view/notices.ts'
import { useComparison } from './comparison.ts'
import { idOf } from './trials.ts'

export const useGhosts = create<{ recording: Recording | undefined }>(() => ({ recording: undefined }))

type Inputs = NonNullable<ReturnType<typeof inputsNow>>

let wantedKey: string | undefined
let startedKey: string | undefined

function inputsNow() {
  const tuning = useComparison.getState().shown?.before
  const [documents, results] = [useDocuments.getState(), useResults.getState()]
  const { baked, played } = results
  const project = projectToRun(results, projectOf(documents))
  const scenario = scenarioOf(documents, played?.scenarioName)
  if (!tuning || !baked || !project || !scenario) return undefined
  return { project, tuning, scenario, key: [baked, project, tuning, scenario].map(idOf).join() }
}

/** Ghosts share the comparison's job, and wait their turn. */
function followGhosts(): void {
  const inputs = inputsNow()
  if (inputs?.key !== wantedKey) {
    wantedKey = inputs?.key
    startedKey = undefined
    useGhosts.setState({ recording: undefined })
  }
  if (inputs && inputs.key !== startedKey && !useJobs.getState().running.compare) void runGhosts(inputs)
}

async function runGhosts({ project, tuning, scenario, key }: Inputs): Promise<void> {
  startedKey = key
  const outcome = await runJob('compare', 'Running the ghosts', (job) =>
    engineFor(job).call((api) => api.run(job.id, project, tuning, scenario)),
  )
  if (key !== wantedKey) return
  if (outcome.status === 'done') useGhosts.setState({ recording: outcome.value.recording })
  if (outcome.status === 'failed') notify(`There are no ghosts: ${outcome.problems[0]!.message}`)
  if (outcome.status === 'dropped') startedKey = undefined
}

for (const store of [useComparison, useResults, useJobs]) store.subscribe(followGhosts)
