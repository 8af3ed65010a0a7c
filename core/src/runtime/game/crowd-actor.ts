import { coordinates, DroverError } from '../../problems/index.ts'
import { fromDetour, length, lerp, scale, toDetour, toLocal, type Vec3 } from '../../space/index.ts'
import type { ArbiterStatistics } from '../arbiter/index.ts'
import type { ActorKind } from '../commands/index.ts'
import type { Actor, Locomotion, World } from '../crowd/index.ts'
import type { ControlKind } from '../status-effects/index.ts'
import type { ClassName, Role } from '../tuning/index.ts'
import { checkPoint } from './check-input.ts'

/**
 * One actor of a crowd. It always shows the present, in world coordinates. Commands name it by its `id`.
 * @example
 * const healer = crowd.add({ id: 'healer', kind: 'bot', class: 'priest', position: [0, 0, 0] })
 * crowd.step(frameMs)
 * mesh.position.set(...healer.interpolatedPosition)
 */
export interface CrowdActor {
  /** What commands and events call it. */
  readonly id: string
  /** As it was added. */
  readonly kind: ActorKind
  /** As it was added. */
  readonly class: ClassName | undefined
  /** Its role now, which a form may have changed. */
  readonly role: Role | undefined
  /** Other teams are enemies. */
  readonly team: string
  /** True once it has been removed. It then keeps its last position. */
  readonly hasLeft: boolean
  /** Its feet, after the last tick. */
  readonly position: Vec3
  /** For drawing: between its last two ticks, by the time that `step` has carried over. */
  readonly interpolatedPosition: Vec3
  /** A level direction of length 1. */
  readonly facing: Vec3
  /** Whether it has a path that it has not finished. */
  readonly isMoving: boolean
  /** Whether it is part of the way along a link, a drop or a jump. A game that moves it must then obey all of `wantedVelocity`. */
  readonly isOnLink: boolean
  /** The source whose request has it. */
  readonly source: string | undefined
  /** The control that has taken it from its arbiter. A game that moves it must then obey `wantedVelocity`. */
  readonly control: ControlKind | undefined
  /** The id of the actor that it is fighting. */
  readonly target: string | undefined
  /** From 0 to 100. */
  readonly healthPercent: number
  /** A ghost runs back to its corpse. */
  readonly life: 'alive' | 'dead' | 'ghost'
  /** Its speed, with its auras and any sprint. */
  readonly speedYardsPerSecond: number
  /** Its arbiter's counters and last results. */
  readonly statistics: ArbiterStatistics
  /** Of an `external` actor: how the crowd would have it move until the next tick, in world units a second. */
  readonly wantedVelocity: Vec3
  /**
   * Tells the crowd where the game has put an `external` actor's feet, which may be off the navmesh, as in a jump.
   * Without `facing`, it faces the way that it has moved.
   */
  setPosition(position: Vec3, facing?: Vec3): void
}

/** Ten times as far as any level reaches. */
const FARTHEST_YARDS = 100_000

/** @internal What a handle needs of its crowd. */
export interface CrowdInsides {
  readonly world: World
  readonly locomotion: Locomotion
  /** How far the time that is carried over reaches into the next tick, from 0 to 1. */
  tickShare(): number
}

/** @internal */
export class ActorHandle implements CrowdActor {
  readonly id: string
  readonly kind: ActorKind
  readonly class: ClassName | undefined
  readonly #actor: Actor
  readonly #crowd: CrowdInsides

  constructor(actor: Actor, crowd: CrowdInsides) {
    this.id = actor.id
    this.kind = actor.kind
    this.class = actor.className
    this.#actor = actor
    this.#crowd = crowd
  }

  get role() {
    return this.#actor.role
  }

  get team() {
    return this.#actor.team
  }

  get hasLeft() {
    return this.#actor.index < 0
  }

  get position() {
    return this.#crowd.world.toWorld(this.#actor.position)
  }

  get interpolatedPosition() {
    const { world } = this.#crowd
    const { index, isExternal, position } = this.#actor
    if (isExternal || this.hasLeft) return this.position
    return world.toWorld(lerp(world.table.previous.at(index), position, this.#crowd.tickShare()))
  }

  get facing() {
    const { table, level } = this.#crowd.world
    return fromDetour(level.frame.axes, this.hasLeft ? [1, 0, 0] : table.poses.facingOf(this.#actor.index))
  }

  get isMoving() {
    return this.#actor.isMoving
  }

  get isOnLink() {
    return this.#actor.isOnLink
  }

  get source() {
    return this.hasLeft ? undefined : this.#actor.arbiter.currentSource
  }

  get control() {
    return this.#actor.controller.control
  }

  get target() {
    return this.#actor.target?.id
  }

  get healthPercent() {
    return this.#actor.healthPercent
  }

  get life() {
    return this.#actor.life
  }

  get speedYardsPerSecond() {
    return this.#actor.controller.speedYardsPerSecond
  }

  get statistics() {
    const { statistics } = this.#actor.arbiter
    const recent = statistics.recent.map((result) => ({
      ...result,
      position: result.position && this.#crowd.world.toWorld(result.position),
    }))
    return { ...statistics, recent }
  }

  get wantedVelocity() {
    const { axes, worldUnitsPerYard } = this.#crowd.world.level.frame
    return fromDetour(axes, scale(this.#externalBody().wantedVelocity, worldUnitsPerYard))
  }

  setPosition(position: Vec3, facing?: Vec3): void {
    const { frame } = this.#crowd.world.level
    checkPoint(position, `The position of "${this.id}"`)
    if (facing) checkPoint(facing, `The facing of "${this.id}"`)
    const local = toLocal(frame, position)
    if (length(local) > FARTHEST_YARDS) {
      const message = `"${this.id}" cannot be at ${coordinates(position)}, which is nowhere near the level.`
      throw new DroverError({
        code: 'off-mesh',
        message,
        remedy: "Give the position in the game's own units and axes.",
      })
    }
    this.#externalBody().moveTo(local, facing && toDetour(frame.axes, facing))
  }

  #externalBody() {
    if (this.hasLeft) {
      const remedy = 'Add it again, or let go of it.'
      throw new DroverError({ code: 'unknown-actor', message: `"${this.id}" has been removed.`, remedy })
    }
    if (this.#actor.isExternal) return this.#crowd.locomotion.externalBodyOf(this.#actor)
    throw new DroverError({
      code: 'not-external',
      message: `The crowd moves "${this.id}", so the game cannot.`,
      remedy: 'Add it with { external: true }, or send it a request.',
    })
  }
}
