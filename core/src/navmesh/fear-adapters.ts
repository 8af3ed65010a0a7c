import type { FearAdapters } from '../fear/index.ts'
import { groundDistance, lerp, raised, type Vec3 } from '../space/index.ts'
import type { NavMesh } from './navmesh.ts'
import { Tile } from './tile.ts'

/** Solid things that the navmesh may not know of. */
export interface Obstacles {
  /** How far along the way the first one lies, from 0 to 1. */
  firstHit(from: Vec3, to: Vec3): number | undefined
}

/** A leg is tested against obstacles in pieces this long, so that the test follows hills and ramps. */
const PROBE_YARDS = 4

/** What the fear planner needs, in the local frame. */
export function createFearAdapters(navmesh: NavMesh, obstacles: Obstacles): FearAdapters {
  const [heightYards = 0, radiusYards = 0] = new Tile(navmesh.data.tiles[0]!).agentSizes
  // High enough to clear every step that the agent climbs, and low enough for every ceiling that it fits under.
  const chest = (feet: Vec3): Vec3 => raised(feet, heightYards * 0.75)

  function cutShort(from: Vec3, to: Vec3): Vec3 {
    const end = navmesh.castAlongGround(from, to).point
    const yards = groundDistance(from, end)
    const pieces = Math.ceil(yards / PROBE_YARDS)
    for (let piece = 0, start = from; piece < pieces; piece++) {
      const next =
        piece + 1 === pieces
          ? end
          : navmesh.castAlongGround(from, lerp(from, end, (piece + 1) / pieces)).point
      const hit = obstacles.firstHit(chest(start), chest(next))
      if (hit !== undefined) {
        const share = Math.max(0, (piece + hit) / pieces - radiusYards / yards)
        return navmesh.castAlongGround(from, lerp(from, end, share)).point
      }
      start = next
    }
    return end
  }

  return {
    cutShort,
    // Sliding over the surface follows any slope and can never change floor. If an edge stops it, the planner
    // sees how far to the side of the candidate that leaves it.
    project: (from, candidate) => navmesh.nearest(from) && navmesh.castAlongGround(from, candidate).point,
    hasSight: (from, to) => obstacles.firstHit(from, to) === undefined,
    findPath(from, to) {
      const { status, points } = navmesh.findWalk(from, to, { short: true })
      return status === 'complete' ? points : undefined
    },
  }
}
