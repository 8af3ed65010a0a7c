import { undersidesOf, type Underside } from './down-facing.ts'
import { fallsOf, type Fall } from './falls.ts'
import { misfitsOf, type Misfit } from './fit.ts'
import { spacingYardsOf, stripYardsOf, waysOf } from './flood.ts'
import { DETOUR_YARDS } from './gaps.ts'
import { malformedOf, type Malformed } from './malformed.ts'
import { grown } from './rect.ts'
import { seamFlawsOf, type SeamFlaw } from './seams.ts'
import type { Site } from './site.ts'
import { snagsOf } from './snags.ts'
import { hasWalk, type FacetPoint } from './surface.ts'

/** Where the floor may go on though the navmesh does not. */
interface Opening {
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
  const hasRim = site.ownFacets.some(({ edges }) => edges.some(({ isWhollyJoined }) => !isWhollyJoined))
  return {
    malformed: malformedOf(site),
    seamFlaws: seamFlawsOf(site),
    falls: hasRim ? fallsOf(site) : [],
    misfits,
    undersides: checksMap ? undersidesOf(site) : [],
    snags: hasMap ? snagsOf(site, misfits) : [],
    openings: hasMap && hasRim ? openingsOf(site) : [],
  }
}

/** The shortest between each two polygons, unless the navmesh plainly has a way round. */
function openingsOf(site: Site): Opening[] {
  const { rect, rules, surface } = site
  const shortest = new Map<string, Opening>()
  for (const { from, to, yards } of waysOf(site, grown(rect, stripYardsOf(rules) + spacingYardsOf(rules)))) {
    const key = `${from.facet.id} ${to?.facet.id ?? 'none'}`
    if (yards >= (shortest.get(key)?.yards ?? Infinity)) continue
    shortest.set(key, {
      from: { facet: from.facet.id, at: from.at },
      to: to && { facet: to.facet.id, at: to.at },
      yards,
    })
  }
  return [...shortest.values()].filter(
    ({ from, to, yards }) => !to || !hasWalk(surface, from, to, yards + DETOUR_YARDS.walked),
  )
}
