import type { MoverStatus } from '../arbiter/index.ts'
import type { ActorMover } from '../controller/index.ts'
import { atan2, type Vec3 } from '../space/index.ts'
import type { Actor } from './actor.ts'
import { NOWHERE } from './columns/index.ts'
import type { StepKind, WorldRequest } from './events.ts'
import { planPath, planRoute, type Route } from './routes.ts'
import type { World } from './world.ts'

/** Gives one actor its walks, and says how it is getting on. Its state is in the world's columns. */
export class NavMeshMover implements ActorMover<WorldRequest, Route> {
  readonly #world: World
  readonly #index: number
  readonly #actor: Actor
  #route: Route | undefined
  #isLost = false

  constructor(world: World, actor: Actor) {
    this.#world = world
    this.#index = actor.index
    this.#actor = actor
  }

  /** A heading. */
  get facing(): number {
    const { facingX, facingZ } = this.#world.poses
    return atan2(facingZ[this.#index]!, facingX[this.#index]!)
  }

  /** How the last step was taken, unless it was a plain walk. */
  get stepKind(): StepKind | undefined {
    return this.#world.stepKinds[this.#index]
  }

  /** The whole of the current walk. */
  get waypoints(): readonly Vec3[] {
    return this.#world.walks.whole(this.#index)
  }

  /** The index of the first waypoint still ahead. */
  get nextWaypoint(): number {
    return this.#world.walks.next[this.#index]!
  }

  /** Undefined for a flight. */
  get route(): Route | undefined {
    return this.#route
  }

  get isMoving(): boolean {
    return this.#world.walks.isMoving(this.#index)
  }

  get isOnLink(): boolean {
    return this.#world.walks.isOnLink[this.#index] === 1
  }

  /** Where a new walk can start: where it stands, or the far end of the link that it is on. */
  get footing(): Vec3 {
    return this.isOnLink ? this.waypoints[this.nextWaypoint]! : this.position()
  }

  position(): Vec3 {
    return this.#world.poses.at(this.#index)
  }

  forward(): Vec3 {
    const { facingX, facingZ } = this.#world.poses
    return [facingX[this.#index]!, 0, facingZ[this.#index]!]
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
    this.#setRoute(route)
    this.#followPath(route)
  }

  walk(waypoints: readonly Vec3[]): void {
    this.#setRoute(undefined)
    // A flee leg that was planned on a link starts from the wrong place.
    this.#follow(this.isOnLink ? NOWHERE : waypoints)
  }

  stop(): void {
    this.walk(NOWHERE)
  }

  /** Shifts to make room, without giving up its request. */
  sidestep(waypoints: readonly Vec3[]): void {
    this.#follow(waypoints)
    this.#world.courses.isSidestepping[this.#index] = 1
  }

  /** Finds a new path for its request; a flight just stops. */
  replan(): void {
    const route = this.#route
    const isLost = route !== undefined && !planPath(this.#world, this.#actor, route)
    if (route && !isLost) this.#followPath(route)
    else this.stop()
    this.#isLost = isLost
  }

  /** Sets it down somewhere else. That is its step for this tick. */
  putAt(position: Vec3, kind: 'pull' | 'relocation'): void {
    const { poses, walks, stepKinds } = this.#world
    poses.put(this.#index, position)
    walks.isOnLink[this.#index] = 0
    stepKinds[this.#index] = kind
    this.replan()
  }

  #setRoute(route: Route | undefined): void {
    this.#route = route
    this.#world.courses.begin(this.#actor, route)
    this.#world.stirs.controller(this.#index)
  }

  #followPath({ aim, waypoints }: Route): void {
    this.#world.courses.aims.put(this.#index, aim)
    this.#follow(waypoints)
  }

  #follow(waypoints: readonly Vec3[]): void {
    const { walks, courses } = this.#world
    walks.begin(
      this.#index,
      this.isOnLink ? [this.position(), this.footing, ...waypoints.slice(1)] : waypoints,
    )
    courses.isSidestepping[this.#index] = 0
    this.#isLost = false
  }
}
