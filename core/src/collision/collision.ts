import type Rapier from '@dimforge/rapier3d-deterministic-compat'
import type { Geometry, Triangle } from '../geometry/index.ts'
import { subtract, type Vec3 } from '../space/index.ts'

let loading: Promise<typeof Rapier> | undefined

/** Rapier is 4 MB, which a job that only bakes should not pay for. */
function loadRapier(): Promise<typeof Rapier> {
  return (loading ??= import('@dimforge/rapier3d-deterministic-compat').then(async ({ default: rapier }) => {
    await rapier.init()
    return rapier
  }))
}

type RawVector = ReturnType<typeof Rapier.VectorOps.intoRaw>
type Triangles = Pick<Geometry, 'vertices' | 'indices'>

export interface Physics {
  readonly rapier: typeof Rapier
  /** Step it after adding a collider: Rapier's world-wide queries see one only then. */
  readonly world: Rapier.World
  readonly level: Rapier.Collider
}

/** How far along the way, from 0 to 1, a line meets a wall that the triangles lack. */
type UnseenWalls = (from: Vec3, to: Vec3) => number | undefined

/** The level's real triangles, for the questions that a navmesh cannot answer. Both sides of each one block. */
export class Collision {
  readonly triangles: Triangles
  readonly #rapier: typeof Rapier
  readonly #world: Rapier.World
  readonly #collider: Rapier.Collider
  /** Rapier's own `castRay` makes and frees two of these for each ray, which costs twice what the cast does. */
  readonly #ray: Record<'origin' | 'direction', RawVector>
  readonly #unseenWalls: UnseenWalls | undefined

  static async create(geometry: Triangles, unseenWalls?: UnseenWalls): Promise<Collision> {
    return new Collision(await loadRapier(), geometry, unseenWalls)
  }

  private constructor(rapier: typeof Rapier, { vertices, indices }: Triangles, unseenWalls?: UnseenWalls) {
    this.#unseenWalls = unseenWalls
    this.triangles = { vertices, indices }
    this.#rapier = rapier
    this.#world = new rapier.World({ x: 0, y: 0, z: 0 })
    this.#collider = this.#world.createCollider(rapier.ColliderDesc.trimesh(vertices, indices))
    this.#ray = { origin: rawZero(rapier), direction: rawZero(rapier) }
  }

  /** How far along the way the first triangle lies, from 0 to 1. */
  firstHit(from: Vec3, to: Vec3): number | undefined {
    const { origin, direction } = this.#ray
    origin.x = from[0]
    origin.y = from[1]
    origin.z = from[2]
    direction.x = to[0] - from[0]
    direction.y = to[1] - from[1]
    direction.z = to[2] - from[2]
    const share = this.#world.colliders.raw.coCastRay(this.#collider.handle, origin, direction, 1, false)
    const wall = this.#unseenWalls?.(from, to)
    return share >= 0 ? Math.min(share, wall ?? share) : wall
  }

  hasSight(from: Vec3, to: Vec3): boolean {
    return this.firstHit(from, to) === undefined
  }

  /** Whether any of the level's triangles cuts this one. */
  cuts([a, b, c]: Triangle): boolean {
    const shape = new this.#rapier.Triangle(
      vectorOf([0, 0, 0]),
      vectorOf(subtract(b, a)),
      vectorOf(subtract(c, a)),
    )
    return this.#collider.intersectsShape(shape, vectorOf(a), { x: 0, y: 0, z: 0, w: 1 })
  }

  /** For queries that need Rapier itself, such as a character controller. They are freed with this object. */
  get physics(): Physics {
    return { rapier: this.#rapier, world: this.#world, level: this.#collider }
  }

  dispose(): void {
    this.#ray.origin.free()
    this.#ray.direction.free()
    this.#world.free()
  }
}

const rawZero = ({ VectorOps }: typeof Rapier): RawVector => VectorOps.intoRaw(VectorOps.zeros())

const vectorOf = (point: Vec3): Rapier.Vector => ({ x: point[0], y: point[1], z: point[2] })
