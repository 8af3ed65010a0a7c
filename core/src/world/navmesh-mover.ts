import type { MoverStatus } from '../arbiter/index.ts'
import type { ActorMover } from '../controller/index.ts'
import { atan2, distance, groundDistance, lerp, type Vec3 } from '../space/index.ts'
import type { Actor } from './actor.ts'
import type { StepKind, WorldRequest } from './events.ts'
import { hasCaught, NOWHERE, planPath, planRoute, type Route } from './routes.ts'
import type { World } from './world.ts'

/** A path to a target that is far off stays good until the target has moved this share of the way there. */
const FAR_DRIFT_SHARE = 0.25

/** Walks one actor along paths that already follow the ground, so that a step costs no navmesh query. */
export class NavMeshMover implements ActorMover<WorldRequest, Route> {
  /** How the last step was taken, unless it was a plain walk. */
  stepKind: StepKind | undefined
  /** The direction in which it faces, over the ground and of length 1. */
  facingX = 1
  facingZ = 0
  readonly #world: World
  readonly #actor: Actor
  #position: Vec3
  #route: Route | undefined
  #waypoints = NOWHERE
  #next = 0
  /** How many waypoints there are, which saves a trip to them. */
  #count = 0
  #isLost = false
  #isSidestepping = false
  /** The far end of the off-mesh link that it is on. Whatever is asked of it, it gets there first. */
  #landing: Vec3 | undefined

  constructor(world: World, actor: Actor, position: Vec3) {
    this.#world = world
    this.#actor = actor
    this.#position = position
  }

  /** A heading. */
  get facing(): number {
    return atan2(this.facingZ, this.facingX)
  }

  /** The whole of the current walk. */
  get waypoints(): readonly Vec3[] {
    return this.#waypoints
  }

  /** The index of the first waypoint still ahead. */
  get nextWaypoint(): number {
    return this.#next
  }

  /** Undefined for a flight. */
  get route(): Route | undefined {
    return this.#route
  }

  get isMoving(): boolean {
    return this.#next < this.#count
  }

  get isOnLink(): boolean {
    return this.#landing !== undefined
  }

  /** Where a new walk can start. */
  get footing(): Vec3 {
    return this.#landing ?? this.#position
  }

  position(): Vec3 {
    return this.#position
  }

  forward(): Vec3 {
    return [this.facingX, 0, this.facingZ]
  }

  locate(actorId: string): Vec3 | undefined {
    const target = this.#route?.target
    return (target?.id === actorId && target.isPresent ? target : this.#world.find(actorId))?.position
  }

  status(): MoverStatus {
    if (this.#isLost) return 'lost'
    return this.isMoving ? 'moving' : 'idle'
  }

  plan(request: WorldRequest): Route | undefined {
    return planRoute(this.#world, this.#actor, request)
  }

  start(route: Route): void {
    this.#follow(route.waypoints)
    this.#route = route
  }

  walk(waypoints: readonly Vec3[]): void {
    // A flee leg that was planned on a link starts from the wrong place.
    this.#follow(this.#landing ? NOWHERE : waypoints)
    this.#route = undefined
  }

  stop(): void {
    this.walk(NOWHERE)
  }

  /** Ends the walk here, as if it had arrived. */
  halt(): void {
    if (!this.#landing) this.#next = this.#waypoints.length
  }

  /** Shifts to make room, without giving up its request. */
  sidestep(waypoints: readonly Vec3[]): void {
    this.#follow(waypoints)
    this.#isSidestepping = true
  }

  /** Finds a new path for its request; a flight just stops. */
  replan(): void {
    const route = this.#route
    const isLost = route !== undefined && !planPath(this.#world, this.#actor, route)
    if (route && !isLost) this.start(route)
    else this.stop()
    this.#isLost = isLost
  }

  /** Keeps a chase or a follow on its target. */
  track(): void {
    const route = this.#route
    if (!route?.target?.isPresent) return
    const aim = route.aimNow()
    const { repathYards } = this.#world.tuning.actors
    const driftYards = distance(aim, route.aim)
    const isFar = this.isMoving && driftYards < FAR_DRIFT_SHARE * distance(this.#position, aim)
    if (driftYards > repathYards && !isFar) this.replan()
    else if (this.isMoving && !this.#isSidestepping && hasCaught(this.#world, this.#position, route, aim))
      this.halt()
  }

  /** Goes at most this far along the walk. It stays, and says so, where the body refuses the step. */
  advance(yards: number, body: { isBarred(from: Vec3, to: Vec3): boolean }): boolean {
    const { navmesh } = this.#actor
    let position = this.#position
    let next = this.#next
    let landing = this.#landing
    for (let left = yards; left > 0 && next < this.#waypoints.length;) {
      const waypoint = this.#waypoints[next]!
      const gap = distance(position, waypoint)
      if (navmesh.isLanding(waypoint)) this.stepKind = 'link'
      landing = this.stepKind === 'link' && gap > left && navmesh.isLanding(waypoint) ? waypoint : undefined
      position = gap <= left ? waypoint : lerp(position, waypoint, left / gap)
      if (gap <= left) next++
      left -= gap
    }
    if (body.isBarred(this.#position, position)) return false
    this.#landing = landing
    this.face(position)
    this.stepTo(position, next)
    return true
  }

  /** A step that was worked out elsewhere, from which the walk goes on to waypoint `next`. */
  stepTo(position: Vec3, next = this.#next): void {
    this.#position = position
    this.#next = next
  }

  /** Sets it down somewhere else. That is its step for this tick. */
  putAt(position: Vec3, kind: 'pull' | 'relocation'): void {
    this.#position = position
    this.#landing = undefined
    this.stepKind = kind
    this.replan()
  }

  face(point: Vec3): void {
    const yards = groundDistance(this.#position, point)
    if (yards === 0) return
    this.facingX = (point[0] - this.#position[0]) / yards
    this.facingZ = (point[2] - this.#position[2]) / yards
  }

  #follow(waypoints: readonly Vec3[]): void {
    this.#waypoints = this.#landing ? [this.#position, this.#landing, ...waypoints.slice(1)] : waypoints
    this.#count = this.#waypoints.length
    // A walk begins where the actor stands.
    this.#next = Math.min(1, this.#waypoints.length)
    this.#isLost = this.#isSidestepping = false
  }
}
