import { footprintOf } from '../../../runtime/navigation/index.ts'
import { groundDistance, type Vec3 } from '../../../space/index.ts'
import type { Site } from './site.ts'
import type { Facet, FacetId } from './surface.ts'

export interface Malformed {
  readonly facet: FacetId
  /** Completes a sentence about the polygon. */
  readonly flaw: string
}

/** A door or a blocked area cuts polygons anywhere, so a sound one may be very small. */
const NO_SIZE = { yards: 1e-5, squareYards: 1e-9 }
/** As a share of a cell, the dent that rounding may leave in a convex outline. */
const DENT = 0.1

/** Detour's queries can divide by zero, or never return, on a polygon that is not convex with some area. */
export const malformedOf = ({ surface, rules }: Site): Malformed[] =>
  surface.facets.flatMap((facet) => {
    const flaw = facet.isOwn && flawOf(facet, rules.cellSizeYards)
    return flaw ? { facet: facet.id, flaw } : []
  })

const isFinitePoint = (point: Vec3): boolean => Number.isFinite(point[0] + point[1] + point[2])

function flawOf({ corners, triangles }: Facet, cellYards: number): string | undefined {
  const dent = DENT * cellYards * cellYards
  const around = (corner: number) => corners[corner % corners.length]!
  if (!triangles.every((triangle) => triangle.every(isFinitePoint)))
    return 'has a vertex that is not a finite number'
  if (footprintOf(corners) < NO_SIZE.squareYards) return 'has no area, or is inside out'
  if (corners.some((corner, at) => groundDistance(corner, around(at + 1)) < NO_SIZE.yards))
    return 'has two corners in one place'
  if (corners.some((corner, at) => footprintOf([corner, around(at + 1), around(at + 2)]) < -dent))
    return 'is not convex'
  return undefined
}
