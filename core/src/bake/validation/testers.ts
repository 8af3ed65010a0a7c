// The path and sight testers. Positions in and out are world coordinates.
import { coordinates, figure } from '../../problems/index.ts'
import { Barriers, type Level, type NavMesh, type Path } from '../../runtime/navigation/index.ts'
import { distance, lerp, raised, toLocal, toShownWorld, type Frame, type Vec3 } from '../../space/index.ts'
import { askServer, closedGroundAt, type ServerVerdict } from './server-answers.ts'

export interface PathTest extends Path {
  readonly message: string
  /** On a server's tiles. */
  readonly server?: ServerVerdict | undefined
}

export interface SightTest {
  readonly isClear: boolean
  readonly eyes: readonly [Vec3, Vec3]
  readonly blockedAt?: Vec3
  readonly message: string
}

export function testPath(navmesh: NavMesh, frame: Frame, from: Vec3, to: Vec3): PathTest {
  const [start, goal] = [toLocal(frame, from), toLocal(frame, to)]
  const { server } = navmesh
  const asked = server && askServer(server, frame, [start, goal])
  const { status, points, lengthYards } = asked?.path ?? navmesh.findPath(start, goal)
  const length = `${figure(lengthYards, 1)} yd`
  const messages = {
    complete: () => `A complete path of ${length}.`,
    partial() {
      const door = navmesh.doorInTheWay(start, goal)
      const cause = door === undefined ? '' : ` The closed door "${door}" is in the way.`
      return `A partial path of ${length}: it ends ${figure(distance(points.at(-1)!, goal), 1)} yd short of the goal.${cause}`
    },
    'off-mesh'() {
      const isGoal = server ? server.locate(start) : navmesh.nearest(start)
      const end = isGoal ? `goal ${coordinates(to)}` : `start ${coordinates(from)}`
      const closed = closedGroundAt(navmesh, isGoal ? goal : start)
      return `No path: the ${end} is off the navmesh${closed ? ` that the unit may use: ${closed.cause}` : ''}.`
    },
  }
  return {
    status,
    points: points.map((point) => toShownWorld(frame, point)),
    lengthYards,
    message: [asked?.cutMessage ?? messages[status](), asked?.terrainMessage].filter(Boolean).join(' '),
    server: asked?.verdict,
  }
}

/** `from` and `to` are the feet of two actors. Doors are as they start. */
export function testSight(level: Level, from: Vec3, to: Vec3, eyeHeightYards: number): SightTest {
  const { frame } = level
  const [start, end] = [
    raised(toLocal(frame, from), eyeHeightYards),
    raised(toLocal(frame, to), eyeHeightYards),
  ]
  const eyes = [toShownWorld(frame, start), toShownWorld(frame, end)] as const
  const yards = distance(start, end)
  const share = new Barriers(level).firstHit(start, end)
  if (share === undefined) return { isClear: true, eyes, message: `In sight, ${figure(yards, 1)} yd apart.` }
  const message = `Out of sight: blocked after ${figure(share * yards, 1)} of ${figure(yards, 1)} yd.`
  return { isClear: false, eyes, blockedAt: toShownWorld(frame, lerp(start, end, share)), message }
}
