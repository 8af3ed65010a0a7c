import type { Reach } from '../navmesh/index.ts'
import type { Vec3 } from '../space/index.ts'
import { giveWay, makeRoom } from './clearance.ts'
import { NOBODY } from './columns/index.ts'
import { isInsideAny } from './hazard.ts'
import type { World } from './world.ts'

/** How often a standing bot looks whether it is in another's place. */
const ROOM_CHECK_TICKS = 5
const FIRM_GROUND: Reach = { sideYards: 0.3, upDownYards: 1 }

/** Takes the steps of everyone who walks the navmesh. A walk already follows the ground, so a step costs no query. */
export class Legs {
  readonly #world: World
  readonly #stuckMs: Float64Array

  constructor(world: World, count: number) {
    this.#world = world
    this.#stuckMs = new Float64Array(count)
  }

  step(index: number, ms: number): void {
    const { walks, gaits } = this.#world
    if (!walks.isMoving(index)) this.#stand(index, ms)
    else if (!gaits.isPinned[index]) this.#walk(index, ms)
  }

  #stand(index: number, ms: number): void {
    const { gaits, poses, nowMs } = this.#world
    const watched = gaits.watched[index]!
    if (watched !== NOBODY) poses.face(index, poses.x(watched), poses.z(watched))
    const isDue = (nowMs / ms + index) % ROOM_CHECK_TICKS === 0
    if (isDue && gaits.givesWay[index]) makeRoom(this.#world, index)
  }

  #walk(index: number, ms: number): void {
    const { gaits, walks, stepKinds } = this.#world
    const yards = (gaits.speedsYardsPerSecond[index]! * this.#haste(index) * ms) / 1000
    const isCareful = gaits.givesWay[index] && !walks.isOnLink[index] && stepKinds[index] !== 'dash'
    const left = isCareful ? giveWay(this.#world, index, yards) : yards
    if (left === 0 || this.#advance(index, left)) this.#stuckMs[index] = 0
    else this.#recover(index, (this.#stuckMs[index]! += ms))
  }

  /** A flight has no route, so fear is always walked at the plain speed. */
  #haste(index: number): number {
    const { courses, poses, stepKinds, tuning } = this.#world
    const dashFactor = courses.dashFactors[index]!
    if (dashFactor) {
      stepKinds[index] = 'dash'
      return dashFactor
    }
    if (!courses.catchesUp[index]) return 1
    const { catchUpYards, catchUpFactor } = tuning.actors
    if (poses.yardsTo(index, poses, courses.targets[index]!) <= catchUpYards) return 1
    stepKinds[index] = 'catch-up'
    return catchUpFactor
  }

  /** Goes at most this far along the walk. It stays, and says so, where the step is barred. */
  #advance(index: number, yards: number): boolean {
    const { poses, walks, stepKinds, barriers, gaits } = this.#world
    const { windows } = walks
    let x = poses.x(index)
    let y = poses.y(index)
    let z = poses.z(index)
    let next = walks.next[index]!
    let isOnLink = 0
    for (let left = yards; left > 0 && next < walks.counts[index]!;) {
      const slot = walks.slotOf(index, next)
      const gap = Math.sqrt(windows.squareYardsTo(slot, x, y, z))
      if (walks.isLanding[slot]) stepKinds[index] = 'link'
      if (gap <= left) {
        x = windows.x(slot)
        y = windows.y(slot)
        z = windows.z(slot)
        next++
      } else {
        x += (windows.x(slot) - x) * (left / gap)
        y += (windows.y(slot) - y) * (left / gap)
        z += (windows.z(slot) - z) * (left / gap)
        isOnLink = walks.isLanding[slot]!
      }
      left -= gap
    }
    if ((!barriers.isEmpty || gaits.isFeared[index]) && this.#isBarred(index, [x, y, z])) return false
    walks.isOnLink[index] = isOnLink
    walks.next[index] = next
    poses.face(index, x, z)
    poses.set(index, x, y, z)
    return true
  }

  #isBarred(index: number, to: Vec3): boolean {
    const { barriers, cast, gaits, poses, stepKinds } = this.#world
    if (!gaits.isFeared[index]) return barriers.stops(poses.at(index), to)
    const { kind, navmesh, position, passesDoors } = cast[index]!
    if (barriers.stops(position, to, passesDoors)) return true
    return kind === 'summon' && stepKinds[index] !== 'link' && !navmesh.nearest(to, FIRM_GROUND)
  }

  /** Puts a bot that is stuck at the first clear point of its own path. */
  #recover(index: number, stuckMs: number): void {
    const { barriers, cast, tuning, walks } = this.#world
    const { kind, mover, position } = cast[index]!
    if (kind !== 'bot' || !mover.route || stuckMs < tuning.actors.stuckMs) return
    const ahead = mover.waypoints.slice(mover.nextWaypoint)
    const first = ahead.findIndex((point) => isInsideAny(barriers.obstacles, point))
    const clear = ahead.find((point, place) => place > first && !isInsideAny(barriers.obstacles, point))
    if (clear && !barriers.doorCuts([position, ...ahead])) mover.putAt(clear, 'relocation')
    else walks.halt(index)
    this.#stuckMs[index] = 0
  }
}
