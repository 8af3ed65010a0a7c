// The places where movement most often goes wrong.
import type { Collision } from '../../../runtime/collision/index.ts'
import { middleOf, type NavMesh, type Polygon } from '../../../runtime/navigation/index.ts'
import {
  alongHeading,
  groundDistance,
  headingBetween,
  lerp,
  raised,
  type Vec3,
} from '../../../space/index.ts'

export type Feature = 'ledge' | 'doorway'

/** Navmesh narrower than this is a doorway. The walls are an agent's width farther apart. */
const DOORWAY_YARDS = 3
/** Past the navmesh's margin, and over whatever lies beyond it. */
const OVER_EDGE_YARDS = 2
const WAIST_YARDS = 1
const LEAST_DROP_YARDS = 1.5

/** The ledges and doorways on a polygon's edges. Either end of a link counts as a ledge. */
export function* featuresOf(
  polygon: Polygon,
  navmesh: NavMesh,
  collision: Collision,
): Generator<[Feature, Vec3]> {
  const { corners, exits, isLink } = polygon
  if (isLink) {
    for (const end of corners) yield ['ledge', end]
    return
  }
  for (const [edge, from] of corners.entries()) {
    const to = corners[(edge + 1) % corners.length]!
    // A little inside, since a ray that starts on an edge may miss its own polygon.
    const at = navmesh.nearest(lerp(lerp(from, to, 0.5), middleOf(polygon), 0.02))?.position
    if (!at) continue
    const along = headingBetween(from, to)
    if (!exits.some((exit) => exit.edge === edge)) {
      if (isOverDrop(collision, at, along + Math.PI / 2)) yield ['ledge', at]
    } else if (groundDistance(from, to) < DOORWAY_YARDS && widthAt(navmesh, at, along) < DOORWAY_YARDS) {
      yield ['doorway', at]
    }
  }
}

function isOverDrop(collision: Collision, at: Vec3, outward: number): boolean {
  const beyond = raised(alongHeading(at, outward, OVER_EDGE_YARDS), WAIST_YARDS)
  return (
    collision.hasSight(raised(at, WAIST_YARDS), beyond) &&
    collision.hasSight(beyond, raised(beyond, -WAIST_YARDS - LEAST_DROP_YARDS))
  )
}

function widthAt(navmesh: NavMesh, at: Vec3, heading: number): number {
  const end = (yards: number): Vec3 => navmesh.raycast(at, alongHeading(at, heading, yards)).point
  return groundDistance(end(DOORWAY_YARDS), end(-DOORWAY_YARDS))
}
