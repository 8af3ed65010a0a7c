import type Rapier from '@dimforge/rapier3d-deterministic-compat'
import { radians, type Vec3 } from '../../space/index.ts'
import type { Collision } from './collision.ts'

export interface CharacterSize {
  readonly heightYards: number
  readonly radiusYards: number
  readonly climbYards: number
}

/** The gap that Rapier keeps round the capsule, without which it catches on the floor. */
const SKIN_YARDS = 0.03
export const STEEPEST_DEGREES = 50

const characters = new WeakMap<Collision, Map<string, Character>>()

/**
 * A capsule moved by Rapier's character controller. It keeps nothing from one move to the next, so one serves
 * every player of its size in every run, and is freed with the collision.
 */
export class Character {
  readonly #capsule: Rapier.Collider
  readonly #controller: Rapier.KinematicCharacterController
  readonly #othersIgnored: Rapier.QueryFilterFlags
  readonly #centreYards: number

  static of(collision: Collision, size: CharacterSize): Character {
    const bySize = characters.get(collision) ?? new Map<string, Character>()
    const key = JSON.stringify(size)
    const character = bySize.get(key) ?? new Character(collision, size)
    characters.set(collision, bySize.set(key, character))
    return character
  }

  private constructor({ physics: { rapier, world } }: Collision, size: CharacterSize) {
    const halfYards = size.heightYards / 2 - 2 * SKIN_YARDS
    const radiusYards = Math.min(size.radiusYards, halfYards)
    const shape = rapier.ColliderDesc.capsule(halfYards - radiusYards, radiusYards)
    this.#capsule = world.createCollider(shape.setSensor(true))
    this.#othersIgnored = rapier.QueryFilterFlags.EXCLUDE_SENSORS
    this.#centreYards = halfYards + SKIN_YARDS
    this.#controller = world.createCharacterController(SKIN_YARDS)
    this.#controller.enableAutostep(size.climbYards, radiusYards / 4, false)
    this.#controller.enableSnapToGround(size.climbYards)
    this.#controller.setMaxSlopeClimbAngle(radians(STEEPEST_DEGREES))
    this.#controller.setMinSlopeSlideAngle(radians(STEEPEST_DEGREES))
    // The controller sees a collider only after a step.
    world.step()
  }

  /** Where feet end up that try to go `way`, sliding along walls and taking steps. */
  move([x, y, z]: Vec3, way: Vec3): { feet: Vec3; isGrounded: boolean } {
    const controller = this.#controller
    this.#capsule.setTranslation({ x, y: y + this.#centreYards, z })
    controller.computeColliderMovement(
      this.#capsule,
      { x: way[0], y: way[1], z: way[2] },
      this.#othersIgnored,
    )
    const moved = controller.computedMovement()
    return { feet: [x + moved.x, y + moved.y, z + moved.z], isGrounded: controller.computedGrounded() }
  }
}
