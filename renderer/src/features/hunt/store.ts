// The hunt's choices and results. None of it is saved or undone.
import { HUNT_RUNS, type Fault, type HuntReport } from '@drover/core/internal/analysis/hunt'
import { variantName, type Project } from '@drover/core/internal/project'
import type { Texts } from '@drover/core/internal/references'
import type { Tuning } from '@drover/core/internal/runtime/tuning'
import { signal, type Signal } from '@preact/signals-core'
import { proxy } from 'comlink'
import type { HuntChoices } from '../../engine/hunt-api.ts'
import { Derived, WAITING } from '../../state/derived.ts'
import { documents, editedProject, textsOf, tuningOf } from '../../state/documents/index.ts'
import { callApart } from '../../state/engine.ts'
import { HUNT_JOB, showProgress } from '../../state/jobs.ts'
import { mapFiles } from '../../state/results/geometry.ts'
import { freshProject } from '../../state/results/navmesh.ts'
import { projectId, projectStore } from '../../state/session.ts'
import { cached } from '../../state/store.ts'

export const huntChoices = projectStore<HuntChoices>({ runs: HUNT_RUNS, seed: 1, isStrict: false })

export const huntView = projectStore({
  isOnMap: true,
  /** The text of each scenario that was kept from this hunt. To keep one changes nothing that the hunt found. */
  kept: [] as readonly string[],
})

/** The project as it is now, for a hunt or a second look at one of its faults. */
interface Quarry {
  readonly project: Project
  readonly tuning: Tuning
  readonly texts: Texts
  /** Equal for as long as a hunt's results hold. */
  readonly key: readonly unknown[]
}

/** Undefined while the navmesh is out of date, or a file has an error. */
export const quarryNow = cached((): Quarry | undefined => {
  const [project, tuning, { files, parsed }] = [freshProject(), tuningOf(documents), documents]
  const read = Object.entries(parsed).filter(
    ([path]) => variantName(path) === undefined && !huntView.kept.includes(files[path] as string),
  )
  if (!project || !tuning || read.some(([, { problems }]) => problems.length > 0)) return undefined
  // The document store keeps a value's identity for as long as it is unchanged, and through undo.
  const key = [mapFiles(), ...read.flatMap(([path, { value }]) => [path, value])]
  return { project, tuning, texts: textsOf(files), key }
})

/** A fault, and the key of the project that its blame and its cure were worked out for. */
export interface Examined {
  readonly fault: Fault
  readonly key: Quarry['key']
}

export interface Hunt {
  readonly jobId: number
  readonly key: Quarry['key']
  readonly isStrict: boolean
  readonly report: HuntReport
  /** Second looks, by the fault's id. */
  readonly reexamined: Signal<Readonly<Record<number, Examined>>>
}

/** It carries on through edits, with the files as they were when it began. */
export const hunting = new Derived<Hunt>({
  job: HUNT_JOB,
  label: 'Hunting',
  plan() {
    const [quarry, choices] = [quarryNow(), huntChoices.now]
    if (!quarry) return WAITING
    const { texts, key } = quarry
    return {
      key,
      async work(job, showSoFar) {
        const hunt = { jobId: job.id, key, isStrict: choices.isStrict, reexamined: signal({}) }
        function onReport(report: HuntReport): void {
          showProgress(job.id, report.runs / report.plannedRuns)
          showSoFar({ ...hunt, report })
        }
        return { ...hunt, report: await callApart(job, (api) => api.hunt(texts, choices, proxy(onReport))) }
      },
    }
  },
  outlastsFailure: true,
  // In other units or axes, every position of a hunt would be another place.
  belongsTo: () => JSON.stringify([projectId(), editedProject()?.world]),
})
