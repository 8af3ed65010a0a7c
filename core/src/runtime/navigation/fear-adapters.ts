import { groundDistance, lerp, raised, type Vec3 } from '../../space/index.ts'
import type { FearAdapters } from '../fear/index.ts'
import type { NavMesh, PathStatus } from './navmesh.ts'
import { Tile } from './tile.ts'

/**
 * Solid things that the navmesh may not know of.
 * @example
 * const walls: Obstacles = { firstHit: (from, to) => physics.castRay(from, to)?.fraction }
 */
export interface Obstacles {
  /** How far along the way the first one lies, from 0 to 1. */
  firstHit(from: Vec3, to: Vec3): number | undefined
  /** Whether a closed door stands across these waypoints. Without it, doors block only as `firstHit` finds them. */
  doorCuts?(walk: readonly Vec3[]): boolean
  /** The same things less the doors, for `fear.ignoresDoors`. */
  readonly withoutDoors?: Obstacles | undefined
}

/** A leg is tested against obstacles in pieces this long, so that the test follows hills and ramps. */
const PROBE_YARDS = 4

/** High enough to clear every step that the agent climbs, and low enough for every ceiling that it fits under. */
export const chestYardsOf = ({ data }: NavMesh): number => new Tile(data.tiles[0]!).agentSizes[0]! * 0.75

/** What the fear planner needs, in the local frame. */
export function createFearAdapters(navmesh: NavMesh, obstacles: Obstacles): FearAdapters {
  const [, radiusYards = 0] = new Tile(navmesh.data.tiles[0]!).agentSizes
  const chestYards = chestYardsOf(navmesh)
  const chest = (feet: Vec3): Vec3 => raised(feet, chestYards)

  function cutShort(from: Vec3, to: Vec3): Vec3 {
    const end = navmesh.raycast(from, to).point
    const yards = groundDistance(from, end)
    const pieces = Math.ceil(yards / PROBE_YARDS)
    for (let piece = 0, start = from; piece < pieces; piece++) {
      const next =
        piece + 1 === pieces ? end : navmesh.raycast(from, lerp(from, end, (piece + 1) / pieces)).point
      const hit = obstacles.firstHit(chest(start), chest(next))
      if (hit !== undefined) {
        const share = Math.max(0, (piece + hit) / pieces - radiusYards / yards)
        return navmesh.raycast(from, lerp(from, end, share)).point
      }
      start = next
    }
    return end
  }

  function walkIf(wanted: PathStatus, from: Vec3, to: Vec3): readonly Vec3[] | undefined {
    const { status, points } =
      navmesh.server?.findWalk(from, to, { isFleeing: true }) ?? navmesh.findWalk(from, to, { short: true })
    // A victim runs blindly, and never off a ledge or over a gap.
    const isRefused = obstacles.doorCuts?.(points) || points.some((point) => navmesh.arcTo(point))
    return status === wanted && !isRefused ? points : undefined
  }

  return {
    cutShort,
    navMeshHit(from, to) {
      const { point, blocked } = navmesh.raycast(from, to)
      return blocked ? point : undefined
    },
    // Sliding over the surface follows any slope and can never change floor. If an edge stops it, the planner
    // sees how far to the side of the candidate that leaves it.
    project: (from, candidate) => navmesh.nearest(from) && navmesh.raycast(from, candidate).point,
    hasSight: (from, to) => obstacles.firstHit(from, to) === undefined,
    findPath: (from, to) => walkIf('complete', from, to),
    findPartialPath: (from, to) => walkIf('partial', from, to),
    withoutDoors: obstacles.withoutDoors && createFearAdapters(navmesh.open, obstacles.withoutDoors),
  }
}
