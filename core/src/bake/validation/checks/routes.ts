import { figure } from '../../../problems/index.ts'
import { forAgent, type Route } from '../../../project/index.ts'
import { distance, groundDistance, lerp, type Vec3 } from '../../../space/index.ts'
import { askServer } from '../server-answers.ts'
import type { Check, Observation } from '../check.ts'
import type { Survey } from '../survey.ts'
import { whereNavMeshIs } from './markers.ts'

type Verdict = Pick<Observation, 'code' | 'message' | 'remedy' | 'at'>

const PROFILE_STEP_YARDS = 0.1
/** A lower step than this is no reason for a route to exist. */
const NOTABLE_STEP_YARDS = 0.4

export const routeCheck: Check = {
  of: 'navmesh',
  run(survey) {
    const { routes } = survey.project
    return forAgent(routes, survey.agent.id).flatMap((route): Observation | [] => {
      const verdict = judge(survey, route)
      return verdict
        ? { ...verdict, severity: 'error', subject: route.id, path: ['routes', routes.indexOf(route)] }
        : []
    })
  },
}

function judge(survey: Survey, route: Route): Verdict | undefined {
  const { navmesh, standingReach, project } = survey
  const placeOf = (end: Route['from']): Vec3 =>
    survey.local(
      typeof end === 'string'
        ? [...project.spawns, ...project.markers].find(({ id }) => id === end)!.position
        : end,
    )
  const [from, to] = [placeOf(route.from), placeOf(route.to)]
  const name = `The route "${route.id}"`

  const path = navmesh.findPath(from, to, standingReach)
  if (path.status === 'off-mesh') {
    const isStart = !navmesh.nearest(from, standingReach)
    // A goal on ground that cannot be walked is rightly out of reach. One in mid-air is a slip, and proves nothing.
    if (!isStart && route.must === 'not-exist' && survey.floorNear(to, standingReach.upDownYards))
      return undefined
    const at = isStart ? from : to
    const message = `${name} ${isStart ? 'starts' : 'ends'} off the navmesh, so it cannot be judged. ${whereNavMeshIs(survey, at)}`
    return { code: 'route-off-mesh', at, message, remedy: 'Move that end onto walkable ground.' }
  }

  const isTooLong = path.lengthYards > (route.maxYards ?? Infinity)
  const exists = path.status === 'complete' && !isTooLong
  if (exists === (route.must === 'exist')) return exists ? onServer(survey, name, from, to) : undefined
  if (exists) return forbidden(survey, name, from, to)

  const end = path.points.at(-1)!
  if (path.status === 'partial') {
    const message = `${name} does not exist: it gets to ${survey.named(end)}, ${figure(distance(end, to), 1)} yd short.`
    const door = navmesh.doorInTheWay(from, to, standingReach)
    if (door !== undefined) {
      const remedy = 'Have the door start open, or add another way.'
      return {
        code: 'route-missing',
        at: end,
        message: `${message} The closed door "${door}" is in the way.`,
        remedy,
      }
    }
    return {
      code: 'route-missing',
      at: end,
      message,
      remedy: survey.isOpened
        ? 'Add a link where it ends.'
        : 'Ask why the ground beyond is not walkable, or add a link.',
    }
  }
  const message = `${name} is ${figure(path.lengthYards, 1)} yd long, and may be ${figure(route.maxYards!, 1)}.`
  return {
    code: 'route-missing',
    at: path.points[path.points.length >> 1],
    message,
    remedy: 'Open the direct way, or raise its maxYards.',
  }
}

/** A route that must exist is no use if a server cuts it short. One that must not is open to whoever asks again. */
function onServer({ navmesh, geometry }: Survey, name: string, from: Vec3, to: Vec3): Verdict | undefined {
  const asked = navmesh.server && askServer(navmesh.server, geometry.frame, [from, to])
  if (!asked?.cutMessage) return undefined
  return {
    code: 'route-missing',
    at: asked.path.points.at(-1),
    message: `${name} is not one path on the server. ${asked.cutMessage}`,
    remedy: 'Split it at waypoints, as a script on the server must.',
  }
}

function forbidden(survey: Survey, name: string, from: Vec3, to: Vec3): Verdict {
  const { points, lengthYards } = survey.navmesh.findWalk(from, to, { reach: survey.standingReach })
  const message = `${name} must not exist, and there is a path of ${figure(lengthYards, 1)} yd.`
  const step = highestStep(survey, points)
  if (step.yards < NOTABLE_STEP_YARDS) {
    return {
      code: 'route-forbidden',
      at: points[points.length >> 1],
      message,
      remedy: 'Block it in the map, or with an unwalkable area.',
    }
  }
  return {
    code: 'route-forbidden',
    at: step.at,
    message: `${message} It takes a step of ${figure(step.yards, 1)} yd at ${survey.named(step.at)}.`,
    remedy: survey.isOpened
      ? 'Block it with an unwalkable area.'
      : "Lower the agent's climbYards, or only there with an override, or make the obstacle higher.",
  }
}

/** Measured on the map's own triangles, since the navmesh smooths steps into slopes. */
function highestStep(survey: Survey, points: readonly Vec3[]): { at: Vec3; yards: number } {
  let highest = { at: points[0]!, yards: 0 }
  let previous: Vec3 | undefined
  for (let index = 1; index < points.length; index++) {
    const steps = Math.ceil(groundDistance(points[index - 1]!, points[index]!) / PROFILE_STEP_YARDS)
    for (let step = 0; step < steps; step++) {
      const floor = survey.floorNear(lerp(points[index - 1]!, points[index]!, step / steps), survey.stepYards)
      const yards = floor && previous ? Math.abs(floor[1] - previous[1]) : 0
      if (yards > highest.yards) highest = { at: floor!, yards }
      previous = floor
    }
  }
  return highest
}
