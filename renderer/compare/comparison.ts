import {
  SEED_COUNT,
  type Comparison,
  type ScenarioComparison,
} from '@drover/core/internal/analysis/comparison'
import { scenarioPath } from '@drover/core/internal/project'
import type { Tuning } from '@drover/core/internal/runtime/tuning'
import { toLocal } from '@drover/core/internal/space'
import { create } from 'zustand'
import { scenarioOf, useDocuments } from '../documents/index.ts'
import { engineFor } from '../engine/engine.ts'
import { dropJobs, runJob } from '../engine/jobs.ts'
import { useResults } from '../engine/results.ts'
import { pause, seek } from '../playback/playback.ts'
import { useSession } from '../project/session.ts'
import { notify } from '../view/notices.ts'
import { bringIntoView, useView } from '../view/view-store.ts'
import { baselinesOf, SAVED, type Baseline } from './baselines.ts'
import { trialsNow, type Refusal, type Scope } from './trials.ts'

export interface Shown {
  readonly comparison: Comparison
  readonly before: Tuning
  /** The label of the baseline. */
  readonly against: string
  readonly key: string
}

interface ComparisonState {
  readonly against: string
  readonly scope: Scope
  readonly seeds: number
  readonly shown: Shown | undefined
  readonly refusal: Refusal | undefined
}

export const useComparison = create<ComparisonState>(() => ({
  against: SAVED,
  scope: 'current',
  seeds: SEED_COUNT.default,
  shown: undefined,
  refusal: undefined,
}))

useSession.subscribe(({ project }, before) => {
  if (project?.id === before.project?.id) return
  dropJobs('compare')
  useComparison.setState(useComparison.getInitialState())
})

/** A variant may have been deleted since it was chosen. */
export function chosenBaseline(): Baseline {
  const baselines = baselinesOf(useDocuments.getState())
  return baselines.find(({ id }) => id === useComparison.getState().against) ?? baselines[0]!
}

/** Of the comparison that would be run now. Undefined while none can be. */
export function comparisonKey(): string | undefined {
  const { scope, seeds } = useComparison.getState()
  const { id, text } = chosenBaseline()
  const trials = trialsNow(scope)
  return trials && JSON.stringify([trials.key, seeds, id, text])
}

export async function runComparison(): Promise<void> {
  const { scope, seeds } = useComparison.getState()
  const trials = trialsNow(scope)
  if (!trials) return
  const { project, tuning: after, scenarios } = trials
  const [key, baseline] = [comparisonKey()!, chosenBaseline()]
  const outcome = await runJob('compare', 'Comparing', async (job) => {
    const before = baseline.tuningBeside(after)
    const request = { before, after, scenarios, seeds }
    const comparison = await engineFor(job).call((api) => api.compareTunings(job.id, project, request))
    return { comparison, before, against: baseline.label, key }
  })
  if (outcome.status === 'done') useComparison.setState({ shown: outcome.value, refusal: undefined })
  if (outcome.status === 'failed')
    useComparison.setState({ shown: undefined, refusal: { problems: outcome.problems, key } })
}

export const clearComparison = (): void => useComparison.setState({ shown: undefined, refusal: undefined })

let stopWaiting: (() => void) | undefined

/** Turns to the scenario, and to the seed, on which two runs part, and shows that moment. */
export function goToDivergence({ name, divergence }: ScenarioComparison): void {
  const scenario = scenarioOf(useDocuments.getState(), name)
  if (!divergence || !scenario) return
  const { seed, atMs, actor, position } = divergence
  if (scenario.seed !== seed) {
    const fault = useDocuments.getState().edit(scenarioPath(name), ['seed'], seed)
    notify(
      fault?.message ?? `The seed of ${name} is now ${seed}, on which the runs differ. Undo puts it back.`,
    )
    if (fault) return
  }
  pause()
  useView.setState({ scenarioName: name, selection: { kind: 'actor', id: actor } })

  const arrive = (): void => {
    const { played, geometry } = useResults.getState()
    if (!geometry || played?.scenarioName !== name || played.run.seed !== seed) return
    stopWaiting?.()
    bringIntoView([toLocal(geometry.frame, position)])
    // A new run is rewound just after it is shown.
    queueMicrotask(() => seek(atMs))
  }
  stopWaiting?.()
  stopWaiting = useResults.subscribe(arrive)
  arrive()
}
