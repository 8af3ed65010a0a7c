import type { Actor } from './actor.ts'
import { ExternalBody } from './external-body.ts'
import { NEIGHBOURHOOD } from './avoidance/index.ts'
import { PlayerBody } from './player-body.ts'
import { noteStep } from './steadiness.ts'
import { Walker } from './walker.ts'
import type { World } from './world.ts'

/** Has every actor take its step, by whatever moves it. */
export class Locomotion {
  readonly #world: World
  readonly #walker: Walker
  readonly #bodies = new WeakMap<Actor, PlayerBody | ExternalBody>()

  constructor(world: World) {
    this.#world = world
    this.#walker = new Walker(world)
  }

  /** Of an actor that the game moves. */
  externalBodyOf(actor: Actor): ExternalBody {
    return this.#bodyOf(actor) as ExternalBody
  }

  step(): void {
    const world = this.#world
    const { flags, stepKinds, avoidance, poses, bodies } = world.table
    const { clearanceYards } = world.tuning.actors
    let largest = 1
    const moveBody = (index: number): void => {
      if (avoidance.squeezeYards[index] === 0)
        bodies.set(index, poses.x(index), poses.y(index), poses.z(index))
    }
    for (const index of world.present) {
      largest = Math.max(largest, avoidance.size[index]!)
      moveBody(index)
    }
    const cellYards = Math.max(1, 2 * NEIGHBOURHOOD * clearanceYards * largest)
    world.solids.rebuild(clearanceYards > 0 ? world.present : [], cellYards, flags.isSolid)

    for (const index of world.present) {
      // A pull or a relocation has been its step.
      if (stepKinds[index] !== undefined) continue
      if (flags.walksNavMesh[index]) this.#walker.step(index)
      else this.#bodyOf(world.actors[index]!)?.step()
      moveBody(index)
      noteStep(world, index)
    }
    world.noteMovement()
  }

  #bodyOf(actor: Actor): PlayerBody | ExternalBody | undefined {
    if (!actor.isExternal && actor.kind !== 'player') return undefined
    let body = this.#bodies.get(actor)
    if (!body) {
      body = actor.isExternal
        ? new ExternalBody(this.#world, actor, this.#walker)
        : new PlayerBody(this.#world, actor, this.#walker)
      this.#bodies.set(actor, body)
    }
    return body
  }
}
