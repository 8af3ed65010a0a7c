import type { Vec3 } from '../../../space/index.ts'
import { FLOOR_SIDE } from '../../geometry/index.ts'
import { Lattice, shared, type Rect } from './rect.ts'
import { COMPASS, type Site } from './site.ts'
import { SKIN_YARDS, type Crossing } from './solids.ts'
import type { FacetId } from './surface.ts'

/** Some of a surface that faces down and has open space over it: a floor that is upside down, or a ceiling. */
export interface Underside {
  readonly at: Vec3
  squareYards: number
  /** Of that, with no room under it to be the ceiling of. */
  roomlessSquareYards: number
  /** For each other square yard that is level with navmesh beside it, that navmesh. */
  readonly adjoins: FacetId[]
}

/** One point for each square yard. */
const LATTICE = new Lattice(1)
/** The side of the cube that one `Underside` stands for. */
export const UNDERSIDE_YARDS = 3
/** How far past the navmesh's margin a surface may lie and still adjoin it. */
const BESIDE_YARDS = 1.5

export function undersidesOf(site: Site): Underside[] {
  const { solids, rect, minUpward } = site
  const found = new Map<string, Underside>()
  for (let triangle = 0; triangle < solids.count; triangle++) {
    if (solids.upwards[triangle]! > -minUpward || solids.floorSides[triangle] !== FLOOR_SIDE.front) continue
    const part = shared(rect, solids.rectOf(triangle))
    if (isUnderOneFloor(site, triangle, part)) continue
    LATTICE.forEachIn(part, (x, z) => {
      const at: Vec3 = [x, solids.heightOn(triangle, x, z), z]
      const kind = Number.isNaN(at[1]) ? undefined : kindOf(site, at)
      if (!kind) return
      const key = at.map((yards) => Math.floor(yards / UNDERSIDE_YARDS)).join()
      const underside = found.get(key) ?? { at, squareYards: 0, roomlessSquareYards: 0, adjoins: [] }
      found.set(key, underside)
      underside.squareYards++
      if (kind === 'roomless') underside.roomlessSquareYards++
      else underside.adjoins.push(...navMeshBeside(site, at))
    })
  }
  return [...found.values()]
}

/** The bottom of a slab, with nothing but floor over it. That spares a plain its points. */
function isUnderOneFloor({ solids }: Site, triangle: number, part: Rect): boolean {
  const { minX, minZ, maxX, maxZ } = part
  const [bottom, top] = [solids.boxes[6 * triangle + 1]!, solids.boxes[6 * triangle + 4]!]
  const over = solids.within(part, bottom + SKIN_YARDS, Infinity)
  const covers = (floor: number): boolean =>
    [minX, maxX].every((x) => [minZ, maxZ].every((z) => solids.heightOn(floor, x, z) > top + SKIN_YARDS))
  return over.every((face) => solids.upwards[face]! > 0) && over.some(covers)
}

/** Gives nothing for the underside of a solid, or for ground that has navmesh already. */
function kindOf({ solids, surface, rules }: Site, [x, y, z]: Vec3): 'roomless' | 'over-a-room' | undefined {
  const { heightYards } = rules.baked
  const crossings = solids.plumb(x, z)
  const isFloor = ({ triangle }: Crossing): boolean => solids.upwards[triangle]! > 0
  // Counting the faces above, and not only the first, sees through solids that rest on one another or overlap.
  const above = crossings.filter(({ height }) => height > y + SKIN_YARDS)
  if (2 * above.filter(isFloor).length > above.length) return undefined
  if (above[0] && above[0].height - y < heightYards) return undefined
  if (crossings.some((crossing) => Math.abs(crossing.height - y) <= SKIN_YARDS && isFloor(crossing)))
    return undefined
  if (surface.covers(x, y, z, rules.stepYards)) return undefined

  const isRoom = (crossing: Crossing, index: number): boolean =>
    crossing.height < y &&
    isFloor(crossing) &&
    (crossings[index + 1]?.height ?? y) - crossing.height >= heightYards
  return crossings.some(isRoom) ? 'over-a-room' : 'roomless'
}

function navMeshBeside({ surface, rules }: Site, [x, y, z]: Vec3): FacetId[] {
  const { radiusYards, climbYards } = rules.baked
  const yards = radiusYards + 2 * rules.cellSizeYards + BESIDE_YARDS
  for (const way of COMPASS) {
    const beside = surface.under(x + way[0] * yards, z + way[2] * yards, y - climbYards, y + climbYards)
    if (beside) return [beside.facet.id]
  }
  return []
}
