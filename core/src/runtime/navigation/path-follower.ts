import { distance, groundDistance, lerp, type Vec3 } from '../../space/index.ts'
import type { NavMesh } from './navmesh.ts'

/**
 * Steps along a path whose points already follow the ground, so a step costs no query. It keeps only its own place,
 * so one can be put on each of many paths in turn.
 */
export class PathFollower {
  x = 0
  y = 0
  z = 0
  /** The index of the first waypoint still ahead. */
  next = 0
  /** Its last step ended part of the way along an off-mesh link. */
  isOnLink = false
  /** Some of that step was along one. */
  tookLink = false

  get position(): Vec3 {
    return [this.x, this.y, this.z]
  }

  place(x: number, y: number, z: number, next: number): void {
    this.x = x
    this.y = y
    this.z = z
    this.next = next
  }

  /** Goes at most this far. Without the navmesh that made the path, it knows nothing of links. */
  advance(path: readonly Vec3[], yards: number, navmesh?: NavMesh): void {
    let { x, y, z, next } = this
    this.isOnLink = this.tookLink = false
    for (let left = yards; left > 0 && next < path.length;) {
      const waypoint = path[next]!
      const isLink = navmesh?.isLanding(waypoint) ?? false
      const arc = isLink && navmesh!.arcTo(waypoint)
      if (arc) {
        this.#fly(arc, [x, y, z], left, next)
        return
      }
      const alongX = waypoint[0] - x
      const alongY = waypoint[1] - y
      const alongZ = waypoint[2] - z
      const gap = Math.sqrt(alongX * alongX + alongY * alongY + alongZ * alongZ)
      if (isLink) this.tookLink = true
      if (gap <= left) {
        x = waypoint[0]
        y = waypoint[1]
        z = waypoint[2]
        next++
      } else {
        x += alongX * (left / gap)
        y += alongY * (left / gap)
        z += alongZ * (left / gap)
        this.isOnLink = isLink
      }
      left -= gap
    }
    this.place(x, y, z, next)
  }

  /** How far it has come is told by how near the landing is over the ground. The landing ends the step. */
  #fly(arc: readonly Vec3[], from: Vec3, yards: number, landingIndex: number): void {
    const landing = arc.at(-1)!
    let [at, left] = [from, yards]
    for (const point of arc) {
      if (point !== landing && groundDistance(point, landing) >= groundDistance(at, landing)) continue
      const gap = distance(at, point)
      at = gap <= left ? point : lerp(at, point, left / gap)
      if ((left -= gap) <= 0) break
    }
    this.tookLink = true
    this.isOnLink = at !== landing
    this.place(...at, this.isOnLink ? landingIndex : landingIndex + 1)
  }
}
