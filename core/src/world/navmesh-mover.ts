import type { Goal, MoverStatus } from '../arbiter/index.ts'
import type { ActorMover } from '../controller/index.ts'
import type { NavMesh } from '../navmesh/index.ts'
import { alongHeading, distance, headingBetween, lerp, radians, type Vec3 } from '../space/index.ts'
import { detour, walkBetween } from './detour.ts'
import type { WorldRequest } from './events.ts'
import type { World } from './world.ts'

export interface Route {
  readonly request: WorldRequest
  /** Where the goal was when the route was planned. */
  readonly aim: Vec3
  readonly waypoints: readonly Vec3[]
}

const NOWHERE: readonly Vec3[] = []

/** Walks one actor along paths that already follow the ground, so that a step costs no navmesh query. */
export class NavMeshMover implements ActorMover<WorldRequest, Route> {
  /** A heading. */
  facing = 0
  readonly #world: World
  readonly #navmesh: NavMesh
  #position: Vec3
  #route: Route | undefined
  #waypoints = NOWHERE
  #next = 0
  #isLost = false

  constructor(world: World, navmesh: NavMesh, position: Vec3) {
    this.#world = world
    this.#navmesh = navmesh
    this.#position = position
  }

  /** The whole of the current walk. */
  get waypoints(): readonly Vec3[] {
    return this.#waypoints
  }

  /** The index of the first waypoint still ahead. */
  get nextWaypoint(): number {
    return this.#next
  }

  position(): Vec3 {
    return this.#position
  }

  locate(actorId: string): Vec3 | undefined {
    return this.#world.find(actorId)?.position
  }

  status(): MoverStatus {
    if (this.#isLost) return 'lost'
    return this.#next < this.#waypoints.length ? 'moving' : 'idle'
  }

  plan(request: WorldRequest): Route | undefined {
    const { goal } = request
    const aim = this.#aimOf(goal)
    if (!aim) return undefined
    if (this.#hasCaught(goal, aim)) return { request, aim, waypoints: NOWHERE }

    // A follower's place may lie in a wall or over a drop, so it is the nearest to it that its leader could walk to.
    const end =
      goal.kind === 'follow' ? this.#navmesh.castAlongGround(this.locate(goal.targetId)!, aim).point : aim
    const walk = walkBetween(this.#navmesh, this.#position, end)
    return (
      walk && {
        request,
        aim,
        waypoints: request.avoidHazards ? detour(this.#navmesh, walk, this.#world.hazards) : walk,
      }
    )
  }

  start(route: Route): void {
    this.walk(route.waypoints)
    this.#route = route
  }

  walk(waypoints: readonly Vec3[]): void {
    this.#route = undefined
    this.#waypoints = waypoints
    // A walk begins where the actor stands.
    this.#next = Math.min(1, waypoints.length)
    this.#isLost = false
  }

  stop(): void {
    this.walk(NOWHERE)
  }

  /** Finds a new path if the current one is meant to avoid hazards. */
  heedNewHazard(): void {
    if (this.#route?.request.avoidHazards && this.status() === 'moving') this.#replan(this.#route)
  }

  /** Keeps a chase or a follow on its target. */
  track(): void {
    const route = this.#route
    if (!route || route.request.goal.kind === 'point') return
    const aim = this.#aimOf(route.request.goal)
    if (!aim) return
    if (distance(aim, route.aim) > this.#world.tuning.actors.repathYards) this.#replan(route)
    else if (this.status() === 'moving' && this.#hasCaught(route.request.goal, aim))
      this.#next = this.#waypoints.length
  }

  /** Goes at most this far along the walk. */
  advance(yards: number): void {
    const from = this.#position
    let left = yards
    while (left > 0 && this.#next < this.#waypoints.length) {
      const waypoint = this.#waypoints[this.#next]!
      const gap = distance(this.#position, waypoint)
      this.#position = gap <= left ? waypoint : lerp(this.#position, waypoint, left / gap)
      if (gap <= left) this.#next++
      left -= gap
    }
    this.face(this.#position, from)
  }

  face(point: Vec3, from = this.#position): void {
    if (point[0] !== from[0] || point[2] !== from[2]) this.facing = headingBetween(from, point)
  }

  #replan({ request }: Route): void {
    const route = this.plan(request)
    if (route) this.start(route)
    else this.stop()
    this.#isLost = !route
  }

  #aimOf(goal: Goal): Vec3 | undefined {
    if (goal.kind === 'point') return goal.point
    const target = this.#world.find(goal.targetId)
    if (!target || goal.kind === 'chase') return target?.position
    return alongHeading(target.position, target.mover.facing + radians(goal.angleDegrees), goal.distanceYards)
  }

  /** In range through a wall is not caught. */
  #hasCaught(goal: Goal, aim: Vec3): boolean {
    return (
      goal.kind === 'chase' &&
      distance(this.#position, aim) <= goal.rangeYards &&
      this.#world.hasSight(this.#position, aim)
    )
  }
}
