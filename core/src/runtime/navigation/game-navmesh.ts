import { DroverError, suggestName } from '../../problems/index.ts'
import { AXES, toLocal, toWorld, type Vec3, type World } from '../../space/index.ts'
import type { FearAdapters } from '../fear/index.ts'
import { checkScale } from '../tuning/index.ts'
import { readDetourFile } from './detour-file.ts'
import { createFearAdapters, type Obstacles } from './fear-adapters.ts'
import { NavMesh, type Path } from './navmesh.ts'

/**
 * The `world` of the project that the navmesh came from, and its areas' costs.
 * @example
 * const options: LoadNavMeshOptions = { worldUnitsPerYard: 0.9144, axes: 'z-up', areaCosts: [1, 5] }
 */
export interface LoadNavMeshOptions extends World {
  /** By area id: plain ground first, then the project's `areas` in order. A Detour file does not hold them. */
  readonly areaCosts?: readonly number[]
}

/**
 * An exported navmesh, loaded into a game. Every position is in the game's own world coordinates.
 * @example
 * const ground = navmesh.nearest([12, 1, -3])
 */
export interface GameNavMesh {
  /** The nearest point of the navmesh within 2 yd to the side and 4 yd up or down. */
  nearest(point: Vec3): Vec3 | undefined
  /** The corners of a path. */
  findPath(from: Vec3, to: Vec3): Path
  /** A path whose points follow the ground a yard or less apart: the one that the studio's bots walk. */
  findWalk(from: Vec3, to: Vec3): Path
  /** Adapters for the fear planner. A navmesh has no walls, so the game supplies its own collision. */
  fearAdapters(obstacles: Obstacles): FearAdapters
  /** Frees the navmesh's memory, which is not garbage-collected. */
  dispose(): void
}

/**
 * Loads a file from `drover export --format detour`. A damaged one is refused with a `DroverError`.
 * @example
 * const navmesh = await loadNavMesh(bytes, { worldUnitsPerYard: 1, axes: 'y-up' })
 */
export async function loadNavMesh(bytes: Uint8Array, options: LoadNavMeshOptions): Promise<GameNavMesh> {
  requireWorld(options)
  const { data, frame } = readDetourFile(bytes, options)
  const navmesh = await NavMesh.create({ ...data, areaCosts: options.areaCosts ?? [] })

  const local = (point: Vec3): Vec3 => toLocal(frame, point)
  const world = (point: Vec3): Vec3 => toWorld(frame, point)
  const worldIfAny = (point: Vec3 | undefined): Vec3 | undefined => point && world(point)
  const inWorld = (path: Path): Path => ({ ...path, points: path.points.map(world) })

  function fearAdapters(obstacles: Obstacles): FearAdapters {
    const adapters = createFearAdapters(navmesh, {
      firstHit: (from, to) => obstacles.firstHit(world(from), world(to)),
      doorCuts: (walk) => obstacles.doorCuts?.(walk.map(world)) ?? false,
    })
    return {
      cutShort: (from, to) => world(adapters.cutShort!(local(from), local(to))),
      navMeshHit: (from, to) => worldIfAny(adapters.navMeshHit!(local(from), local(to))),
      project: (from, candidate) => worldIfAny(adapters.project(local(from), local(candidate))),
      hasSight: (from, to) => obstacles.firstHit(from, to) === undefined,
      findPath: (from, to) => adapters.findPath(local(from), local(to))?.map(world),
      findPartialPath: (from, to) => adapters.findPartialPath!(local(from), local(to))?.map(world),
      withoutDoors: obstacles.withoutDoors && fearAdapters(obstacles.withoutDoors),
    }
  }

  return {
    nearest: (point) => worldIfAny(navmesh.nearest(local(point))?.position),
    findPath: (from, to) => inWorld(navmesh.findPath(local(from), local(to))),
    findWalk: (from, to) => inWorld(navmesh.findWalk(local(from), local(to))),
    fearAdapters,
    dispose: () => navmesh.dispose(),
  }
}

function requireWorld({ worldUnitsPerYard, axes }: World): void {
  checkScale(worldUnitsPerYard)
  if (!AXES.includes(axes)) {
    throw new DroverError({
      code: 'bad-value',
      message: `axes cannot be ${axes}.`,
      remedy: suggestName('', AXES),
    })
  }
}
