import { figure } from '../../../problems/index.ts'
import { forAgent } from '../../../project/index.ts'
import { distance, type Vec3 } from '../../../space/index.ts'
import type { Check, Observation, Survey } from '../survey.ts'

const SEARCH_YARDS = 30

export const markerCheck: Check = {
  of: 'navmesh',
  run: (survey) => [...offMesh(survey, 'spawn'), ...offMesh(survey, 'marker')],
}

function offMesh(survey: Survey, kind: 'spawn' | 'marker'): Observation[] {
  const list = survey.project[`${kind}s`]
  return forAgent(list, survey.agent.id).flatMap((entry): Observation | [] => {
    const at = survey.local(entry.position)
    if (survey.navmesh.nearest(at, survey.standingReach)) return []
    return {
      code: `${kind}-off-mesh`,
      severity: 'error',
      subject: entry.id,
      at,
      path: [`${kind}s`, list.indexOf(entry), 'position'],
      message: `The ${kind} "${entry.id}" is off the navmesh. ${whereNavMeshIs(survey, at)}`,
      remedy: 'Move it, or ask why its floor is not walkable.',
    }
  })
}

/** A sentence that says how far off a point is. */
export function whereNavMeshIs(survey: Survey, point: Vec3): string {
  const nearest = survey.navmesh.nearest(point, {
    sideYards: SEARCH_YARDS,
    upDownYards: SEARCH_YARDS,
  })?.position
  if (!nearest) return `There is none within ${SEARCH_YARDS} yd.`
  return `The nearest is ${figure(distance(nearest, point), 1)} yd away, at ${survey.named(nearest)}.`
}
