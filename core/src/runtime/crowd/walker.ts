import { isInsideAny, type Vec3 } from '../../space/index.ts'
import { TICK_MS } from '../commands/index.ts'
import { PathFollower, type Reach } from '../navigation/index.ts'
import { makeRoom, mayGoOn, LocalAvoidance } from './avoidance/index.ts'
import { NOBODY } from './columns/index.ts'
import { goRound, relocate, repath } from './routing.ts'
import { waitsToTurn } from './steadiness.ts'
import type { World } from './world.ts'

/** How often a standing bot looks whether it is in another's place. */
const ROOM_CHECK_TICKS = 4
const FIRM_GROUND: Reach = { sideYards: 0.3, upDownYards: 1 }

/** Takes the steps of those who walk the navmesh: along their paths, at their speeds, and clear of one another. */
export class Walker {
  readonly #world: World
  readonly #follower = new PathFollower()
  readonly #avoidance: LocalAvoidance
  readonly #hasLinks: boolean

  constructor(world: World) {
    this.#world = world
    this.#avoidance = new LocalAvoidance(world)
    this.#hasLinks = [...world.level.navmeshes.values()].some(({ hasLinks }) => hasLinks)
  }

  step(index: number): void {
    const { table } = this.#world
    if (!table.isMoving(index)) this.#stand(index)
    else if (!table.flags.isPinned[index] || this.#isInAir(index)) this.#walk(index)
    else table.avoidance.squeezeYards[index] = 0
  }

  /** A stun holds a climber to a ladder, but whoever is in a drop or a jump still lands. */
  #isInAir(index: number): boolean {
    const { table, actors } = this.#world
    return (
      table.along.isOnLink[index] === 1 && actors[index]!.navmesh.arcTo(actors[index]!.footing) !== undefined
    )
  }

  #stand(index: number): void {
    const { table, nowMs } = this.#world
    const { flags, poses, along, avoidance } = table
    const watched = flags.watched[index]!
    if (watched !== NOBODY) poses.face(index, poses.x(watched), poses.z(watched))
    avoidance.heldUpMs[index] = avoidance.squeezeYards[index] = 0
    const isDue = along.movedAtMs[index] === nowMs || (nowMs / TICK_MS + index) % ROOM_CHECK_TICKS === 0
    if (!isDue || !flags.givesWay[index]) return
    if (mayGoOn(this.#world, index)) repath(this.#world, this.#world.actors[index]!)
    else makeRoom(this.#world, index)
  }

  #walk(index: number): void {
    const world = this.#world
    const { flags, along, poses, stepKinds } = world.table
    const follower = this.#follower
    const yards = (flags.speedYardsPerSecond[index]! * this.#haste(index) * TICK_MS) / 1000
    this.#try(index, yards)
    // Nobody waits politely in a fire.
    const isInFire = world.hazards.length > 0 && isInsideAny(world.hazards, poses.at(index))
    if (!isInFire && this.#waitsToTurn(index)) return
    if (!isInFire && flags.givesWay[index] && !along.isOnLink[index] && stepKinds[index] !== 'dash') {
      const share = this.#avoidance.steer(index, follower.x, follower.z, yards)
      if (share === 0) return
      if (share < 1) this.#try(index, share * yards)
    } else world.table.avoidance.squeezeYards[index] = 0
    if ((!world.barriers.isEmpty || flags.isFeared[index]) && this.#isBarred(index, follower.position)) {
      this.#recover(index, (along.barredMs[index]! += TICK_MS))
      return
    }
    if (follower.tookLink) stepKinds[index] = 'link'
    along.isOnLink[index] = Number(follower.isOnLink)
    along.next[index] = follower.next
    along.barredMs[index] = 0
    along.movedAtMs[index] = world.nowMs + TICK_MS
    poses.face(index, follower.x, follower.z)
    poses.set(index, follower.x, follower.y, follower.z)
  }

  /** It gives up its path, so that others take it for one who stands, and finds another in the next tick. */
  #waitsToTurn(index: number): boolean {
    const { table } = this.#world
    const { poses, along, avoidance, routes } = table
    const { x, z } = this.#follower
    if (!waitsToTurn(this.#world, index, x - poses.x(index), z - poses.z(index))) return false
    const isCommitted = along.isOnLink[index] || along.isSidestep[index] || avoidance.squeezeYards[index]! > 0
    if (isCommitted) return false
    table.halt(index)
    routes.aims.put(index, poses.at(index))
    return true
  }

  /** Puts the follower where a step of this length would end. */
  #try(index: number, yards: number): void {
    const { table, actors } = this.#world
    const { poses } = table
    this.#follower.place(poses.x(index), poses.y(index), poses.z(index), table.along.next[index]!)
    this.#follower.advance(table.paths[index]!, yards, this.#hasLinks ? actors[index]!.navmesh : undefined)
  }

  /** A flee leg has no route, so it is always walked at the plain speed. */
  #haste(index: number): number {
    const { table, tuning } = this.#world
    const { routes, poses, stepKinds } = table
    const dashFactor = routes.dashFactor[index]!
    if (dashFactor) {
      stepKinds[index] = 'dash'
      return dashFactor
    }
    if (!routes.catchesUp[index]) return 1
    const { catchUpYards, catchUpFactor } = tuning.actors
    if (poses.yardsTo(index, poses, routes.target[index]!) <= catchUpYards) return 1
    stepKinds[index] = 'catch-up'
    return catchUpFactor
  }

  #isBarred(index: number, to: Vec3): boolean {
    const world = this.#world
    const actor = world.actors[index]!
    // A closed door closes its links, so one that has been begun is finished.
    if (this.#follower.tookLink) return false
    if (world.isBarred(actor, actor.position, to)) return true
    const isChecked = world.table.flags.isFeared[index] && actor.kind === 'summon'
    return Boolean(isChecked) && !actor.navmesh.open.nearest(to, FIRM_GROUND)
  }

  /** Puts a bot that has long been barred at the first clear point of its own path. */
  #recover(index: number, barredMs: number): void {
    const world = this.#world
    const { barriers, table, tuning } = world
    const actor = world.actors[index]!
    if (goRound(world, actor)) return
    if (actor.kind !== 'bot' || actor.isExternal || !actor.route || barredMs < tuning.actors.stuckMs) return
    const ahead = actor.pathAhead
    const first = ahead.findIndex((point) => isInsideAny(barriers.obstacles, point))
    const clear = ahead.find((point, place) => place > first && !isInsideAny(barriers.obstacles, point))
    if (clear && !barriers.doorCuts([actor.position, ...ahead])) relocate(world, actor, clear, 'relocation')
    else table.halt(index)
    table.along.barredMs[index] = 0
  }
}
