// The cheap filter before the body walk: the places on the navmesh that a player's capsule does not plainly pass.
import { STEEPEST_DEGREES } from '../../../runtime/collision/index.ts'
import { cos, radians, sin, type Vec3 } from '../../../space/index.ts'
import type { Misfit } from './fit.ts'
import { grown, Lattice, rectRound, shared } from './rect.ts'
import { kneeYardsOf, type Site } from './site.ts'
import type { Facet, FacetPoint } from './surface.ts'

const LATTICE = new Lattice(0.3)
/** Floors are compared this many points apart, so that a kerb's face is no slope. */
const RISE_POINTS = 2
const BODY_UPWARD = cos(radians(STEEPEST_DEGREES))
const STEEPEST_RISE_YARDS =
  (RISE_POINTS * LATTICE.spacingYards * sin(radians(STEEPEST_DEGREES))) / BODY_UPWARD
/** The capsule keeps a little way off every surface. */
const CLEARANCE_YARDS = 0.04
/** Something this near to a point of the navmesh is across the way, and not beside it. */
const HEAD_ON_YARDS = 0.1
/** Two things push from opposite sides if their directions agree less than this. */
const OPPOSED = -0.3
/** One snag is kept for each cube of this side. */
const SNAG_YARDS = 1.5

interface Stance extends FacetPoint {
  readonly column: number
  readonly row: number
  readonly floor: number
}

export function snagsOf(site: Site, misfits: readonly Misfit[]): FacetPoint[] {
  const stances = stancesOf(site)
  const { stepYards, body } = site.rules
  const mostRise = Math.min(STEEPEST_RISE_YARDS, kneeYardsOf(body))
  const isSnag = ({ column, row, at, floor }: Stance): boolean => {
    let highest = floor
    for (const [across, along] of SIDES) {
      for (const other of stances.get(LATTICE.key(column + across, row + along)) ?? []) {
        if (Math.abs(other.at[1] - at[1]) > 2 * stepYards) continue
        if (Math.abs(other.floor - floor) > mostRise) return true
        highest = Math.max(highest, other.floor)
      }
    }
    // To take a step, the body must first rise by it.
    return isPinched(
      site,
      at[0],
      at[2],
      floor + kneeYardsOf(body),
      highest + body.heightYards - CLEARANCE_YARDS,
    )
  }

  const snags = new Map<string, FacetPoint>()
  const note = ({ facet, at }: FacetPoint): void => {
    const key = at.map((yards) => Math.floor(yards / SNAG_YARDS)).join()
    if (!snags.has(key)) snags.set(key, { facet, at })
  }
  for (const column of stances.values()) for (const stance of column) if (isSnag(stance)) note(stance)
  // A navmesh that only lies too high or too low does not hinder a body, which goes by the map.
  for (const misfit of misfits) if (misfit.kind !== 'buried') note(misfit)
  return [...snags.values()]
}

const SIDES = [
  [RISE_POINTS, 0],
  [-RISE_POINTS, 0],
  [0, RISE_POINTS],
  [0, -RISE_POINTS],
] as const

/** The points of the navmesh that are within a body's reach of anything but plain floor, by their place in the lattice. */
function stancesOf(site: Site): Map<number, Stance[]> {
  const { solids, surface, rules } = site
  const stances = new Map<number, Stance[]>()
  const reachYards = rules.body.radiusYards + LATTICE.spacingYards
  for (const [facet, faces] of roughFacesNear(site, reachYards)) {
    const rect = rectRound(facet.corners)
    const tried = new Set<number>()
    const visit = (x: number, z: number, column: number, row: number): void => {
      const key = LATTICE.key(column, row)
      if (tried.size === tried.add(key).size) return
      const spot = surface.on(facet, x, z)
      const floor = Number.isNaN(spot) ? NaN : site.floorNear(x, spot, z)
      if (Number.isNaN(floor)) return
      const stance: Stance = { facet: facet.id, at: [x, spot, z], column, row, floor }
      if (!stances.get(key)?.push(stance)) stances.set(key, [stance])
    }
    for (const face of faces) LATTICE.forEachIn(shared(grown(solids.rectOf(face), reachYards), rect), visit)
  }
  return stances
}

/** For each of the site's own polygons, in order, those that a body on it may touch. */
function roughFacesNear(site: Site, reachYards: number): Map<Facet, number[]> {
  const { solids, surface, rules } = site
  const near = new Map(site.ownFacets.map((facet): [Facet, number[]] => [facet, []]))
  for (let face = 0; face < solids.count; face++) {
    if (!isRough(site, face)) continue
    const [bottom, top] = [solids.boxes[6 * face + 1]!, solids.boxes[6 * face + 4]!]
    // The bottom of a slab is no ceiling to a body on its top.
    const high = solids.upwards[face]! <= -BODY_UPWARD ? top : top + rules.stepYards
    const low = bottom - rules.body.heightYards - rules.stepYards
    for (const facet of surface.facetsWithin(grown(solids.rectOf(face), reachYards), low, high))
      near.get(facet)?.push(face)
  }
  return near
}

/** A wall, a ceiling or a steep slope, or a sheet of floor just over a navmesh that was baked without it. */
function isRough({ solids, surface, rules, data }: Site, face: number): boolean {
  if (solids.upwards[face]! < BODY_UPWARD) return true
  if (!data.navmesh.isOpened) return false
  const { corners } = solids
  const at = 9 * face
  const x = (corners[at]! + corners[at + 3]! + corners[at + 6]!) / 3
  const y = (corners[at + 1]! + corners[at + 4]! + corners[at + 7]!) / 3
  const z = (corners[at + 2]! + corners[at + 5]! + corners[at + 8]!) / 3
  return surface.under(x, z, y - rules.body.heightYards, y - rules.body.climbYards) !== undefined
}

/** Whether a body may be set down at a point of the navmesh, and stand there. */
export function isStandingRoom(site: Site, [x, y, z]: Vec3): boolean {
  const { solids, rules } = site
  const face = solids.highest(x, z, y - rules.stepYards, y + rules.stepYards)
  if (face === undefined || Math.abs(solids.upwards[face]!) < BODY_UPWARD) return false
  const floor = solids.heightOn(face, x, z)
  const { radiusYards, heightYards } = rules.body
  // It is set down at the navmesh's height, and one that starts inside a step says nothing of the way through.
  const isClear = !solids.contact(x, z, y + radiusYards, floor + heightYards - CLEARANCE_YARDS, radiusYards)
  return isClear && floor <= y + radiusYards / 2
}

/** A body that only scrapes a wall slides along it. One that cannot be pushed clear may jam. */
function isPinched({ solids, rules }: Site, x: number, z: number, low: number, high: number): boolean {
  const radiusYards = rules.body.radiusYards + CLEARANCE_YARDS
  let [lastX, lastZ] = [0, 0]
  for (let pushes = 0; pushes < 4; pushes++) {
    const contact = solids.contact(x, z, low, high, radiusYards)
    if (!contact) return false
    const [awayX, awayZ] = [(x - contact.at[0]) / contact.yards, (z - contact.at[2]) / contact.yards]
    if (contact.yards < HEAD_ON_YARDS || awayX * lastX + awayZ * lastZ < OPPOSED) return true
    x += awayX * (radiusYards - contact.yards + 0.01)
    z += awayZ * (radiusYards - contact.yards + 0.01)
    ;[lastX, lastZ] = [awayX, awayZ]
  }
  return true
}
