import { figure } from '../../../problems/index.ts'
import { mapOf } from '../../geometry/index.ts'
import type { Check, Observation } from '../check.ts'
import { clustersOf } from '../clusters.ts'
import type { Fix } from '../finding.ts'
import { UNDERSIDE_YARDS } from '../patch/down-facing.ts'

/** A face that looks down is a floor if there is no room under it, or if it adjoins ground in play. Else it is a ceiling. */
export const downFacingCheck: Check = {
  of: 'map',
  run(survey, { scans, patches }) {
    const { geometry, project, agent, reachable } = survey
    const undersides = scans.flatMap(({ patch, scan }) =>
      scan.undersides.map(({ at, squareYards, roomlessSquareYards, adjoins }) => ({
        at,
        size: squareYards,
        roomless: roomlessSquareYards,
        adjoining: adjoins.filter((facet) => reachable.has(patches.polygonOf(patch, facet)!)).length,
      })),
    )
    const leastSide = (project.bake.minRegionCells * project.bake.cellSizeYards) / 2 + 2 * agent.radiusYards
    return clustersOf(undersides, UNDERSIDE_YARDS).flatMap(
      ({ worst, members, radiusYards }): Observation | [] => {
        const sumOf = (key: 'size' | 'roomless' | 'adjoining'): number =>
          members.reduce((sum, member) => sum + member[key], 0)
        const size = sumOf('size')
        // Only the rim of a floor can adjoin anything, and a rim grows as the root of the area.
        const isFloor = sumOf('roomless') >= size / 2 || sumOf('adjoining') >= Math.sqrt(size) / 2
        if (!isFloor || size < leastSide * leastSide) return []
        const map = mapOf(geometry, survey.triangleAt(worst.at) ?? 0)
        return {
          code: 'floor-faces-down',
          severity: 'warning',
          at: worst.at,
          size,
          radiusYards: radiusYards + UNDERSIDE_YARDS,
          message: `${figure(size, 0)} yd² of what looks like floor faces down, so it has no navmesh.`,
          remedy: `Turn its normals over in the map (a negative scale often does this)${survey.isOpened ? ', and bake the navmesh again where it came from' : ', or treat both sides of the map as floor'}.`,
          fix: survey.isOpened || map < 0 ? undefined : bothSides(map),
        }
      },
    )
  },
}

const bothSides = (map: number): Fix => ({
  title: 'Treat both sides of the map as floor',
  edits: [{ path: ['maps', map, 'facing'], value: 'both' }],
})
