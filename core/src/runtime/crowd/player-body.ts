import { add, alongHeading, atan2, distance, groundDistance, radians, type Vec3 } from '../../space/index.ts'
import { Character } from '../collision/index.ts'
import { TICK_MS, type Key } from '../commands/index.ts'
import { capsuleOn, type Reach } from '../navigation/index.ts'
import type { Actor, Route } from './actor.ts'
import { moveCapsule, wayToward, type CapsuleRules, type CapsuleState, type Stride } from './capsule.ts'
import { kill } from './combat.ts'
import { isAtLink, onTopOfFloor, walkAhead } from './link-ride.ts'
import { repath } from './routing.ts'
import type { Walker } from './walker.ts'
import { findWayPast, type WayPast } from './way-past.ts'
import type { World } from './world.ts'

/** A player who has fallen this far has left the map. */
const FATAL_FALL_YARDS = 100
/** It is caught on something once it has gained less than this share of a step, for this many ticks. */
const CAUGHT = { share: 0.2, ticks: 4 }
/** A navmesh may lie this far over or under the ground. A waypoint that is farther off is on another floor. */
const SAME_FLOOR_YARDS = 2.5
/** The map reaches past the navmesh by the agent's radius. */
const FLOOR: Reach = { sideYards: 1.2, upDownYards: 1.2 }
/** Where it has found no way past, it does not look again within this distance. */
const DEAD_END_YARDS = 1
const STILL: Stride = { way: [0, 0, 0], jumps: false }

/** The body of a player: keys, requests and fear all move it through Rapier's character controller. */
export class PlayerBody {
  readonly #world: World
  readonly #actor: Actor
  readonly #walker: Walker
  readonly #character: Character
  readonly #climbYards: number
  /** Where the capsule last left it. */
  #feet: Vec3 | undefined
  #isGrounded = false
  #riseYardsPerSecond = 0
  #lastGroundY: number
  /** The waypoint that it is making for, the nearest that it has been to it, and the ticks since then. */
  #approach: { aim: Vec3; yards: number; ticks: number } | undefined
  #wayPast: (WayPast & { readonly path: readonly Vec3[]; readonly yards: number; taken: number }) | undefined
  #deadEnd: { readonly feet: Vec3; readonly aim: Vec3; readonly mayJump: boolean } | undefined
  #repathed: Route | undefined

  constructor(world: World, actor: Actor, walker: Walker) {
    const size = capsuleOn(actor.navmesh.data)
    this.#world = world
    this.#actor = actor
    this.#walker = walker
    this.#climbYards = size.climbYards
    this.#character = Character.of(world.level.collision, size)
    this.#lastGroundY = actor.position[1]
  }

  step(): void {
    const actor = this.#actor
    const { index } = actor
    const { table, tuning, nowMs, level } = this.#world
    const { poses, stepKinds, along } = table
    if (actor.isOnLink) {
      this.#ride()
      return
    }
    // Once it has been set down, at the start or by a pull or a link, it has to find the floor.
    if (!this.#feet || distance(actor.position, this.#feet) > 0) {
      poses.put(index, onTopOfFloor(level.collision, actor.position, this.#climbYards))
      this.#isGrounded = false
    }
    const { position } = actor
    if (this.#lastGroundY - position[1] > FATAL_FALL_YARDS) {
      kill(this.#world, actor)
      return
    }
    const rules: CapsuleRules = {
      character: this.#character,
      settings: tuning.actors,
      seconds: TICK_MS / 1000,
      mostYards: (actor.controller.speedYardsPerSecond * TICK_MS) / 1000,
      isBarred: (from, to) => this.#world.isBarred(actor, from, to),
    }
    const state = {
      feet: position,
      isGrounded: this.#isGrounded,
      riseYardsPerSecond: this.#riseYardsPerSecond,
    }
    const isFree = !actor.controller.control && !actor.isHeld && !actor.isPinned
    const { way, jumps: hops } =
      (isFree ? this.#strideByKeys(rules.mostYards) : undefined) ?? this.#strideAlongPath(state, rules)
    if (isAtLink(actor) && !actor.isPinned) {
      this.#ride()
      return
    }
    const jumps = hops || (isFree && this.#actor.input.keys.includes('jump'))
    if (way === STILL.way && this.#isGrounded && !jumps) return

    poses.face(index, position[0] + way[0], position[2] + way[2])
    const { feet, isGrounded, riseYardsPerSecond } = moveCapsule(state, { way, jumps }, rules)
    this.#isGrounded = isGrounded
    this.#riseYardsPerSecond = riseYardsPerSecond
    if (isGrounded) this.#lastGroundY = feet[1]
    else stepKinds[index] = 'air'
    if (way !== STILL.way) along.movedAtMs[index] = nowMs + TICK_MS
    poses.put(index, (this.#feet = feet))
  }

  /** A link carries the body as it does a bot, to its far end, where the capsule takes over again. */
  #ride(): void {
    const { index, position } = this.#actor
    const { table, level } = this.#world
    this.#walker.step(index)
    if (!this.#actor.isOnLink)
      table.poses.put(index, onTopOfFloor(level.collision, this.#actor.position, this.#climbYards))
    this.#lastGroundY = position[1]
    this.#riseYardsPerSecond = 0
    this.#isGrounded = false
  }

  /** Keys take the player back from any request. */
  #strideByKeys(yards: number): Stride | undefined {
    const { keys, headingDegrees } = this.#actor.input
    const axis = (plus: Key, minus: Key): number => Number(keys.includes(plus)) - Number(keys.includes(minus))
    const [ahead, aside] = [axis('forward', 'back'), axis('right', 'left')]
    if (ahead === 0 && aside === 0) return undefined
    const { arbiter } = this.#actor
    while (arbiter.currentSource !== undefined) arbiter.cancel(arbiter.currentSource)
    return {
      way: alongHeading(STILL.way, radians(headingDegrees) + atan2(aside, ahead), yards),
      jumps: false,
    }
  }

  #strideAlongPath(state: CapsuleState, rules: CapsuleRules): Stride {
    const { index, path, navmesh, isMoving, isPinned } = this.#actor
    const { along } = this.#world.table
    const { feet } = state
    const yards = rules.mostYards
    if (this.#wayPast?.path !== path || this.#wayPast.yards !== yards) this.#wayPast = undefined
    if (!isMoving || isPinned) {
      this.#approach = this.#wayPast = undefined
      return STILL
    }
    if (this.#wayPast) return this.#nextStridePast()

    const isAt = (point: Vec3): boolean =>
      groundDistance(feet, point) <= yards && Math.abs(feet[1] - point[1]) <= SAME_FLOOR_YARDS
    let next = along.next[index]!
    while (next < path.length && !navmesh.isLanding(path[next]!) && isAt(path[next]!)) next++
    along.next[index] = next
    const aim = path[next] ?? path.at(-1)!
    const stride = { way: wayToward(feet, aim, yards), jumps: false }
    if (!state.isGrounded || navmesh.isLanding(aim)) return stride

    const deadEnd = this.#deadEnd
    if (
      deadEnd?.mayJump === this.#mayJump &&
      distance(feet, deadEnd.feet) < DEAD_END_YARDS &&
      distance(aim, deadEnd.aim) < DEAD_END_YARDS
    )
      return STILL
    // A door or an obstacle is no fault of the map's, and may yet go.
    if (!this.#isCaught(feet, aim, yards) || rules.isBarred(feet, add(feet, stride.way))) return stride
    return this.#getPast(state, rules)
  }

  get #mayJump(): boolean {
    return !this.#actor.controller.control
  }

  #isCaught(feet: Vec3, aim: Vec3, stepYards: number): boolean {
    const yards = groundDistance(feet, aim)
    const approach = this.#approach
    if (approach?.aim === aim && yards > approach.yards - CAUGHT.share * stepYards)
      return ++approach.ticks >= CAUGHT.ticks
    this.#approach = { aim, yards, ticks: 0 }
    return false
  }

  #getPast(state: CapsuleState, rules: CapsuleRules): Stride {
    const { navmesh, pathfinder, route, path } = this.#actor
    const ahead = walkAhead(this.#actor)
    const isOnFloor = (feet: Vec3): boolean => navmesh.nearest(feet, FLOOR) !== undefined
    const found = findWayPast({ state, ahead, mayJump: this.#mayJump, isOnFloor }, rules)
    this.#approach = undefined
    if (found) {
      this.#wayPast = { ...found, path: path, yards: rules.mostYards, taken: 0 }
      return this.#nextStridePast()
    }
    // One that has slipped off its path walks round, once. Where there is no way, it stays to be found stuck.
    const hasSlipped = Math.abs(state.feet[1] - ahead[0]![1]) > SAME_FLOOR_YARDS
    if (hasSlipped && route !== this.#repathed && pathfinder.findWalk(state.feet, path.at(-1)!)) {
      this.#repathed = route
      repath(this.#world, this.#actor)
    } else this.#deadEnd = { feet: state.feet, aim: ahead[0]!, mayJump: this.#mayJump }
    return STILL
  }

  #nextStridePast(): Stride {
    const past = this.#wayPast!
    const stride = past.strides[past.taken++]!
    if (past.taken === past.strides.length) {
      this.#world.table.along.next[this.#actor.index]! += past.passed
      this.#wayPast = undefined
    }
    return stride
  }
}
