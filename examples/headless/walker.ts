import type { ActorMover, MoveRequest, MoverStatus, Vec3 } from '@drover/core'
import type { GameNavMesh } from '@drover/core/navmesh'

type Route = readonly Vec3[]

export const distance = (a: Vec3, b: Vec3): number => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2])

/** The adapter that a game writes: how one actor is moved. This one walks to points, and neither chases nor follows. */
export class Walker implements ActorMover<MoveRequest, Route> {
  #position: Vec3
  #forward: Vec3 = [1, 0, 0]
  #waypoints: Vec3[] = []

  constructor(
    start: Vec3,
    private readonly navmesh: GameNavMesh,
    private readonly others: ReadonlyMap<string, Vec3>,
  ) {
    this.#position = start
  }

  position(): Vec3 {
    return this.#position
  }

  forward(): Vec3 {
    return this.#forward
  }

  locate(actorId: string): Vec3 | undefined {
    return this.others.get(actorId)
  }

  plan({ goal }: MoveRequest): Route | undefined {
    if (goal.kind !== 'point') return undefined
    const { status, points } = this.navmesh.findWalk(this.#position, goal.point)
    return status === 'complete' ? points : undefined
  }

  start(route: Route): void {
    this.#waypoints = [...route]
  }

  walk(waypoints: Route): void {
    this.start(waypoints)
  }

  stop(): void {
    this.#waypoints = []
  }

  status(): MoverStatus {
    return this.#waypoints.length > 0 ? 'moving' : 'idle'
  }

  /** Goes this far along the route, in world units. */
  step(length: number): void {
    for (let left = length; left > 0 && this.#waypoints.length > 0;) {
      const [from, to] = [this.#position, this.#waypoints[0]]
      const gap = distance(from, to)
      const along = (axis: number): number => from[axis] + ((to[axis] - from[axis]) * left) / gap
      this.#position = gap <= left ? this.#waypoints.shift()! : [along(0), along(1), along(2)]
      if (gap > 0) this.#forward = [to[0] - from[0], to[1] - from[1], to[2] - from[2]]
      left -= gap
    }
  }
}
