import { undersidesOf, type Underside } from './down-facing.ts'
import { fallsOf, type Fall } from './falls.ts'
import { misfitsOf, type Misfit } from './fit.ts'
import { spacingYardsOf, waysOf } from './flood.ts'
import { malformedOf, type Malformed } from './malformed.ts'
import { grown } from './rect.ts'
import { seamFlawsOf, type SeamFlaw } from './seams.ts'
import type { Site } from './site.ts'
import { snagsOf } from './snags.ts'
import type { FacetPoint } from './surface.ts'

/** Where the floor may go on though the navmesh does not. */
export interface Opening {
  readonly from: FacetPoint
  /** Undefined if no navmesh was met within the patch. */
  readonly to?: FacetPoint | undefined
  readonly yards: number
}

/** What a quick look at one patch shows. Whether it matters is decided over the whole level. */
export interface Scan {
  readonly malformed: readonly Malformed[]
  readonly seamFlaws: readonly SeamFlaw[]
  readonly falls: readonly Fall[]
  readonly misfits: readonly Misfit[]
  readonly undersides: readonly Underside[]
  readonly snags: readonly FacetPoint[]
  readonly openings: readonly Opening[]
}

export function scan(site: Site): Scan {
  const { hasMap, checksMap } = site.rules
  const misfits = hasMap ? misfitsOf(site) : []
  return {
    malformed: malformedOf(site),
    seamFlaws: seamFlawsOf(site),
    falls: fallsOf(site),
    misfits,
    undersides: checksMap ? undersidesOf(site) : [],
    snags: hasMap ? snagsOf(site, misfits) : [],
    openings: hasMap && site.ownFacets.length > 0 ? openingsOf(site) : [],
  }
}

/** The shortest between each two polygons. */
function openingsOf(site: Site): Opening[] {
  const { rect, rules } = site
  const openings = new Map<string, Opening>()
  for (const { from, to, yards } of waysOf(
    site,
    grown(rect, rules.marginYards - 3 * spacingYardsOf(rules)),
  )) {
    const key = `${from.facet.id} ${to?.facet.id ?? 'none'}`
    if (yards >= (openings.get(key)?.yards ?? Infinity)) continue
    openings.set(key, {
      from: { facet: from.facet.id, at: from.at },
      to: to && { facet: to.facet.id, at: to.at },
      yards,
    })
  }
  return [...openings.values()]
}
