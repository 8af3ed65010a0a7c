import { add, scale, type Vec3 } from '../../../space/index.ts'
import { stripYardsOf } from './flood.ts'
import { grown } from './rect.ts'
import { kneeYardsOf, type Site } from './site.ts'
import { rimOf, Surface, type EdgePoint, type Facet, type FacetId } from './surface.ts'

/** A body that is run, pushed or feared over this edge lands on navmesh below. */
export interface Fall {
  readonly from: FacetId
  readonly to: FacetId
  /** On the edge. */
  readonly at: Vec3
  readonly dropYards: number
  /** The end of a slide past the edge of the patch's map, which may turn out to be under the slope. */
  readonly unseen?: Vec3 | undefined
}

const SPACING_YARDS = 1.5
const STEP_YARDS = 0.4
/** The most run for each yard of drop that is taken for a cliff, where there is no map to show a wall. */
const CLIFF_RUN = 0.4
/** A slope that is too steep to stand on is followed this far. A patch has the tiles that lie as near as that. */
const LONGEST_SLIDE_YARDS = 15

/** One for each pair of pieces of the patch's navmesh: the shortest. */
export function fallsOf(site: Site): Fall[] {
  let pieces: Map<FacetId, FacetId> | undefined
  const pieceOf = (id: FacetId): FacetId => (pieces ??= piecesOf(site.surface)).get(id) ?? id
  let wide: Surface | undefined
  const farSurface = (): Surface =>
    (wide ??= new Surface(site.data.navmesh, grown(site.rect, LONGEST_SLIDE_YARDS)))

  const falls = new Map<string, Fall>()
  for (const facet of site.ownFacets) {
    for (const point of rimOf(facet, SPACING_YARDS)) {
      const landing = site.rules.hasMap
        ? landingFrom(site, point, farSurface)
        : guessedLanding(site, point, farSurface())
      if (!landing || pieceOf(landing.facet.id) === pieceOf(facet.id)) continue
      const key = `${pieceOf(facet.id)} ${pieceOf(landing.facet.id)} ${landing.unseen ? 'slide' : 'fall'}`
      const dropYards = point.at[1] - landing.height
      if (dropYards < (falls.get(key)?.dropYards ?? Infinity))
        falls.set(key, {
          from: facet.id,
          to: landing.facet.id,
          at: point.at,
          dropYards,
          unseen: landing.unseen,
        })
    }
  }
  return [...falls.values()]
}

type Landing = { readonly facet: Facet; readonly height: number; readonly unseen?: Vec3 } | undefined

/** Walks straight out over the map until a wall stops it, or it is over lower navmesh. */
function landingFrom(site: Site, point: EdgePoint, farSurface: () => Surface): Landing {
  const { solids, surface, rules } = site
  const { climbYards, heightYards } = rules.baked
  const radiusYards = Math.max(rules.body.radiusYards / 2, STEP_YARDS / 2 + 0.01)
  const kneeYards = kneeYardsOf(rules.baked)
  const start = site.floorNear(...point.at)
  let [feet, ground, isSliding, yards] = [start, start, false, STEP_YARDS]
  for (; yards + radiusYards <= rules.marginYards && !Number.isNaN(start); yards += STEP_YARDS) {
    const x = point.at[0] + point.outward[0] * yards
    const z = point.at[2] + point.outward[2] * yards
    if (solids.contact(x, z, feet + kneeYards, feet + 0.9 * heightYards, radiusYards)) return undefined
    const face = solids.highest(x, z, -Infinity, feet + kneeYards)
    if (face === undefined) continue
    const height = solids.heightOn(face, x, z)
    const landing = surface.under(x, z, height - rules.stepYards, height + rules.stepYards)
    if (landing) return start - height > climbYards ? landing : undefined
    const isSteep = Math.abs(solids.upwards[face]!) < site.minUpward
    if (isSteep && height > start + climbYards) return undefined
    isSliding = isSteep && height < ground
    ground = height
    // In the air it keeps its height, so that it cannot pass under what would stop it.
    if (feet - height <= climbYards) feet = height
  }
  if (!isSliding || start - ground <= climbYards) return undefined
  const end = firstBelow(farSurface(), point, yards, ground)
  if (!end) return undefined
  const [x, , z] = add(point.at, scale(point.outward, end.yards))
  return { ...end.landing, unseen: [x, end.landing.height, z] }
}

/** With no map there are no walls to be seen, so only a long drop to navmesh close under the edge counts. */
function guessedLanding({ rules }: Site, point: EdgePoint, surface: Surface): Landing {
  const first = firstBelow(surface, point, STEP_YARDS, point.at[1] + rules.baked.heightYards)
  const dropYards = first ? point.at[1] - first.landing.height : 0
  const isSheer =
    first &&
    dropYards > rules.baked.heightYards &&
    first.yards <= stripYardsOf(rules) + 2 * STEP_YARDS + CLIFF_RUN * dropYards
  return isSheer ? first.landing : undefined
}

function firstBelow(surface: Surface, { at, outward }: EdgePoint, fromYards: number, height: number) {
  for (let yards = fromYards; yards <= LONGEST_SLIDE_YARDS; yards += 2 * STEP_YARDS) {
    const landing = surface.under(at[0] + outward[0] * yards, at[2] + outward[2] * yards, -Infinity, height)
    if (landing) return { landing, yards }
  }
  return undefined
}

/** For each polygon, the first of those that it hangs together with. */
function piecesOf(surface: Surface): Map<FacetId, FacetId> {
  const pieces = new Map<FacetId, FacetId>()
  for (const first of surface.facets) {
    const open: (Facet | undefined)[] = [first]
    for (const facet of open) {
      if (!facet || pieces.has(facet.id)) continue
      pieces.set(facet.id, first.id)
      for (const { exits } of facet.edges) for (const { to } of exits) open.push(surface.facet(to))
    }
  }
  return pieces
}
