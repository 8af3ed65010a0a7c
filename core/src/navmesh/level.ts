import type { Collision } from '../collision/index.ts'
import type { LocalDoor, LocalZone } from '../geometry/index.ts'
import type { Frame } from '../space/index.ts'
import type { NavMesh } from './navmesh.ts'

/** A baked map, ready to be walked on. */
export interface Level {
  readonly frame: Frame
  readonly collision: Collision
  /** There is no map, so the first navmesh's edges stand in for its walls. */
  readonly hasApproximateSight?: boolean
  /** By agent id, in the project's order. */
  readonly navmeshes: ReadonlyMap<string, NavMesh>
  /** The first agent's. */
  readonly navmesh: NavMesh
  /** Neither the collision nor the navmeshes know of them. */
  readonly doors?: readonly LocalDoor[]
  readonly zones?: readonly LocalZone[]
}
