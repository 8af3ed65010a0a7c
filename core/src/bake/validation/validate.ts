import { PROJECT_FILE, type Project } from '../../project/index.ts'
import type { Level } from '../../runtime/navigation/index.ts'
import { toShownWorld } from '../../space/index.ts'
import type { Geometry } from '../geometry/index.ts'
import { lacksMap } from '../opened/index.ts'
import { degeneratePolygonCheck, mapFlawCheck } from './checks/degenerate.ts'
import { downFacingCheck } from './checks/down-facing.ts'
import { heightCheck, throughGeometryCheck } from './checks/fit.ts'
import { islandCheck } from './checks/islands.ts'
import { linkCheck } from './checks/links.ts'
import { markerCheck } from './checks/markers.ts'
import { narrowGapCheck } from './checks/narrow-gaps.ts'
import { openedNavMeshCheck } from './checks/opened.ts'
import { routeCheck } from './checks/routes.ts'
import { seamCheck } from './checks/seams.ts'
import { FINDING_TITLES, type Finding } from './finding.ts'
import { Survey, type Check, type Observation } from './survey.ts'
import { applyWaivers } from './waivers.ts'

const CHECKS: readonly Check[] = [
  markerCheck,
  routeCheck,
  seamCheck,
  degeneratePolygonCheck,
  islandCheck,
  openedNavMeshCheck,
]

const CHECKS_AGAINST_MAP: readonly Check[] = [
  downFacingCheck,
  throughGeometryCheck,
  heightCheck,
  narrowGapCheck,
  mapFlawCheck,
]

const SEVERITIES = ['error', 'warning', 'note']
const CODES = Object.keys(FINDING_TITLES)

export interface ValidateOptions {
  readonly signal?: AbortSignal
  /** Awaited before each check, which lets a worker take its messages, a cancel among them. */
  readonly onProgress?: (progress: { done: number; total: number }) => void | Promise<void>
}

/** Every finding, the worst first: by severity, then by kind, then by size. Waived ones are marked, not left out. */
export async function validate(
  project: Project,
  geometry: Geometry,
  level: Level,
  { signal, onProgress }: ValidateOptions = {},
): Promise<Finding[]> {
  // What is left out here, `openedNavMeshCheck` tells the user of.
  const checks = [...CHECKS, linkCheck, ...(lacksMap(project) ? [] : CHECKS_AGAINST_MAP)]
  const runs = project.agents.flatMap((agent, index) => {
    const survey = new Survey(project, geometry, level, agent)
    return checks.filter((check) => check.of === 'navmesh' || index === 0).map((check) => ({ check, survey }))
  })

  const observed: { observation: Observation; agent: string | undefined }[] = []
  for (const [done, { check, survey }] of runs.entries()) {
    await onProgress?.({ done, total: runs.length })
    signal?.throwIfAborted()
    const agent = check.of === 'navmesh' ? survey.agent.id : undefined
    for (const observation of check.run(survey)) observed.push({ observation, agent })
  }

  observed.sort((a, b) => compare(a.observation, b.observation))
  return applyWaivers(
    project,
    observed.map(({ observation, agent }) => findingOf(observation, agent, geometry)),
  )
}

function compare(a: Observation, b: Observation): number {
  return (
    SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
    CODES.indexOf(a.code) - CODES.indexOf(b.code) ||
    (b.size ?? 0) - (a.size ?? 0)
  )
}

function findingOf(observation: Observation, agent: string | undefined, { frame }: Geometry): Finding {
  const { code, severity, message, remedy, subject, path, fix, at, radiusYards = 0 } = observation
  const position = at && toShownWorld(frame, at)
  return {
    code,
    severity,
    message,
    remedy,
    position,
    radiusYards,
    agent,
    subject,
    file: path && PROJECT_FILE,
    path,
    fix,
  }
}
