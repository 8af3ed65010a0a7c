import {
  SEED_COUNT,
  type Comparison,
  type ScenarioComparison,
} from '@drover/core/internal/analysis/comparison'
import type { Tuning } from '@drover/core/internal/runtime/tuning'
import { toLocal } from '@drover/core/internal/space'
import { Derived, WAITING } from '../../state/derived.ts'
import { documents, scenarioFile, scenarioOf } from '../../state/documents/index.ts'
import { engineFor } from '../../state/engine.ts'
import { notify } from '../../state/notices.ts'
import { backToScenario } from '../../state/playback/on-show.ts'
import { pause, seek } from '../../state/playback/playback.ts'
import { results } from '../../state/results/results.ts'
import { projectStore } from '../../state/session.ts'
import { watch } from '../../state/store.ts'
import { bringIntoView, view } from '../../state/view.ts'
import { baselinesOf, SAVED, type Baseline } from './baselines.ts'
import { trialsNow, type Scope } from './trials.ts'

export interface Shown {
  readonly comparison: Comparison
  readonly before: Tuning
  /** The label of the baseline. */
  readonly against: string
}

interface ComparisonState {
  readonly against: string
  readonly scope: Scope
  readonly seeds: number
}

export const comparisonChoices = projectStore<ComparisonState>({
  against: SAVED,
  scope: 'current',
  seeds: SEED_COUNT.default,
})

/** A variant may have been deleted since it was chosen. */
export function chosenBaseline(): Baseline {
  const baselines = baselinesOf(documents)
  return baselines.find(({ id }) => id === comparisonChoices.against) ?? baselines[0]!
}

export const comparing = new Derived<Shown>({
  job: 'compare',
  label: 'Comparing',
  plan() {
    const { scope, seeds } = comparisonChoices
    const trials = trialsNow(scope)
    if (!trials) return WAITING
    const { project, tuning: after, scenarios } = trials
    const baseline = chosenBaseline()
    return {
      key: [...trials.key, seeds, baseline.id, baseline.text],
      async work(job) {
        const before = baseline.tuningBeside(after)
        const request = { before, after, scenarios, seeds }
        const comparison = await engineFor(job).call((api) => api.compareTunings(job.id, project, request))
        return { comparison, before, against: baseline.label }
      },
    }
  },
})

let stopWaiting: (() => void) | undefined

/** Turns to the scenario, and to the seed, on which two runs part, and shows that moment. */
export function goToDivergence({ name, divergence }: ScenarioComparison): void {
  const scenario = scenarioOf(documents, name)
  if (!divergence || !scenario) return
  const { seed, atMs, actor, position } = divergence
  if (scenario.seed !== seed) {
    const fault = documents.edit(scenarioFile(name), ['seed'], seed)
    notify(
      fault?.message ?? `The seed of ${name} is now ${seed}, on which the runs differ. Undo puts it back.`,
    )
    if (fault) return
  }
  backToScenario()
  pause()
  view.set({ scenarioName: name, selection: { kind: 'actor', id: actor } })

  const arrive = (): void => {
    const { played, geometry } = results
    if (!geometry || played?.scenarioName !== name || played.run.seed !== seed) return
    stopWaiting?.()
    bringIntoView([toLocal(geometry.frame, position)])
    // A new run is rewound just after it is shown.
    queueMicrotask(() => seek(atMs))
  }
  stopWaiting?.()
  stopWaiting = watch(() => results.played, arrive)
  arrive()
}
