import type { Aura } from '../controls/index.ts'
import { localPlanner, type FearPolicy } from '../fear/index.ts'
import { zoneHolds } from '../geometry/index.ts'
import { createFearAdapters, type Level, type NavMesh } from '../navmesh/index.ts'
import { distance, raised, type Vec3 } from '../space/index.ts'
import type { Tuning } from '../tuning/index.ts'
import { ActorGrid } from './actor-grid.ts'
import { Actor, type Placement } from './actor.ts'
import { Barriers } from './barriers.ts'
import { LOOK_AHEAD } from './clearance.ts'
import { Courses, Gaits, Poses, Stirs, Walks } from './columns/index.ts'
import type { Incident, StepKind, WorldEvent } from './events.ts'
import { endCast } from './fate.ts'
import { isInsideAny, type Area } from './hazard.ts'
import { Legs } from './legs.ts'
import { walkFinder, type FindWalk } from './open-walk.ts'
import { Steering } from './steering.ts'

export interface WorldOptions {
  readonly level: Level
  readonly tuning: Tuning
  readonly seed: number
  readonly placements: readonly Placement[]
  readonly onEvent: (event: WorldEvent) => void
}

const SIGHT_CELL_YARDS = 24

/** The actors, hazards and barriers of one run, in the local frame. */
export class World {
  readonly level: Level
  readonly tuning: Tuning
  readonly seed: number
  readonly emit: (event: WorldEvent) => void
  readonly barriers: Barriers
  /** Everyone who is ever there, in the scenario's order. */
  readonly cast: readonly Actor[]
  /** Who is casting, and until when. */
  readonly casts = new Map<Actor, number>()
  /** The dead that have not been removed. */
  readonly corpses = new Set<Actor>()
  /** Those that others keep clear of, by where they stood before their latest step. */
  readonly crowd: ActorGrid
  // These are by each actor's index in the cast.
  readonly poses: Poses
  readonly walks: Walks
  readonly courses: Courses
  readonly gaits: Gaits
  readonly stirs: Stirs
  /** How each actor's last step was taken, unless it was a plain walk. */
  readonly stepKinds: (StepKind | undefined)[]
  readonly steering: Steering
  readonly #legs: Legs
  readonly #byId: ReadonlyMap<string, Actor>
  readonly #planners = new Map<NavMesh, FearPolicy>()
  readonly #walkFinders = new Map<NavMesh, FindWalk>()
  readonly #sightGrid: ActorGrid
  #isSightGridStale = true
  #hasNewHazard = false
  #actors: readonly Actor[] = []
  /** Of `#actors`. */
  #indices: readonly number[] = []
  #nowMs = 0
  #hazards: readonly Area[] = []

  readonly now = (): number => this.#nowMs

  constructor({ level, tuning, seed, placements, onEvent }: WorldOptions) {
    this.level = level
    this.tuning = tuning
    this.seed = seed
    this.emit = onEvent
    this.barriers = new Barriers(level)
    const count = placements.length
    this.poses = new Poses(count)
    this.walks = new Walks(placements.map(({ navmesh }) => navmesh))
    this.courses = new Courses(count)
    this.gaits = new Gaits(count)
    this.stirs = new Stirs(count)
    this.stepKinds = Array.from({ length: count })
    this.steering = new Steering(this, count)
    this.#legs = new Legs(this, count)
    this.cast = placements.map((placement, index) => new Actor(this, placement, index))
    this.#byId = new Map(this.cast.map((actor) => [actor.id, actor]))
    this.#sightGrid = new ActorGrid(this.poses, SIGHT_CELL_YARDS, count)
    this.crowd = new ActorGrid(this.poses, Math.max(1, 2 * LOOK_AHEAD * tuning.actors.clearanceYards), count)
    this.#takeRoll()

    for (const actor of this.cast) {
      const { leader, owner } = placements[actor.index]!.entry
      actor.leader = leader === actor.id ? undefined : this.find(leader)
      if (actor.leader) actor.leader.followers = [...actor.leader.followers, actor]
      actor.owner = this.find(owner)
      actor.owner?.companions.push(actor)
    }
    for (const { followers } of this.cast) {
      followers.forEach((follower, place) => (follower.slot = place - (followers.length - 1) / 2))
    }
  }

  get nowMs(): number {
    return this.#nowMs
  }

  /** Those that are live. */
  get hazards(): readonly Area[] {
    return this.#hazards
  }

  /** Those that are present. */
  get actors(): readonly Actor[] {
    return this.#actors
  }

  find(id: string | undefined): Actor | undefined {
    const actor = id === undefined ? undefined : this.#byId.get(id)
    return actor?.isPresent ? actor : undefined
  }

  report(actor: Actor, incident: Incident): void {
    this.emit({ type: 'incident', actor, incident })
  }

  /** Whether someone standing at one point sees someone standing at the other. */
  hasSight(from: Vec3, to: Vec3): boolean {
    const { eyeHeightYards } = this.tuning.fear
    return this.barriers.firstHit(raised(from, eyeHeightYards), raised(to, eyeHeightYards)) === undefined
  }

  /** Whether going to `point` would take the actor into a keep-out zone, or out of a keep-in zone. */
  isOutOfBounds(actor: Actor, point: Vec3): boolean {
    const { zones } = this.level
    if (!zones?.length || !this.tuning.actors.heedsZones) return false
    return zones.some((zone) => {
      const isAllowed = (feet: Vec3): boolean => zoneHolds(zone, feet) === (zone.kind === 'keep-in')
      return isAllowed(actor.position) && !isAllowed(point)
    })
  }

  isSafe(actor: Actor, point: Vec3): boolean {
    return !isInsideAny(this.#hazards, point) && !this.isOutOfBounds(actor, point)
  }

  /** The living, the nearest first, in sight or not. */
  enemiesNear(actor: Actor, radiusYards: number): Actor[] {
    if (this.#isSightGridStale) {
      this.#sightGrid.clear()
      for (const index of this.#indices) this.#sightGrid.add(index)
    }
    this.#isSightGridStale = false
    const yardsTo = ({ position }: Actor): number => distance(position, actor.position)
    return this.#sightGrid
      .within(actor.position, radiusYards, actor.index)
      .map((index) => this.cast[index]!)
      .filter(({ team, life }) => team !== actor.team && life === 'alive')
      .sort((a, b) => yardsTo(a) - yardsTo(b) || a.index - b.index)
  }

  plannerFor(navmesh: NavMesh): FearPolicy {
    const { barriers, tuning, seed } = this
    let planner = this.#planners.get(navmesh)
    if (!planner) {
      const adapters = createFearAdapters(navmesh, barriers)
      planner = localPlanner({ fear: tuning.fear, seed, adapters, gameAxes: this.level.frame.axes })
      this.#planners.set(navmesh, planner)
    }
    return planner
  }

  walkFinderFor(navmesh: NavMesh): FindWalk {
    const finder = this.#walkFinders.get(navmesh) ?? walkFinder(navmesh, this.barriers)
    this.#walkFinders.set(navmesh, finder)
    return finder
  }

  setTarget(actor: Actor, target: Actor | undefined): void {
    if (actor.target === target) return
    if (actor.target) actor.target.attackers = actor.target.attackers.filter((other) => other !== actor)
    actor.target = target
    this.stirs.party(actor)
    if (target) {
      target.attackers = [...target.attackers, actor]
      this.stirs.actor(target)
    }
    this.emit({ type: 'target', actor, target })
  }

  /** It does nothing to the dead, nor to a totem, which would not move in any case. */
  applyAura(actor: Actor, aura: Aura): void {
    if (actor.life !== 'alive' || actor.kind === 'totem') return
    this.emit({ type: 'aura', actor, aura })
    actor.controller.applyAura(aura)
    actor.aurasEndMs = Math.max(actor.aurasEndMs, this.#nowMs + aura.durationMs)
    this.stirs.actor(actor)
    if (!actor.canAct) endCast(this, actor, 'interrupted')
  }

  openHazard(area: Area): void {
    this.#hazards = [...this.#hazards, area]
    this.#hasNewHazard = true
    this.emit({ type: 'hazard', area })
  }

  /** Bends paths round the hazards that have just opened. Many may open together, and then once is enough. */
  heedNewHazards(): void {
    if (!this.#hasNewHazard) return
    this.#hasNewHazard = false
    for (const { mover } of this.#actors)
      if (mover.isMoving && mover.route?.request.avoidHazards) mover.replan()
  }

  raiseObstacle(area: Area): void {
    this.barriers.obstacles = [...this.barriers.obstacles, area]
    this.emit({ type: 'obstacle', area })
  }

  setDoor(door: string, open: boolean): void {
    this.barriers.setDoor(door, open)
    this.emit({ type: 'door', door, open })
    for (const { mover, position } of this.#actors) {
      // A flight runs up against the door instead.
      const ahead = mover.route ? mover.waypoints.slice(mover.nextWaypoint) : []
      if (this.barriers.doorCuts([position, ...ahead])) mover.replan()
    }
  }

  /** Sets a totem down, for the first time or again. */
  place(totem: Actor, position: Vec3): void {
    totem.mover.putAt(position, 'relocation')
    if (totem.isPresent) return
    totem.isPresent = true
    this.#takeRoll()
    this.emit({ type: 'spawn', actor: totem })
  }

  remove(actor: Actor): void {
    this.setTarget(actor, undefined)
    endCast(this, actor, 'interrupted')
    this.corpses.delete(actor)
    actor.isPresent = false
    actor.change({ life: 'dead' })
    this.#takeRoll()
    this.emit({ type: 'remove', actor })
  }

  beginTick(): void {
    this.stepKinds.fill(undefined)
  }

  /** Has everyone's controller decide, and then everyone take a step of `ms`. */
  moveActors(ms: number): void {
    const { gaits, stepKinds } = this
    // All aim before any moves, so that the order of the actors does not decide who sees whom where.
    for (const index of this.#indices) this.steering.steer(index)
    this.crowd.clear()
    if (this.tuning.actors.clearanceYards > 0)
      for (const index of this.#indices) if (gaits.isSolid[index]) this.crowd.add(index)
    for (const index of this.#indices) {
      // A pull or a relocation has been its step.
      if (stepKinds[index] !== undefined) continue
      if (gaits.hasLegs[index]) this.#legs.step(index, ms)
      else this.cast[index]!.player?.step(ms)
    }
    this.#isSightGridStale = true
  }

  advanceClock(ms: number): void {
    this.#nowMs += ms
    const isLive = ({ untilMs }: Area): boolean => untilMs > this.#nowMs
    this.#hazards = this.#hazards.filter(isLive)
    this.barriers.obstacles = this.barriers.obstacles.filter(isLive)
    for (const [actor, untilMs] of this.casts) if (untilMs <= this.#nowMs) endCast(this, actor, 'finished')
  }

  #takeRoll(): void {
    this.#actors = this.cast.filter(({ isPresent }) => isPresent)
    this.#indices = this.#actors.map(({ index }) => index)
    this.stirs.everyone()
    this.#isSightGridStale = true
  }
}
