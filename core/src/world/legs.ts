import type { Reach } from '../navmesh/index.ts'
import { distance, type Vec3 } from '../space/index.ts'
import type { Actor } from './actor.ts'
import { giveWay, makeRoom } from './clearance.ts'
import { isInsideAny } from './hazard.ts'
import type { World } from './world.ts'

/** What takes an actor's steps. */
export interface Body {
  step(ms: number): void
}

/** How often a standing bot looks whether it is in another's place. */
const ROOM_CHECK_TICKS = 5
const FIRM_GROUND: Reach = { sideYards: 0.3, upDownYards: 1 }

/** The body of everyone who walks the navmesh. */
export class Legs implements Body {
  readonly #world: World
  readonly #actor: Actor
  #stuckMs = 0

  constructor(world: World, actor: Actor) {
    this.#world = world
    this.#actor = actor
  }

  step(ms: number): void {
    const actor = this.#actor
    const { mover, controller } = actor
    if (!mover.isMoving) this.#stand(ms)
    else if (!actor.isPinned) this.#walk((controller.speedYardsPerSecond * this.#haste() * ms) / 1000, ms)
  }

  isBarred(from: Vec3, to: Vec3): boolean {
    const { kind, controller, navmesh, mover } = this.#actor
    if (this.#world.barriers.stops(from, to, this.#actor.passesDoors)) return true
    const isChecked = kind === 'summon' && controller.control === 'fear' && mover.stepKind !== 'link'
    return isChecked && !navmesh.nearest(to, FIRM_GROUND)
  }

  #stand(ms: number): void {
    const actor = this.#actor
    if (actor.target && !actor.controller.control) actor.mover.face(actor.target.position)
    const isDue = (this.#world.nowMs / ms + actor.index) % ROOM_CHECK_TICKS === 0
    if (isDue && actor.givesWay) makeRoom(this.#world, actor)
  }

  #walk(yards: number, ms: number): void {
    const actor = this.#actor
    const { mover } = actor
    const isCareful = actor.givesWay && !mover.isOnLink && mover.stepKind !== 'dash'
    const left = isCareful ? giveWay(this.#world, actor, yards) : yards
    if (left === 0 || mover.advance(left, this)) this.#stuckMs = 0
    else this.#recover((this.#stuckMs += ms))
  }

  /** A flight has no route, so fear is always walked at the plain speed. */
  #haste(): number {
    const { mover, kind, team, position } = this.#actor
    const { route } = mover
    if (route?.dashFactor) {
      mover.stepKind = 'dash'
      return route.dashFactor
    }
    const { catchUpYards, catchUpFactor } = this.#world.tuning.actors
    const isFollowing = kind === 'bot' && route?.kind === 'follow' && route.target!.team === team
    if (!isFollowing || distance(position, route.target!.position) <= catchUpYards) return 1
    mover.stepKind = 'catch-up'
    return catchUpFactor
  }

  /** Puts a bot that is stuck at the first clear point of its own path. */
  #recover(stuckMs: number): void {
    const { kind, mover, position } = this.#actor
    const { barriers, tuning } = this.#world
    if (kind !== 'bot' || !mover.route || stuckMs < tuning.actors.stuckMs) return
    const ahead = mover.waypoints.slice(mover.nextWaypoint)
    const first = ahead.findIndex((point) => isInsideAny(barriers.obstacles, point))
    const clear = ahead.find((point, index) => index > first && !isInsideAny(barriers.obstacles, point))
    if (clear && !barriers.doorCuts([position, ...ahead])) mover.putAt(clear, 'relocation')
    else mover.halt()
    this.#stuckMs = 0
  }
}
