import type { Collision } from '../../../runtime/collision/index.ts'
import { footprintOf, middleOf, type NavMesh, type Polygon } from '../../../runtime/navigation/index.ts'
import { raised } from '../../../space/index.ts'

const SKY_YARDS = 200
/** An interior's roof is often larger than its floors. */
const ROOF_SHARE = 0.1

/** Where play most likely happens, in a level that does not say: the largest island that is no roof. Largest polygon first. */
export function mainIsland(navmesh: NavMesh, collision: Collision): Polygon[] {
  const size = ({ corners }: Polygon): number => footprintOf(corners)
  const scored = navmesh.graph.islands().map((polygons) => {
    const island = polygons.toSorted((a, b) => size(b) - size(a))
    const squareYards = island.reduce((sum, polygon) => sum + size(polygon), 0)
    return { island, score: squareYards * (isRoof(navmesh, collision, island[0]!) ? ROOF_SHARE : 1) }
  })
  return scored.reduce((best, each) => (each.score > best.score ? each : best)).island
}

/** Open to the sky, with other navmesh beneath it. */
function isRoof(navmesh: NavMesh, collision: Collision, polygon: Polygon): boolean {
  const middle = middleOf(polygon)
  const below = navmesh.nearest(raised(middle, -SKY_YARDS - 2), { sideYards: 1, upDownYards: SKY_YARDS })
  return below !== undefined && collision.hasSight(raised(middle, 1), raised(middle, SKY_YARDS))
}
