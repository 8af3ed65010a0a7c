import type { Fault } from '@drover/core/internal/analysis/hunt'
import { formatDocument } from '@drover/core/internal/settings'
import { batch, signal } from '@preact/signals-core'
import { addNewScenario } from '../../actions/new-scenario.ts'
import { documents, scenarioFile, scenarioNamesOf } from '../../state/documents/index.ts'
import { callApart } from '../../state/engine.ts'
import { jobs, runJob } from '../../state/jobs.ts'
import { notify } from '../../state/notices.ts'
import { holdsSame } from '../../state/store.ts'
import { showPanel } from '../../state/view.ts'
import { showFailure } from '../../widgets/dialogs/prompts.tsx'
import type { ListedFault } from './faults.ts'
import { hunting, huntView, quarryNow } from './store.ts'

const EXAMINING_JOB = 'hunt-examine'

export function startHunt(): Promise<unknown> {
  showPanel('hunt')
  huntView.reset()
  return hunting.start()
}

/** The scenario whose file is the fault's own, to the letter. */
export function keptAs({ code, scenario }: Fault): string | undefined {
  const names = scenarioNamesOf(documents).filter((name) => name.startsWith(`hunt-${code}-`))
  const text = names.length > 0 && formatDocument(scenario)
  return names.find((name) => documents.files[scenarioFile(name)] === text)
}

export function keepFault({ name, scenario }: Fault): void {
  const text = formatDocument(scenario)
  batch(() => {
    huntView.set(({ kept }) => ({ kept: [...kept, text] }))
    const file = scenarioFile(addNewScenario(name, text))
    notify(`Added ${file}. It fails, here and in drover check, whenever the fault is there.`)
  })
}

const lastExamined = signal<number>()

/** The id of the fault that is being examined. */
export const beingExamined = (): number | undefined =>
  jobs.running[EXAMINING_JOB] ? lastExamined.value : undefined

/** Shrinks and diagnoses a fault on the files as they are now. It gives the result, if that is still current. */
export async function examine(fault: Fault): Promise<Fault | undefined> {
  const [hunt, quarry] = [hunting.value, quarryNow()]
  if (!hunt || !quarry) return undefined
  const { texts, key } = quarry
  lastExamined.value = fault.id
  const outcome = await runJob(EXAMINING_JOB, 'Trying cures', (job) =>
    callApart(job, (api) => api.examineFault(texts, fault, hunt.isStrict)),
  )
  if (outcome.status === 'failed')
    await showFailure('No cure was tried', 'Nothing has changed.', outcome.problems)
  if (outcome.status !== 'done') return undefined

  const { value: now } = outcome
  if (now) hunt.reexamined.value = { ...hunt.reexamined.value, [fault.id]: { fault: now, key } }
  if (!holdsSame(key, quarryNow()?.key))
    notify('The project changed while cures were being tried. Try again.')
  else if (now) return now
  else notify('That fault no longer shows, so there is nothing to cure.')
  return undefined
}

/**
 * One step to undo. A cure's edits are right only for the files that it was tried on, so after an edit it is worked
 * out and tried again. If it then turns out another, that is only offered.
 */
export async function applyCure({ fault, standing }: ListedFault): Promise<void> {
  const now = standing === 'current' ? fault : await examine(fault)
  if (!now) return
  const { cure } = now
  if (!cure || cure.label !== fault.cure?.label) {
    const instead = cure ? 'Another is offered in its place.' : 'No other was found.'
    notify(`After your edits that is no longer the cure, so nothing has changed. ${instead}`)
    return
  }
  const refusal = documents.editAll(cure.file, cure.edits)
  if (refusal) await showFailure('The cure was not applied', 'Nothing has changed.', [refusal])
  else notify(`${cure.label}: that is now in ${cure.file}. Undo takes it out.`)
}
