// Two movers that share no code with ours: Detour's crowd, and Rapier's character controller.
import rapier from '@dimforge/rapier3d-deterministic-compat'
import { Crowd, importNavMesh, type CrowdAgent } from 'recast-navigation'
import type { Triangles } from '../../../runtime/collision/index.ts'
import { writeDetourFile, type Level } from '../../../runtime/navigation/index.ts'
import { groundDistance, raised, type Vec3 } from '../../../space/index.ts'
import { frameTimes, noisy, randomOf, type Row } from './recordings.ts'

await rapier.init()

interface Session {
  readonly hertz: number
  readonly seconds: number
  readonly seed?: number
}

const vector = ([x, y, z]: Vec3) => ({ x, y, z })

/** What a script may do to an actor in a frame. Whatever else it returns is logged with the row. */
interface Orders extends Record<string, unknown> {
  readonly goal?: Vec3 | undefined
  readonly warp?: Vec3 | undefined
  readonly speed?: number
  readonly jumps?: boolean
}

export type Script = (atMs: number, position: Vec3) => Orders

function rowOf(atMs: number, actor: string, position: Vec3, orders: Orders, random: () => number): Row {
  const logged = Object.entries(orders).filter(([key]) => !['warp', 'speed', 'jumps'].includes(key))
  return { atMs, actor, position: noisy(position, random), ...Object.fromEntries(logged) }
}

/** Frames are uneven, and what is logged has a centimetre of noise. The level's frame must be the world's. */
export function detourRows(
  level: Level,
  { hertz, seconds, seed = 1 }: Session,
  actors: Record<string, readonly [start: Vec3, Script]>,
): Row[] {
  const random = randomOf(seed)
  const { navMesh } = importNavMesh(writeDetourFile(level.navmesh.data, level.frame))
  const crowd = new Crowd(navMesh, { maxAgents: Object.keys(actors).length, maxAgentRadius: 0.6 })
  const placeOf = (agent: CrowdAgent): Vec3 => Object.values(agent.position()) as unknown as Vec3
  const members = Object.entries(actors).map(([id, [start, script]]) => ({
    id,
    script,
    agent: crowd.addAgent(vector(start), { radius: 0.5, height: 2, maxSpeed: 5, maxAcceleration: 20 }),
    goal: undefined as Vec3 | undefined,
  }))
  const rows = frameTimes(hertz, seconds, random).flatMap((atMs, frame, times) => {
    if (frame > 0) crowd.update((atMs - times[frame - 1]!) / 1000)
    return members.map((member) => {
      const { id, script, agent } = member
      const orders = script(atMs, placeOf(agent))
      if (orders.warp) agent.teleport(vector(orders.warp))
      if (orders.speed !== undefined) agent.maxSpeed = orders.speed
      if (orders.goal && (orders.goal !== member.goal || orders.warp))
        agent.requestMoveTarget(vector(orders.goal))
      else if (!orders.goal && member.goal) agent.resetMoveTarget()
      member.goal = orders.goal
      return rowOf(atMs, id, placeOf(agent), orders, random)
    })
  })
  crowd.destroy()
  navMesh.destroy()
  return rows
}

const BODY = { radius: 0.3, halfHeight: 0.55, skin: 0.02 }
const GRAVITY = 10.7
const JUMP_YARDS = 1.4

/** A slim capsule that heads straight for its goal, among the game's colliders, which need not be the project's map. */
export function rapierRows(
  colliders: Triangles,
  { hertz, seconds, seed = 1 }: Session,
  start: Vec3,
  script: Script,
): Row[] {
  const random = randomOf(seed)
  const world = new rapier.World({ x: 0, y: 0, z: 0 })
  world.createCollider(rapier.ColliderDesc.trimesh(colliders.vertices, colliders.indices))
  const capsule = world.createCollider(rapier.ColliderDesc.capsule(BODY.halfHeight, BODY.radius))
  const controller = world.createCharacterController(BODY.skin)
  controller.enableAutostep(0.6, 0.1, false)
  controller.enableSnapToGround(0.3)
  controller.setMaxSlopeClimbAngle(Math.PI / 3.6)
  world.step()

  const middle = BODY.halfHeight + BODY.radius + 2 * BODY.skin
  let [feet, rise, isGrounded] = [raised(start, 0.1), 0, false]
  const rows = frameTimes(hertz, seconds, random).map((atMs, frame, times) => {
    const frameSeconds = (atMs - (times[frame - 1] ?? 0)) / 1000
    const orders = script(atMs, feet)
    const { goal = feet, warp, speed = 5, jumps } = orders
    const share = Math.min(1, (speed * frameSeconds) / (groundDistance(feet, goal) || 1))
    rise = (isGrounded ? (jumps ? Math.sqrt(2 * GRAVITY * JUMP_YARDS) : 0) : rise) - GRAVITY * frameSeconds
    capsule.setTranslation(vector([feet[0], feet[1] + middle, feet[2]]))
    controller.computeColliderMovement(
      capsule,
      vector([(goal[0] - feet[0]) * share, rise * frameSeconds, (goal[2] - feet[2]) * share]),
    )
    const { x, y, z } = controller.computedMovement()
    isGrounded = controller.computedGrounded() && rise <= 0
    feet = warp ?? [feet[0] + x, feet[1] + y, feet[2] + z]
    if (warp) rise = 0
    return rowOf(atMs, 'hero', feet, orders, random)
  })
  world.free()
  return rows
}

/** Heads for each point in turn, and then stands. */
export function tour(points: readonly Vec3[], withinYards = 0.4): Script {
  let next = 0
  return (_, position) => {
    if (next < points.length && groundDistance(position, points[next]!) < withinYards) next++
    return { goal: points[next] }
  }
}

/** Has the script's orders changed from a time on, or in just the first frame from then. */
export function from(fromMs: number, script: Script, change: Script, untilMs = Infinity): Script {
  let hasBegun = false
  return (atMs, position) => {
    const isDue = atMs >= fromMs && (atMs < untilMs || !hasBegun)
    hasBegun ||= isDue
    return { ...script(atMs, position), ...(isDue && change(atMs, position)) }
  }
}
