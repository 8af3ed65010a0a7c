import type { Outcome } from '../arbiter/index.ts'
import { NOBODY } from './columns/index.ts'
import type { WorldRequest } from './events.ts'
import { hasCaught } from './routes.ts'
import type { World } from './world.ts'

/** A path to a target that is far off stays good until the target has moved this share of the way there. */
const FAR_DRIFT_SHARE = 0.25

/**
 * Has each actor's controller decide, and keeps chases and follows on their targets. A controller's update does nothing
 * unless the actor has an aura, a queue or a new route, has just arrived, or has let its hold lapse. In other ticks
 * the actor coasts without one, which changes no run.
 */
export class Steering {
  readonly #world: World
  /** The latest tick through which each actor coasted on the move. Its arbiter knows nothing of those. */
  readonly #coastedAtMs: Float64Array
  /** When each actor's latest accepted request was made, if that is a hold. */
  readonly #heldAtMs: Float64Array

  constructor(world: World, count: number) {
    this.#world = world
    this.#coastedAtMs = new Float64Array(count).fill(-Infinity)
    this.#heldAtMs = new Float64Array(count).fill(-Infinity)
  }

  steer(index: number): void {
    const { stirs, walks, nowMs } = this.#world
    if (this.#mayBeDone(index) || stirs.hasController(index)) this.#update(index)
    else if (walks.isMoving(index)) this.#coastedAtMs[index] = nowMs
    this.#track(index)
  }

  /** Hears what came of each request. */
  hear(index: number, { hold }: WorldRequest, outcome: Outcome): void {
    if (outcome === 'queued') this.#world.stirs.controller(index)
    if (outcome === 'accepted') this.#heldAtMs[index] = hold ? this.#world.nowMs : -Infinity
  }

  msSinceLastMovement(index: number): number {
    const { cast, nowMs } = this.#world
    return Math.min(cast[index]!.arbiter.msSinceLastMovement, nowMs - this.#coastedAtMs[index]!)
  }

  /** Whether it has just arrived at a point, or has been there and holds it no longer. */
  #mayBeDone(index: number): boolean {
    const { courses, poses, walks, tuning, nowMs } = this.#world
    if (courses.kinds[index] !== 'point') return false
    const { arrivalYards, holdLapseMs } = tuning.arbiter
    if (courses.hasArrived[index]) return nowMs - this.#heldAtMs[index]! >= holdLapseMs
    if (walks.isMoving(index) && poses.yardsTo(index, courses.aims, index) > arrivalYards) return false
    courses.hasArrived[index] = 1
    return true
  }

  #update(index: number): void {
    const { cast, gaits, stirs, nowMs } = this.#world
    const actor = cast[index]!
    actor.controller.update()
    gaits.read(actor)
    if (nowMs >= actor.aurasEndMs && !actor.arbiter.hasPending) stirs.settleController(index)
  }

  #track(index: number): void {
    const world = this.#world
    const { courses, poses, walks } = world
    const target = courses.targets[index]!
    if (target === NOBODY) return
    const aim = poses.beside(target, courses.aheadYards[index]!, courses.asideYards[index]!)
    const driftYards = courses.aims.yardsTo(index, aim, 0)
    const isMoving = walks.isMoving(index)
    const isFar = isMoving && driftYards < FAR_DRIFT_SHARE * poses.yardsTo(index, aim, 0)
    if (driftYards > world.tuning.actors.repathYards && !isFar) world.cast[index]!.mover.replan()
    else if (isMoving && courses.kinds[index] === 'chase' && !courses.isSidestepping[index]) {
      if (hasCaught(world, poses.at(index), aim.at(0), courses.rangeYards[index]!)) walks.halt(index)
    }
  }
}
