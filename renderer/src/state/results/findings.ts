// Validates after every edit, and at once when asked.
import type { Finding } from '@drover/core/internal/bake/validation'
import { occupantsOf } from '@drover/core/internal/simulation/scenario'
import { Derived, WAITING } from '../derived.ts'
import { documents, scenarioNamesOf, scenarioOf, tuningOf } from '../documents/index.ts'
import { engineFor } from '../engine.ts'
import { HUNT_JOB, jobs } from '../jobs.ts'
import { cached } from '../store.ts'
import { mapFiles } from './geometry.ts'
import { bakeProject, freshProject, isBuilding } from './navmesh.ts'

/** It lets a run of edits end first. */
const QUIET_MS = 300

export const validation = new Derived<{ readonly findings: readonly Finding[] }>({
  job: 'validate',
  label: 'Validating',
  plan() {
    const project = freshProject()
    if (!project) return WAITING
    const actors = tuningOf(documents)?.actors
    const occupants = scenarioNamesOf(documents).flatMap((name) =>
      occupantsOf(name, scenarioOf(documents, name) ?? { actors: [] }),
    )
    const options = { tuning: actors && { actors }, occupants }
    return {
      key: [project, mapFiles(), JSON.stringify(options)],
      work: async (job) => ({
        findings: await engineFor(job).call((api) => api.validate(job.id, project, options)),
      }),
    }
  },
  startsUnasked: () => Object.keys(jobs.running).every((kind) => kind === HUNT_JOB),
  quietMs: () => QUIET_MS,
  stopsWhenOvertaken: () => true,
})

/** Those that are current and not waived. */
export const openFindings = cached(
  (): readonly Finding[] => validation.current?.findings.filter(({ waived }) => waived === undefined) ?? [],
)

/** Bakes first if need be, after which validation starts by itself. */
export async function validateProject(): Promise<void> {
  if (freshProject()) await validation.start()
  else if (!isBuilding()) await bakeProject()
}
