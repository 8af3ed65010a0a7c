import { groundDistance, raised, type Vec3 } from '../../space/index.ts'
import type { NavMesh } from './navmesh.ts'

/** A line of sight runs at about this height, so its ground is looked for that far below. */
const EYE_YARDS = 1.5
/** A navmesh stops short of every wall, so a line that ends this little past its edge has met none. */
const EDGE_SLACK_YARDS = 0.5

/** Navmesh tiles hold no walls. Where there is no map, their edges stand in for them in a `Collision`. */
export const edgesAsWalls =
  (navmesh: NavMesh) =>
  (from: Vec3, to: Vec3): number | undefined =>
    edgeHit(navmesh, from, to)

/** How far along the way, from 0 to 1, a line leaves the navmesh. */
function edgeHit(navmesh: NavMesh, from: Vec3, to: Vec3): number | undefined {
  const yards = groundDistance(from, to)
  const start = yards > EDGE_SLACK_YARDS ? navmesh.nearest(raised(from, -EYE_YARDS)) : undefined
  if (!start) return undefined
  const { point, blocked } = navmesh.raycast(start.position, to)
  const leftYards = groundDistance(point, to)
  return blocked && leftYards > EDGE_SLACK_YARDS ? Math.max(0, 1 - leftYards / yards) : undefined
}
