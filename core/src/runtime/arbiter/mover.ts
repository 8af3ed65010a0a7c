import type { Vec3 } from '../../space/index.ts'
import type { MoveRequest } from './request.ts'

/**
 * `idle`: it has no route, or has walked it. `lost`: its route can no longer be walked.
 * @example
 * const status = (): MoverStatus => (unit.isBlocked ? 'lost' : unit.isWalking ? 'moving' : 'idle')
 */
export type MoverStatus = 'moving' | 'idle' | 'lost'

/**
 * A game's way of moving one actor. `Route` is whatever the game plans with; the arbiter only hands it back.
 * @example
 * const walking: Mover<MoveRequest, readonly Vec3[]> = {
 *   position: () => unit.feet,
 *   locate: (id) => units.get(id)?.feet,
 *   plan: ({ goal }) => unit.findRoute(goal),
 *   start: (route) => unit.follow(route),
 *   stop: () => unit.halt(),
 *   status: () => (unit.isWalking ? 'moving' : 'idle'),
 * }
 */
export interface Mover<Request extends MoveRequest = MoveRequest, Route = unknown> {
  /** The actor's feet, in world coordinates. */
  position(): Vec3
  /** Where another actor is now, dead or alive. Undefined once it has left the world. */
  locate(actorId: string): Vec3 | undefined
  /** A complete route for the request, or undefined. It must not disturb the current walk. */
  plan(request: Request): Route | undefined
  /** Replaces the current walk. For a chase or a follow, the mover keeps up with the target until stopped. */
  start(route: Route): void
  stop(): void
  status(): MoverStatus
}
