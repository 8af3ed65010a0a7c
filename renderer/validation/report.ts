// Validates when asked, and unasked after an edit where that is cheap.
import type { Finding } from '@drover/core/internal/bake/validation'
import type { Project } from '@drover/core/internal/project'
import { bakeProject } from '../engine/derive.ts'
import { engineFor } from '../engine/engine.ts'
import { dropJobs, runJob, useJobs } from '../engine/jobs.ts'
import { freshProject, useResults } from '../engine/results.ts'
import { useValidation, type Report } from './store.ts'

/** Validation holds up the engine, so it lets a run of edits end first. */
const QUIET_MS = 400
const CHEAP = { tookMs: 3000, polygons: 5000, triangles: 200_000 }
const NONE: readonly Finding[] = []

/** What validation was last started with, so that one which failed or was cancelled is not tried again unasked. */
let tried: { project: Project; mapRevision: number } | undefined
let isOwed = false
let timer: number | undefined

/** The report, unless the project or its map has changed since. */
export function currentReport(): Report | undefined {
  const { report } = useValidation.getState()
  return report && isOfNow(report) ? report : undefined
}

const open = new WeakMap<Report, readonly Finding[]>()

/** Those that are current and not waived. */
export function openFindings(): readonly Finding[] {
  const report = currentReport()
  if (!report) return NONE
  if (!open.has(report))
    open.set(
      report,
      report.findings.filter(({ waived }) => waived === undefined),
    )
  return open.get(report)!
}

/** Validates however long it takes, baking first if need be. */
export async function validateProject(): Promise<void> {
  isOwed = true
  tried = undefined
  const { map, estimate, bake } = useJobs.getState().running
  if (freshProject()) await validateNow()
  else if (!map && !estimate && !bake) await bakeProject()
}

/** Has the edit that is about to be made validated, cheap or not. */
export function validateNextEdit(): void {
  isOwed = true
}

export function followWithReport(): void {
  const { running } = useJobs.getState()
  if (tried && isOfNow(tried)) return
  tried = undefined
  if (running.validate) dropJobs('validate')
  clearTimeout(timer)
  if (freshProject() && Object.keys(running).length === 0 && !currentReport() && (isOwed || isCheap()))
    timer = setTimeout(() => void validateNow(), isOwed ? 0 : QUIET_MS)
}

function isOfNow({ project, mapRevision }: NonNullable<typeof tried>): boolean {
  return project === freshProject() && mapRevision === useResults.getState().mapRevision
}

function isCheap(): boolean {
  const { baked, geometry } = useResults.getState()
  const polygons = baked!.agents.reduce((sum, { stats }) => sum + stats.polygons, 0)
  const tookMs = useValidation.getState().report?.tookMs
  if (tookMs !== undefined) return tookMs <= CHEAP.tookMs
  return polygons <= CHEAP.polygons && geometry!.indices.length / 3 <= CHEAP.triangles
}

async function validateNow(): Promise<void> {
  clearTimeout(timer)
  const subject = (tried = { project: freshProject()!, mapRevision: useResults.getState().mapRevision })
  const startMs = performance.now()
  const outcome = await runJob('validate', 'Validating', (job) =>
    engineFor(job).call((api) => api.validate(job.id, subject.project)),
  )
  if (outcome.status === 'dropped') {
    if (tried === subject) tried = undefined
    return
  }
  isOwed = false
  if (outcome.status === 'failed')
    useValidation.setState({ report: undefined, reportFailure: outcome.problems[0] })
  if (outcome.status !== 'done') return
  const report = { ...subject, findings: outcome.value, tookMs: performance.now() - startMs }
  useValidation.setState({ report, reportFailure: undefined, marked: undefined })
}
