// Validates when asked, and unasked after an edit where that is cheap.
import type { Finding } from '@drover/core/internal/bake/validation'
import type { Project } from '@drover/core/internal/project'
import { Derived, WAITING } from '../derived.ts'
import { engineFor } from '../engine.ts'
import { jobs } from '../jobs.ts'
import { notify } from '../notices.ts'
import { projectStore } from '../session.ts'
import { cached } from '../store.ts'
import { mapFiles } from './geometry.ts'
import { bakeProject, freshProject, isBuilding } from './navmesh.ts'
import { results } from './results.ts'

/** Validation holds up the engine, so it lets a run of edits end first. */
const QUIET_MS = 400
const CHEAP = { tookMs: 3000, polygons: 5000, triangles: 200_000 }
/** One slow validation may only have met a busy machine. */
const SLOW_IN_A_ROW = 2

export const TOO_SLOW = 'This level takes long to validate, so it is validated only when you ask.'

interface Report {
  readonly project: Project
  readonly findings: readonly Finding[]
  readonly tookMs: number
}

const validating = projectStore({ isOwed: false, lastTimesMs: [] as readonly number[] })

export const validation: Derived<Report> = new Derived<Report>({
  job: 'validate',
  label: 'Validating',
  plan() {
    const project = freshProject()
    if (!project) return WAITING
    return {
      key: [project, mapFiles()],
      async work(job) {
        const startMs = performance.now()
        const findings = await engineFor(job).call((api) => api.validate(job.id, project))
        return { project, findings, tookMs: performance.now() - startMs }
      },
    }
  },
  startsUnasked: () => Object.keys(jobs.running).length === 0 && (validating.isOwed || isValidatedUnasked()),
  quietMs: () => (validating.isOwed ? 0 : QUIET_MS),
  stopsWhenOvertaken: () => true,
  onDone({ tookMs }) {
    const wasUnasked = isValidatedUnasked()
    validating.set({ isOwed: false, lastTimesMs: [...validating.lastTimesMs, tookMs].slice(-SLOW_IN_A_ROW) })
    if (wasUnasked && !isValidatedUnasked()) notify(TOO_SLOW)
  },
  onFailure: () => validating.set({ isOwed: false }),
})

export function isValidatedUnasked(): boolean {
  const { lastTimesMs } = validating
  if (lastTimesMs.some((tookMs) => tookMs <= CHEAP.tookMs)) return true
  const polygons = results.baked?.agents.reduce((sum, { stats }) => sum + stats.polygons, 0) ?? 0
  const triangles = (results.geometry?.indices.length ?? 0) / 3
  return lastTimesMs.length < SLOW_IN_A_ROW && polygons <= CHEAP.polygons && triangles <= CHEAP.triangles
}

/** Those that are current and not waived. */
export const openFindings = cached(
  (): readonly Finding[] => validation.current?.findings.filter(({ waived }) => waived === undefined) ?? [],
)

/** Validates however long it takes, baking first if need be. */
export async function validateProject(): Promise<void> {
  validateNextEdit()
  if (freshProject()) await validation.start()
  else if (!isBuilding()) await bakeProject()
}

/** Has the edit that is about to be made validated, cheap or not. */
export const validateNextEdit = (): void => validating.set({ isOwed: true })
