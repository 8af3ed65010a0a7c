import { groundDistance, type Vec3 } from '../../space/index.ts'
import type { NavMesh, Barriers } from '../navigation/index.ts'

/** Gives a complete walk that passes no closed door, or undefined. */
export type FindWalk = (from: Vec3, to: Vec3) => readonly Vec3[] | undefined

/** A cut path that is shorter gets nowhere, however often it is asked for. */
const LEAST_CUT_YARDS = 1
const ON_EDGE_YARDS = 0.05
const SAME_FLOOR_YARDS = 0.5

/** Paths and straight walks on one navmesh, with the doors as they now are. */
export class Pathfinder {
  readonly navmesh: NavMesh
  readonly #barriers: Barriers

  constructor(navmesh: NavMesh, barriers: Barriers) {
    this.navmesh = navmesh
    this.#barriers = barriers
  }

  /** A complete walk that passes no closed door, or undefined. */
  findWalk(from: Vec3, to: Vec3): readonly Vec3[] | undefined {
    const { server } = this.navmesh
    const { status, points } = (server ?? this.navmesh).findWalk(from, to)
    // A server's tiles have no doors in them.
    return status === 'complete' && !(server && this.#barriers.doorCuts(points)) ? points : undefined
  }

  /** As much of the way as a server's path holds, where one of its limits is what stops it. */
  findCutWalk(from: Vec3, to: Vec3): readonly Vec3[] | undefined {
    const path = this.navmesh.server?.findWalk(from, to)
    const isWalked =
      path?.limit && path.lengthYards >= LEAST_CUT_YARDS && !this.#barriers.doorCuts(path.points)
    return isWalked ? path.points : undefined
  }

  /** Where a straight walk toward `to` would end: there, at the edge of the navmesh, or before a closed door. */
  groundToward(from: Vec3, to: Vec3): Vec3 {
    return this.navmesh.raycast(from, to).point
  }

  /** The ground over or under `to`, if nothing stops a straight walk there. */
  openGround(from: Vec3, to: Vec3): Vec3 | undefined {
    const { point, blocked } = this.navmesh.raycast(from, to)
    return blocked || this.#isCut(from, point) ? undefined : point
  }

  /** Whether a straight walk gets to a point of the navmesh. That may lie on its very edge, as a path's corners do. */
  isOpenBetween(from: Vec3, to: Vec3): boolean {
    const { point } = this.navmesh.raycast(from, to)
    const isThere = groundDistance(point, to) < ON_EDGE_YARDS && Math.abs(point[1] - to[1]) < SAME_FLOOR_YARDS
    return isThere && !this.#isCut(from, point)
  }

  #isCut(from: Vec3, to: Vec3): boolean {
    return this.#barriers.doorStops(from, to) || this.#barriers.obstacleCuts(from, to)
  }
}
