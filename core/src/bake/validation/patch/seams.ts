import { add, scale, type Vec3 } from '../../../space/index.ts'
import { heightOn, type Triangle } from '../../geometry/index.ts'
import { kneeYardsOf, type Rules, type Site } from './site.ts'
import { exitsAt, pointsAlong, type EdgePoint, type FacetId } from './surface.ts'

/** A point of an edge between two tiles, at which they do not join as they should. */
export interface SeamFlaw extends Pick<EdgePoint, 'at' | 'yards' | 'outward'> {
  readonly kind: 'unjoined' | 'dead-end' | 'joins-floors'
  readonly facet: FacetId
}

/** How far past the seam the other side is looked for. */
const ACROSS_YARDS = 0.01
/** The spacing of points along an edge that is joined from end to end, where heights change slowly. */
export const SPARSE_CELLS = 7

export function seamFlawsOf(site: Site): SeamFlaw[] {
  const flaws: SeamFlaw[] = []
  for (const facet of site.ownFacets) {
    for (const edge of facet.edges) {
      if (!edge.isOnSeam) continue
      const spacingYards = site.rules.cellSizeYards * (edge.isWhollyJoined ? SPARSE_CELLS : 1)
      for (const point of pointsAlong(facet, edge, spacingYards)) {
        const kind = flawAt(site, point)
        if (kind)
          flaws.push({ kind, facet: facet.id, at: point.at, yards: point.yards, outward: point.outward })
      }
    }
  }
  return flaws
}

/** A sliver of floor just past a seam is rightly simplified away. This lies beyond the reach of that simplifying. */
export const pastTheSeam = (
  { at, outward }: Pick<EdgePoint, 'at' | 'outward'>,
  { maxEdgeErrorCells, cellSizeYards }: Pick<Rules, 'maxEdgeErrorCells' | 'cellSizeYards'>,
): Vec3 => add(at, scale(outward, (2 * maxEdgeErrorCells + 1) * cellSizeYards))

function flawAt(site: Site, point: EdgePoint): SeamFlaw['kind'] | undefined {
  const { surface, rules } = site
  const [x, y, z] = add(point.at, scale(point.outward, ACROSS_YARDS))
  const exits = exitsAt(point)
  if (exits.length === 0) {
    if (surface.covers(x, y, z, rules.stepYards)) return 'unjoined'
    return hasRoomAt(site, pastTheSeam(point, rules)) ? 'dead-end' : undefined
  }
  const isOtherFloor = (triangle: Triangle): boolean =>
    Math.abs((heightOn(triangle, x, z) ?? y) - y) > rules.stepYards
  return exits.some(({ to }) => surface.facet(to)?.triangles.some(isOtherFloor)) ? 'joins-floors' : undefined
}

/** Most dead ends face a wall or a drop, which spares baking the next tile again to ask its voxels. */
function hasRoomAt(site: Site, [x, y, z]: Vec3): boolean {
  const { baked, cellSizeYards } = site.rules
  const floor = site.floorNear(x, y, z)
  if (Number.isNaN(floor)) return false
  const [low, high] = [floor + kneeYardsOf(baked), floor + 0.9 * baked.heightYards]
  return !site.solids.contact(x, z, low, high, baked.radiusYards + cellSizeYards)
}
