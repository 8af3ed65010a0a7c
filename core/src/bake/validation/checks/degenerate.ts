import { counted } from '../../../problems/index.ts'
import { footprintOf, middleOf, type Polygon } from '../../../runtime/navigation/index.ts'
import { groundDistance, length, type Vec3 } from '../../../space/index.ts'
import { areaVectorAt, centreOf, triangleAt } from '../../geometry/index.ts'
import { strayVertex } from '../../tiles/index.ts'
import { trianglesOf, type Check, type Observation } from '../survey.ts'

/** As a share of a cell. Corners lie on the lattice of cells, so a true polygon has at least half of one. */
const NO_AREA = 0.1

/** Detour's queries can divide by zero, or never return, on a polygon that is not convex with some area. */
export const degeneratePolygonCheck: Check = {
  of: 'navmesh',
  run({ navmesh, project: { bake } }) {
    return navmesh.graph.polygons.flatMap((polygon): Observation | [] => {
      const flaw = polygon.isLink ? undefined : flawOf(polygon, bake.cellSizeYards)
      if (!flaw) return []
      const [at, { x, z }] = [middleOf(polygon), polygon.tile]
      return {
        code: 'degenerate-polygon',
        severity: 'error',
        at: at.every(Number.isFinite) ? at : undefined,
        message: `A polygon of tile (${x}, ${z}) ${flaw}.`,
        remedy: 'Lower bake.maxEdgeErrorCells, or try another bake.partition.',
      }
    })
  },
}

const isFinitePoint = (point: Vec3): boolean => Number.isFinite(point[0] + point[1] + point[2])

function flawOf(polygon: Polygon, cellYards: number): string | undefined {
  const { corners } = polygon
  const least = NO_AREA * cellYards * cellYards
  const around = (corner: number) => corners[corner % corners.length]!
  if (!trianglesOf(polygon).every((triangle) => triangle.every(isFinitePoint)))
    return 'has a vertex that is not a finite number'
  if (footprintOf(corners) < least) return 'has no area, or is inside out'
  if (corners.some((corner, at) => groundDistance(corner, around(at + 1)) < NO_AREA * cellYards))
    return 'has two corners in one place'
  if (corners.some((corner, at) => footprintOf([corner, around(at + 1), around(at + 2)]) < -least))
    return 'is not convex'
  return undefined
}

export const mapFlawCheck: Check = {
  of: 'map',
  run({ geometry, project }) {
    const found: Observation[] = []
    const flat: number[] = []
    for (let triangle = 0; triangle < geometry.floorSides.length; triangle++)
      if (length(areaVectorAt(geometry, triangle)) === 0) flat.push(triangle)
    if (flat.length > 0) {
      found.push({
        code: 'degenerate-triangles',
        severity: 'note',
        at: centreOf(triangleAt(geometry, flat[0]!)),
        message: `The map has ${counted(flat.length, 'triangle')} without area. They are never floor, and can still block it.`,
        remedy: 'Clean the mesh in its editor, or leave them if the navmesh is right.',
      })
    }
    const stray = project.bake.bounds ? undefined : strayVertex(geometry)
    if (stray) {
      const message =
        'A vertex lies far from the rest of the map, which makes the bake larger than it need be.'
      found.push({
        code: 'stray-vertex',
        severity: 'warning',
        at: stray,
        message,
        remedy: 'Remove it, or set bake.bounds round the part that is played.',
      })
    }
    return found
  },
}
