import { raised, type Vec3 } from '../../space/index.ts'
import type { Collision } from '../collision/index.ts'
import type { Actor } from './actor.ts'

/** Whether the next leg of its path is an off-mesh link. */
export const isAtLink = (actor: Actor): boolean =>
  actor.isMoving && actor.navmesh.hasLinks && actor.navmesh.isLanding(actor.pathAhead[0]!)

/** The waypoints up to the start of the next link. */
export function walkAhead({ navmesh, pathAhead }: Actor): readonly Vec3[] {
  const landing = pathAhead.findIndex((point) => navmesh.isLanding(point))
  return landing < 0 ? pathAhead : pathAhead.slice(0, landing)
}

/** The navmesh may lie under the floor, and a capsule that was set down on it there would be caught in it. */
export function onTopOfFloor(collision: Collision, feet: Vec3, climbYards: number): Vec3 {
  const share = collision.firstHit(raised(feet, climbYards), feet)
  return share === undefined ? feet : raised(feet, (1 - share) * climbYards)
}
