import type { NavMesh } from '../../navmesh/index.ts'
import type { Vec3 } from '../../space/index.ts'
import { Points } from './points.ts'

/** Most walks of a follower are no longer. */
const WINDOW_POINTS = 6

export const NOWHERE: readonly Vec3[] = []

/** Each actor's walk, and how far along it is. The few waypoints round that place are copied to a window. */
export class Walks {
  /** The number of the first waypoint still ahead, and how many the walk has. */
  readonly next: Int32Array
  readonly counts: Int32Array
  /** Then the next waypoint is the link's far end. Whatever is asked of the actor, it gets there first. */
  readonly isOnLink: Uint8Array
  /** `slotOf` says where a waypoint is in these two. A landing is the far end of an off-mesh link. */
  readonly windows: Points
  readonly isLanding: Uint8Array
  readonly #navmeshes: readonly NavMesh[]
  readonly #walks: (readonly Vec3[])[]
  /** The number of the waypoint with which each window starts. */
  readonly #firsts: Int32Array

  /** `navmeshes` has each actor's. */
  constructor(navmeshes: readonly NavMesh[]) {
    const count = navmeshes.length
    this.next = new Int32Array(count)
    this.counts = new Int32Array(count)
    this.isOnLink = new Uint8Array(count)
    this.windows = new Points(WINDOW_POINTS * count)
    this.isLanding = new Uint8Array(WINDOW_POINTS * count)
    this.#navmeshes = navmeshes
    this.#walks = navmeshes.map(() => NOWHERE)
    this.#firsts = new Int32Array(count)
  }

  /** A walk begins where the actor stands. */
  begin(index: number, waypoints: readonly Vec3[]): void {
    this.#walks[index] = waypoints
    this.counts[index] = waypoints.length
    this.next[index] = Math.min(1, waypoints.length)
    this.#moveWindow(index, 0)
  }

  /** Ends the walk here, as if the actor had arrived. */
  halt(index: number): void {
    if (!this.isOnLink[index]) this.next[index] = this.counts[index]!
  }

  isMoving(index: number): boolean {
    return this.next[index]! < this.counts[index]!
  }

  whole(index: number): readonly Vec3[] {
    return this.#walks[index]!
  }

  /** It holds until the next call for that actor, which may move the window. */
  slotOf(index: number, number: number): number {
    const place = number - this.#firsts[index]!
    if (place >= 0 && place < WINDOW_POINTS) return WINDOW_POINTS * index + place
    this.#moveWindow(index, number)
    return WINDOW_POINTS * index
  }

  end(index: number): Vec3 {
    const place = this.counts[index]! - 1 - this.#firsts[index]!
    return place < WINDOW_POINTS
      ? this.windows.at(WINDOW_POINTS * index + place)
      : this.#walks[index]!.at(-1)!
  }

  #moveWindow(index: number, first: number): void {
    const waypoints = this.#walks[index]!
    const navmesh = this.#navmeshes[index]!
    this.#firsts[index] = first
    for (let place = 0; place < WINDOW_POINTS && first + place < waypoints.length; place++) {
      const waypoint = waypoints[first + place]!
      this.windows.put(WINDOW_POINTS * index + place, waypoint)
      this.isLanding[WINDOW_POINTS * index + place] = Number(navmesh.isLanding(waypoint))
    }
  }
}
