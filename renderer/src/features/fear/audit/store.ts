// The fear audit's choices and results. None of it is saved or undone.
import {
  auditSettingsOf,
  type AuditChoices,
  type AuditSettings,
  type FaultKind,
  type FearAudit,
  type FearCloud,
  type Hotspot,
} from '@drover/core/internal/analysis/audit'
import type { Project } from '@drover/core/internal/project'
import type { Tuning } from '@drover/core/internal/runtime/tuning'
import type { Vec3 } from '@drover/core/internal/space'
import { Derived, WAITING } from '../../../state/derived.ts'
import { documents, tuningOf } from '../../../state/documents/index.ts'
import { engine, engineFor } from '../../../state/engine.ts'
import { mapFiles } from '../../../state/results/geometry.ts'
import { bakeKeyOf, freshProject } from '../../../state/results/navmesh.ts'
import { projectStore } from '../../../state/session.ts'
import { watch } from '../../../state/store.ts'
import { isUsing, view } from '../../../state/view.ts'

export const CLOUD_TOOL = 'fear-cloud'
export const REGION_TOOL = 'audit-region'

interface AuditView {
  readonly choices: AuditChoices
  /** The heat map on show. */
  readonly kind: FaultKind | undefined
  readonly hotspot: Hotspot | undefined
  /** The cloud's, in world coordinates. */
  readonly spot: Vec3 | undefined
  /** The first corner of a region that is being marked, likewise. */
  readonly corner: Vec3 | undefined
  /** That region, as far as the pointer. */
  readonly draft: readonly number[] | undefined
  /** The local height at which the region is drawn. */
  readonly regionYards: number
}

export const auditView = projectStore<AuditView>({
  choices: {},
  kind: undefined,
  hotspot: undefined,
  spot: undefined,
  corner: undefined,
  draft: undefined,
  regionYards: 0,
})

export const choose = (change: AuditChoices): void =>
  auditView.set(({ choices }) => ({ choices: { ...choices, ...change } }))

watch(
  () => isUsing(REGION_TOOL),
  () => auditView.set({ corner: undefined, draft: undefined }),
)

watch(
  () => isUsing(CLOUD_TOOL),
  () => auditView.set({ spot: undefined }),
)

interface AuditInputs {
  readonly project: Project
  readonly tuning: Tuning
  readonly settings: AuditSettings
  /** Equal for inputs that give the same results. */
  readonly key: readonly unknown[]
}

/** An agent or a zone that was chosen and has since been removed gives way to the default. */
export function settingsFor(project: Project, choices: AuditChoices): AuditSettings {
  const known = (id: string | undefined) => project.agents.find((agent) => agent.id === id)?.id
  return auditSettingsOf(project, {
    ...choices,
    zone: project.zones.find(({ id }) => id === choices.zone)?.id,
    agent: known(choices.agent),
    victimAgent: known(choices.victimAgent),
  })
}

/** There are none while the navmesh is missing or out of date. */
function auditInputs(): AuditInputs | undefined {
  const [project, tuning] = [freshProject(), tuningOf(documents)]
  if (!project || !tuning) return undefined
  const settings = settingsFor(project, auditView.choices)
  const read = [project.doors, project.zones, tuning.fear, tuning.actors.speedYardsPerSecond, settings]
  return { project, tuning, settings, key: [bakeKeyOf(project), mapFiles(), JSON.stringify(read)] }
}

export const fearAudit = new Derived<FearAudit>({
  job: 'audit',
  label: 'Auditing fear',
  plan() {
    const inputs = auditInputs()
    if (!inputs) return WAITING
    const { project, tuning, settings, key } = inputs
    return {
      key,
      work: (job) => engineFor(job).call((api) => api.auditFear(job.id, project, tuning, settings)),
    }
  },
  outlastsFailure: true,
  onDone: ({ hotspots }) =>
    auditView.set({ kind: auditView.kind ?? hotspots[0]?.kind ?? 'frozen', hotspot: undefined }),
})

/** One that is being worked out finishes first, so a drag flows. */
export const endingCloud = new Derived<FearCloud>({
  job: 'cloud',
  label: 'Casting 1,000 fears',
  plan() {
    const { spot } = auditView
    const inputs = spot && auditInputs()
    if (!inputs) return spot && WAITING
    const { project, tuning, settings, key } = inputs
    return {
      key: [...key, spot],
      work: () => engine().call((api) => api.fearCloud(project, tuning, settings, spot)),
    }
  },
  startsUnasked: () => true,
  onFailure: (problems) => problems.length === 0 && view.set({ tool: 'select' }),
})
