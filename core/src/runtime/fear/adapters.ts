import type { Vec3 } from '../../space/index.ts'

/**
 * What the fear planner asks of a game's world. Every position is in the game's own world coordinates.
 * @example
 * const openField: FearAdapters = {
 *   project: (_from, candidate) => candidate,
 *   hasSight: () => true,
 *   findPath: (from, to) => [from, to],
 * }
 */
export interface FearAdapters {
  /** Whether there is a navmesh to flee on yet. Without this adapter there always is. */
  isReady?(): boolean
  /** Where a straight run from `from` toward `to` is stopped, or `to` if nothing is in the way. */
  cutShort?(from: Vec3, to: Vec3): Vec3
  /** Where a ray along the navmesh meets its edge, if it does. With `firstCollision: "navmesh-ray"` it replaces `cutShort`. */
  navMeshHit?(from: Vec3, to: Vec3): Vec3 | undefined
  /**
   * The ground at or beside `candidate`, on the floor that `from` is on; a continuous slope is one floor.
   * Undefined where there is none. The planner itself refuses ground that lies too far to the side.
   */
  project(from: Vec3, candidate: Vec3): Vec3 | undefined
  /** Whether the straight line is clear. Both ends are already at eye height. */
  hasSight(from: Vec3, to: Vec3): boolean
  /** The waypoints of a complete path, both ends included. Undefined for a partial path or none. */
  findPath(from: Vec3, to: Vec3): readonly Vec3[] | undefined
  /** The waypoints of a path that ends as near to `to` as it can. Asked with `acceptsPartialPaths`, when `findPath` has none. */
  findPartialPath?(from: Vec3, to: Vec3): readonly Vec3[] | undefined
  /** The same world with no doors in it, for `ignoresDoors`. */
  readonly withoutDoors?: FearAdapters | undefined
}
