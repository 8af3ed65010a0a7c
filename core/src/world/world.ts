import type { Aura } from '../controls/index.ts'
import { FearPlanner } from '../fear/index.ts'
import { createFearAdapters, type Level, type NavMesh } from '../navmesh/index.ts'
import { raised, type Vec3 } from '../space/index.ts'
import type { Tuning } from '../tuning/index.ts'
import { ActorGrid } from './actor-grid.ts'
import { Actor, type Placement } from './actor.ts'
import type { WorldEvent } from './events.ts'
import type { Area } from './hazard.ts'

export interface WorldOptions {
  readonly level: Level
  readonly tuning: Tuning
  readonly seed: number
  readonly placements: readonly Placement[]
  readonly onEvent: (event: WorldEvent) => void
}

/** The actors and hazards of one run, in the local frame. */
export class World {
  readonly level: Level
  readonly tuning: Tuning
  readonly seed: number
  readonly emit: (event: WorldEvent) => void
  /** Everyone who was ever there, in the scenario's order. */
  readonly cast: readonly Actor[]
  readonly #present: Map<string, Actor>
  readonly #planners = new Map<NavMesh, FearPlanner>()
  #nowMs = 0
  #hazards: readonly Area[] = []
  #grid: ActorGrid | undefined

  constructor({ level, tuning, seed, placements, onEvent }: WorldOptions) {
    this.level = level
    this.tuning = tuning
    this.seed = seed
    this.emit = onEvent
    this.cast = placements.map((placement, index) => new Actor(this, placement, index))
    this.#present = new Map(this.cast.map((actor) => [actor.id, actor]))

    for (const actor of this.cast) {
      actor.leader = this.find(placements[actor.index]!.entry.leader)
      actor.leader?.followers.push(actor)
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
  get actors(): Iterable<Actor> {
    return this.#present.values()
  }

  find(id: string | undefined): Actor | undefined {
    return id === undefined ? undefined : this.#present.get(id)
  }

  /** Whether someone standing at one point sees someone standing at the other. */
  hasSight(from: Vec3, to: Vec3): boolean {
    const { eyeHeightYards } = this.tuning.fear
    return this.level.collision.hasSight(raised(from, eyeHeightYards), raised(to, eyeHeightYards))
  }

  /** The nearest first, in sight or not. */
  enemiesNear({ position, team }: Actor, radiusYards: number): Actor[] {
    this.#grid ??= new ActorGrid(this.actors)
    return this.#grid.within(position, radiusYards, (other) => other.team !== team && other.isPresent)
  }

  plannerFor(navmesh: NavMesh): FearPlanner {
    const { level, tuning, seed } = this
    let planner = this.#planners.get(navmesh)
    if (!planner) {
      const adapters = createFearAdapters(navmesh, level.collision)
      planner = new FearPlanner({ tuning, seed, adapters, worldUnitsPerYard: 1, axes: 'y-up' })
      this.#planners.set(navmesh, planner)
    }
    return planner
  }

  setTarget(actor: Actor, target: Actor | undefined): void {
    if (actor.target === target) return
    actor.target?.attackers.delete(actor)
    actor.target = target
    target?.attackers.add(actor)
    this.emit({ type: 'target', actor, target })
  }

  applyAura(actor: Actor, aura: Aura): void {
    this.emit({ type: 'aura', actor, aura })
    actor.controller.applyAura(aura)
  }

  openHazard(area: Area): void {
    this.#hazards = [...this.#hazards, area]
    this.emit({ type: 'hazard', area })
    for (const actor of this.actors) actor.mover.heedNewHazard()
  }

  remove(actor: Actor): void {
    this.setTarget(actor, undefined)
    actor.isPresent = false
    this.#present.delete(actor.id)
    this.emit({ type: 'remove', actor })
  }

  /** Has everyone take a step of `ms`. */
  moveActors(ms: number): void {
    // All aim before any moves, so that the order of the actors does not decide who sees whom where.
    for (const actor of this.actors) actor.mover.track()
    for (const actor of this.actors) actor.move(ms)
    this.#grid = undefined
  }

  advanceClock(ms: number): void {
    this.#nowMs += ms
    this.#hazards = this.#hazards.filter(({ untilMs }) => untilMs > this.#nowMs)
  }
}
