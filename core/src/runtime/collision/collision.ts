import type Rapier from '@dimforge/rapier3d-deterministic-compat'
import type { Vec3 } from '../../space/index.ts'
import { TriangleTree, type Triangles } from './triangle-tree.ts'

let loading: Promise<typeof Rapier> | undefined

/** Rapier is 4 MB, which only a level with a player's body to move should pay for. */
function loadRapier(): Promise<typeof Rapier> {
  return (loading ??= import('@dimforge/rapier3d-deterministic-compat').then(async ({ default: rapier }) => {
    await rapier.init()
    return rapier
  }))
}

export interface Physics {
  readonly rapier: typeof Rapier
  /** Step it after adding a collider: Rapier's world-wide queries see one only then. */
  readonly world: Rapier.World
  readonly level: Rapier.Collider
}

export interface CollisionOptions {
  /** How far along the way, from 0 to 1, a line meets a wall that the triangles lack. */
  readonly unseenWalls?: ((from: Vec3, to: Vec3) => number | undefined) | undefined
  /** Whether to load Rapier. Rays do not need it. */
  readonly physics?: boolean | undefined
}

/** The level's real triangles, for the questions that a navmesh cannot answer. Both sides of each one block. */
export class Collision {
  readonly triangles: Triangles
  readonly #rapier: typeof Rapier | undefined
  readonly #unseenWalls: CollisionOptions['unseenWalls']
  readonly #tree: TriangleTree
  /** Built when it is first needed. */
  #physics: Physics | undefined

  static async create(triangles: Triangles, options: CollisionOptions = {}): Promise<Collision> {
    const { physics = true, unseenWalls } = options
    return new Collision(triangles, physics ? await loadRapier() : undefined, unseenWalls)
  }

  private constructor(
    { vertices, indices }: Triangles,
    rapier: typeof Rapier | undefined,
    unseenWalls: CollisionOptions['unseenWalls'],
  ) {
    this.triangles = { vertices, indices }
    this.#tree = new TriangleTree(this.triangles)
    this.#rapier = rapier
    this.#unseenWalls = unseenWalls
  }

  /** How far along the way the first triangle lies, from 0 to 1. */
  firstHit(from: Vec3, to: Vec3): number | undefined {
    const share = this.#tree.firstHit(from, to)
    const wall = this.#unseenWalls?.(from, to)
    return share === undefined ? wall : Math.min(share, wall ?? share)
  }

  /** As `firstHit`, without the navmesh edges that stand in for a missing map's walls. */
  firstSolidHit(from: Vec3, to: Vec3): number | undefined {
    return this.#tree.firstHit(from, to)
  }

  hasSight(from: Vec3, to: Vec3): boolean {
    return this.firstHit(from, to) === undefined
  }

  get hasPhysics(): boolean {
    return this.#rapier !== undefined
  }

  /** For queries that need Rapier itself, such as a character controller. They are freed with this object. */
  get physics(): Physics {
    if (this.#physics) return this.#physics
    const rapier = this.#rapier!
    const world = new rapier.World({ x: 0, y: 0, z: 0 })
    const { vertices, indices } = this.triangles
    const level = world.createCollider(rapier.ColliderDesc.trimesh(vertices, indices))
    return (this.#physics = { rapier, world, level })
  }

  dispose(): void {
    this.#physics?.world.free()
    this.#physics = undefined
  }
}
