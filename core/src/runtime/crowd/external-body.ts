import { dot, groundDistance, scale, subtract, type Vec3 } from '../../space/index.ts'
import { TICK_MS } from '../commands/index.ts'
import type { Actor } from './actor.ts'
import { repath } from './routing.ts'
import type { Walker } from './walker.ts'
import type { World } from './world.ts'

/** Waypoints lie a yard apart, so one that is this far off means that the game has taken the actor elsewhere. */
const ASTRAY_YARDS = 4
/** A shorter move is a physics engine settling. */
const STILL_YARDS = 0.001
const STILL: Vec3 = [0, 0, 0]

/** An actor that the game moves. Each tick tries the step that a bot would take, and offers it as a velocity. */
export class ExternalBody {
  /** In yards a second. */
  wantedVelocity = STILL
  readonly #world: World
  readonly #actor: Actor
  readonly #walker: Walker

  constructor(world: World, actor: Actor, walker: Walker) {
    this.#world = world
    this.#actor = actor
    this.#walker = walker
  }

  /** Without `facing`, it faces the way that it has moved. */
  moveTo(position: Vec3, facing: Vec3 | undefined): void {
    const world = this.#world
    const { poses, along } = world.table
    const { index } = this.#actor
    const hasMoved = groundDistance(position, poses.at(index)) > STILL_YARDS
    if (hasMoved) along.movedAtMs[index] = world.nowMs
    if (hasMoved && !facing) poses.face(index, position[0], position[2])
    poses.put(index, position)
    if (facing) poses.face(index, position[0] + facing[0], position[2] + facing[2])
    world.noteMovement()
  }

  step(): void {
    const actor = this.#actor
    const { poses, along } = this.#world.table
    const { index, position } = actor
    const [facing, movedAtMs] = [poses.facingOf(index), along.movedAtMs[index]!]
    if (actor.isMoving && !actor.isOnLink) this.#catchUp(position)
    // The game's floor may lie a little over or under the navmesh, and the step must not be spent on that.
    const ground = actor.isMoving && !actor.isOnLink ? actor.navmesh.nearest(position)?.position : undefined
    const from: Vec3 = [position[0], ground?.[1] ?? position[1], position[2]]
    poses.put(index, from)
    this.#walker.step(index)
    this.wantedVelocity = scale(subtract(poses.at(index), from), 1000 / TICK_MS)

    poses.put(index, position)
    poses.face(index, position[0] + facing[0], position[2] + facing[2])
    along.movedAtMs[index] = movedAtMs
  }

  /** Passes the waypoints that the game has already taken it beyond, and finds a new path if it is far from this one. */
  #catchUp(position: Vec3): void {
    const actor = this.#actor
    const { along } = this.#world.table
    const { index, path, navmesh } = actor
    let next = along.next[index]!
    const isPassed = (waypoint: Vec3): boolean =>
      !navmesh.isLanding(waypoint) &&
      groundDistance(position, waypoint) < ASTRAY_YARDS &&
      dot(subtract(position, waypoint), subtract(waypoint, path[next - 1]!)) > 0
    while (next < path.length - 1 && isPassed(path[next]!)) next++
    along.next[index] = next
    const isAstray = groundDistance(position, path[next]!) > ASTRAY_YARDS && !navmesh.isLanding(path[next]!)
    if (isAstray && navmesh.nearest(position)) repath(this.#world, actor)
  }
}
