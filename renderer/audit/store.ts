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
import type { Problem } from '@drover/core/internal/problems'
import type { Project } from '@drover/core/internal/project'
import type { Tuning } from '@drover/core/internal/runtime/tuning'
import type { Vec3 } from '@drover/core/internal/space'
import { create } from 'zustand'
import { tuningOf, useDocuments } from '../documents/index.ts'
import { dropJobs } from '../engine/jobs.ts'
import { bakeKeyOf, freshProject, useResults } from '../engine/results.ts'
import { useSession } from '../project/session.ts'
import { useView } from '../view/view-store.ts'

export const CLOUD_TOOL = 'fear-cloud'

interface AuditState {
  readonly choices: AuditChoices
  readonly audit?: FearAudit
  /** The `key` of the inputs that it was run with. */
  readonly auditKey?: string
  readonly failure?: Problem
  /** The heat map on show. */
  readonly kind?: FaultKind
  readonly hotspot?: Hotspot
  /** The cloud's, in world coordinates. */
  readonly spot?: Vec3
  readonly cloud?: FearCloud
  readonly cloudFailure?: Problem
}

export const useAudit = create<AuditState>(() => ({ choices: {} }))

// The viewport and the commands watch the view, and this state is part of what they show.
useAudit.subscribe(() => useView.setState({}))

useSession.subscribe(({ project }, before) => {
  if (project?.id === before.project?.id) return
  dropJobs('audit', 'cloud')
  useAudit.setState(useAudit.getInitialState(), true)
})

export interface AuditInputs {
  readonly project: Project
  readonly tuning: Tuning
  readonly settings: AuditSettings
  /** Equal for inputs that give the same results. */
  readonly key: string
}

/** An agent that was chosen and has since been removed gives way to the default. */
export function settingsFor(project: Project, choices: AuditChoices): AuditSettings {
  const known = (id: string | undefined) => project.agents.find((agent) => agent.id === id)?.id
  return auditSettingsOf(project, {
    ...choices,
    agent: known(choices.agent),
    victimAgent: known(choices.victimAgent),
  })
}

/** There are none while the navmesh is missing or out of date. */
export function auditInputs(): AuditInputs | undefined {
  const [project, tuning] = [freshProject(), tuningOf(useDocuments.getState())]
  if (!project || !tuning) return undefined
  const settings = settingsFor(project, useAudit.getState().choices)
  const level = [useResults.getState().mapRevision, project.doors, project.zones]
  const key =
    bakeKeyOf(project) + JSON.stringify([level, tuning.fear, tuning.actors.speedYardsPerSecond, settings])
  return { project, tuning, settings, key }
}

export function isAuditStale(): boolean {
  const { audit, auditKey } = useAudit.getState()
  return audit !== undefined && auditKey !== auditInputs()?.key
}
