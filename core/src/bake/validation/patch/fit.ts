// How well the navmesh fits the map's own triangles.
import { groundDistance, lerp, type Vec3 } from '../../../space/index.ts'
import type { Triangle } from '../../geometry/index.ts'
import { rectRound } from './rect.ts'
import { COMPASS, type Rules, type Site } from './site.ts'
import type { Facet, FacetId } from './surface.ts'

export interface Misfit {
  readonly kind: 'cut' | 'buried' | 'floating'
  readonly facet: FacetId
  readonly at: Vec3
  /** From the floor. Undefined for a cut, or where there is no floor. */
  readonly yards?: number
}

/** Heights are compared the more closely the nearer they are to a misfit: as if they could part by this much a yard. */
const PARTING = 0.35
const SPACING_YARDS = { least: 0.3, most: 2.5 }
/** One misfit of each kind is kept for each cube of this side. */
export const MISFIT_YARDS = 1

/** Whatever the agent steps over lies below this, and every ceiling that it fits under lies above. */
export const liftYardsOf = (rules: Pick<Rules, 'stepYards' | 'cellHeightYards' | 'baked'>): number =>
  Math.min(rules.stepYards + rules.cellHeightYards, rules.baked.heightYards * 0.75)

export function misfitsOf(site: Site): Misfit[] {
  const worst = new Map<string, Misfit>()
  const note = (misfit: Misfit): void => {
    const key = `${misfit.kind} ${misfit.at.map((yards) => Math.floor(yards / MISFIT_YARDS)).join()}`
    const known = worst.get(key)
    if (!known || (misfit.yards ?? Infinity) > (known.yards ?? Infinity)) worst.set(key, misfit)
  }
  for (const facet of site.ownFacets) {
    for (const triangle of facet.triangles) {
      for (const at of placesCut(site, triangle)) note({ kind: 'cut', facet: facet.id, at })
      compareHeights(site, facet, triangle, note)
    }
  }
  return [...worst.values()]
}

/** A point of the navmesh, and the face of the map under it. */
interface Probe {
  readonly at: Vec3
  readonly face: number | undefined
  readonly offYards: number
}

/** Halves a triangle again and again, for as long as the ground between its corners may stray from it. */
function compareHeights(site: Site, facet: Facet, corners: Triangle, note: (misfit: Misfit) => void): void {
  const { solids, rules } = site
  function probe(at: Vec3): Probe {
    const face = solids.highest(at[0], at[2], at[1] - rules.stepYards, at[1] + rules.stepYards)
    if (face !== undefined)
      return { at, face, offYards: Math.abs(solids.heightOn(face, at[0], at[2]) - at[1]) }
    if (!hasFloorBeside(site, at)) note(gapToFloor(site, facet, at))
    return { at, face, offYards: Infinity }
  }
  function split(a: Probe, b: Probe, c: Probe): void {
    // If one of the map's faces is under all three corners, it is under the whole. That spares a plain its probes.
    if (a.face !== undefined && a.face === b.face && a.face === c.face) return
    const ab = groundDistance(a.at, b.at)
    const bc = groundDistance(b.at, c.at)
    const ca = groundDistance(c.at, a.at)
    const safeYards = (rules.stepYards - Math.max(a.offYards, b.offYards, c.offYards)) / PARTING
    // Where all three are off the floor the fault is known, and only its extent is wanted.
    const isLost = a.face === undefined && b.face === undefined && c.face === undefined
    const spacingYards = isLost
      ? MISFIT_YARDS
      : Math.max(SPACING_YARDS.least, Math.min(SPACING_YARDS.most, safeYards))
    if (!(Math.max(ab, bc, ca) > spacingYards)) return
    if (bc > ab && bc >= ca) halve(b, c, a)
    else if (ca > ab) halve(c, a, b)
    else halve(a, b, c)
  }
  function halve(a: Probe, b: Probe, c: Probe): void {
    const middle = probe(lerp(a.at, b.at, 0.5))
    split(c, a, middle)
    split(b, c, middle)
  }
  split(probe(corners[0]), probe(corners[1]), probe(corners[2]))
}

/** A foot spans a crack or a grating, so a floor within a cell of the point will do. */
function hasFloorBeside(site: Site, [x, y, z]: Vec3): boolean {
  return [0.5, 1, Math.SQRT2].some((cells) => {
    const yards = cells * site.rules.cellSizeYards
    return COMPASS.some((way) => !Number.isNaN(site.floorNear(x + way[0] * yards, y, z + way[2] * yards)))
  })
}

/** From inside the ground, the next face up is the back of a floor. */
function gapToFloor({ solids }: Site, { id: facet }: Facet, at: Vec3): Misfit {
  const crossings = solids.plumb(at[0], at[2])
  const over = crossings.find(({ height }) => height > at[1])
  if (over && solids.upwards[over.triangle]! > 0)
    return { kind: 'buried', facet, at, yards: over.height - at[1] }
  const under = crossings.findLast(({ height }) => height <= at[1])
  return { kind: 'floating', facet, at, yards: under && at[1] - under.height }
}

/** Where the map passes through a triangle of the navmesh that has been lifted clear of every step. */
function placesCut({ solids, rules }: Site, triangle: Triangle): Vec3[] {
  const lift = liftYardsOf(rules)
  const [a, b, c] = triangle
  const whole = (b[0] - a[0]) * (c[2] - a[2]) - (c[0] - a[0]) * (b[2] - a[2])
  /** A point as the shares of the three corners in it, which are all positive inside. */
  const sharesOf = ([x, , z]: Vec3): Vec3 => {
    const towardB = ((x - a[0]) * (c[2] - a[2]) - (c[0] - a[0]) * (z - a[2])) / whole
    const towardC = ((b[0] - a[0]) * (z - a[2]) - (x - a[0]) * (b[2] - a[2])) / whole
    return [1 - towardB - towardC, towardB, towardC]
  }
  const risePerX = ((b[1] - a[1]) * (c[2] - a[2]) - (c[1] - a[1]) * (b[2] - a[2])) / whole
  const risePerZ = ((c[1] - a[1]) * (b[0] - a[0]) - (b[1] - a[1]) * (c[0] - a[0])) / whole
  const { corners } = solids
  const over = (at: number): number =>
    corners[at + 1]! - lift - a[1] - risePerX * (corners[at]! - a[0]) - risePerZ * (corners[at + 2]! - a[2])

  const places: Vec3[] = []
  const [low, high] = [Math.min(a[1], b[1], c[1]) + lift, Math.max(a[1], b[1], c[1]) + lift]
  const { minX, minZ, maxX, maxZ } = rectRound(triangle)
  for (let found = solids.search(minX, low, minZ, maxX, high, maxZ); found-- > 0;) {
    const face = solids.found[found]!
    const isOver = over(9 * face) > 0
    if (over(9 * face + 3) > 0 === isOver && over(9 * face + 6) > 0 === isOver) continue
    const [from, to] = solids.triangle(face).flatMap((corner, slot, all) => {
      const next = (slot + 1) % 3
      const [here, there] = [over(9 * face + 3 * slot), over(9 * face + 3 * next)]
      return here > 0 === there > 0 ? [] : [lerp(corner, all[next]!, here / (here - there))]
    }) as [Vec3, Vec3]

    let [enters, leaves] = [0, 1]
    const ends = sharesOf(to)
    sharesOf(from).forEach((start, corner) => {
      const share = start / (start - ends[corner]!)
      if (start < 0) enters = Math.max(enters, ends[corner]! < 0 ? Infinity : share)
      else if (ends[corner]! < 0) leaves = Math.min(leaves, share)
    })
    if (!(enters < leaves)) continue
    const count = Math.ceil(((leaves - enters) * groundDistance(from, to)) / MISFIT_YARDS)
    for (let step = 0; step < count; step++) {
      const [x, y, z] = lerp(from, to, enters + ((step + 0.5) / count) * (leaves - enters))
      places.push([x, y - lift, z])
    }
  }
  return places
}
