import { figure } from '../../../problems/index.ts'
import { forAgent } from '../../../project/index.ts'
import { middleOf } from '../../../runtime/navigation/index.ts'
import { distance, type Vec3 } from '../../../space/index.ts'
import type { Check, Observation } from '../check.ts'
import type { Survey } from '../survey.ts'

const SEARCH_YARDS = 30

export const markerCheck: Check = {
  of: 'navmesh',
  run: (survey) => [...offMesh(survey, 'spawn'), ...offMesh(survey, 'marker'), ...behindDoors(survey)],
}

function offMesh(survey: Survey, kind: 'spawn' | 'marker'): Observation[] {
  const list = survey.project[`${kind}s`]
  return forAgent(list, survey.agent.id).flatMap((entry): Observation | [] => {
    const at = survey.local(entry.position)
    if (survey.polygonAt(at)) return []
    return {
      code: `${kind}-off-mesh`,
      severity: 'error',
      subject: entry.id,
      at,
      path: [`${kind}s`, list.indexOf(entry), 'position'],
      message: `The ${kind} "${entry.id}" is off the navmesh. ${whereNavMeshIs(survey, at)}`,
      remedy: survey.isOpened
        ? 'Move it onto the navmesh.'
        : 'Move it, or ask why its floor is not walkable.',
    }
  })
}

/** A door may open in play, so the ground behind it is no island. */
function behindDoors(survey: Survey): Observation[] {
  const { project, navmesh, spawns, reachable } = survey
  if (spawns.length === 0 || project.doors.every(({ open }) => open)) return []
  const open = navmesh.graph.reachableFrom(spawns, (polygon) => !navmesh.isClosed(polygon))
  return forAgent(project.markers, survey.agent.id).flatMap((marker): Observation | [] => {
    const at = survey.local(marker.position)
    const polygon = survey.polygonAt(at)
    if (!polygon || open.has(polygon) || !reachable.has(polygon)) return []
    const door = spawns
      .map((spawn) => navmesh.doorInTheWay(middleOf(spawn), at))
      .find((id) => id !== undefined)
    return {
      code: 'behind-door',
      severity: 'note',
      subject: marker.id,
      at,
      path: ['markers', project.markers.indexOf(marker)],
      message: `No spawn reaches the marker "${marker.id}" while ${door === undefined ? 'a door' : `the door "${door}"`} is closed, as it starts.`,
      remedy: 'If it must be reached from the start, set the door to start open.',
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
