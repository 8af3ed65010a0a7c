import { counted } from '../../../problems/index.ts'
import { middleOf } from '../../../runtime/navigation/index.ts'
import { length } from '../../../space/index.ts'
import { areaVectorAt, centreOf, triangleAt } from '../../geometry/index.ts'
import { strayVertex } from '../../tiles/index.ts'
import type { Check, Observation } from '../check.ts'

export const degeneratePolygonCheck: Check = {
  of: 'navmesh',
  run: (survey, inquiry) =>
    inquiry
      .signs(({ malformed }) => malformed)
      .map(({ polygon, flaw }): Observation => {
        const at = middleOf(polygon)
        return {
          code: 'degenerate-polygon',
          severity: 'error',
          at: at.every(Number.isFinite) ? at : undefined,
          size: Number(inquiry.play.has(polygon)),
          message: `A polygon of ${inquiry.tileOf(polygon)} ${flaw}.`,
          remedy: survey.isOpened
            ? inquiry.rebakeOf(
                polygon,
                ', with a lower edge error, or block the place with an unwalkable area volume',
              )
            : 'Lower bake.maxEdgeErrorCells, or try another bake.partition.',
        }
      }),
}

export const mapFlawCheck: Check = {
  of: 'map',
  run({ geometry, project, isOpened }) {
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
    const stray = project.bake.bounds || isOpened ? undefined : strayVertex(geometry)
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
