import { figure } from '../../../problems/index.ts'
import { cos, length, radians, type Vec3 } from '../../../space/index.ts'
import { areaVectorAt, FLOOR_SIDE, mapOf, triangleAt } from '../../geometry/index.ts'
import { clustersOf } from '../clusters.ts'
import type { Fix } from '../finding.ts'
import { pointsOver } from '../sampling.ts'
import { SKIN_YARDS, type Check, type Observation, type Survey } from '../survey.ts'
import type { Crossing } from '../triangle-index.ts'

const SPACING_YARDS = 1.5
const MOST_CUTS = 40

/** A face that looks down is a floor if there is no room under it, or if it adjoins ground in play. Else it is a ceiling. */
type Evidence = 'no-room-under' | 'adjoins' | 'ceiling'

export const downFacingCheck: Check = {
  of: 'map',
  run(survey) {
    const { geometry, project, agent } = survey
    const minUpward = cos(radians(agent.slopeDegrees))
    const samples: { at: Vec3; size: number; triangle: number; evidence: Evidence }[] = []
    let widestSpacing = SPACING_YARDS

    geometry.floorSides.forEach((side, triangle) => {
      const vector = areaVectorAt(geometry, triangle)
      const looksDown = vector[1] < -minUpward * length(vector)
      if (!looksDown || side !== FLOOR_SIDE.front || mapOf(geometry, triangle) < 0) return
      const points = pointsOver(triangleAt(geometry, triangle), SPACING_YARDS, MOST_CUTS)
      const size = -vector[1] / points.length
      for (const at of points) {
        const evidence = evidenceAt(survey, at)
        if (!evidence) continue
        samples.push({ at, size, triangle, evidence })
        widestSpacing = Math.max(widestSpacing, 2 * Math.sqrt(size))
      }
    })

    const leastSide = (project.bake.minRegionCells * project.bake.cellSizeYards) / 2 + 2 * agent.radiusYards
    return clustersOf(samples, widestSpacing).flatMap(({ worst, members, radiusYards }): Observation | [] => {
      const areaWith = (...kinds: Evidence[]): number =>
        members.reduce((sum, member) => sum + (kinds.includes(member.evidence) ? member.size : 0), 0)
      const size = areaWith('no-room-under', 'adjoins', 'ceiling')
      // Only the rim of a floor can adjoin anything, and a rim grows as the root of the area.
      const isFloor = areaWith('no-room-under') >= size / 2 || areaWith('adjoins') >= Math.sqrt(size) / 2
      if (!isFloor || size < leastSide * leastSide) return []
      return {
        code: 'floor-faces-down',
        severity: 'warning',
        at: worst.at,
        size,
        radiusYards,
        message: `${figure(size, 0)} yd² of what looks like floor faces down, so it has no navmesh.`,
        remedy:
          'Turn its normals over in the map (a negative scale often does this), or treat both sides of the map as floor.',
        fix: bothSides(mapOf(geometry, worst.triangle)),
      }
    })
  },
}

const bothSides = (map: number): Fix => ({
  title: 'Treat both sides of the map as floor',
  edits: [{ path: ['maps', map, 'facing'], value: 'both' }],
})

/** Gives nothing for the underside of a solid, or for ground that has navmesh already. */
function evidenceAt(survey: Survey, point: Vec3): Evidence | undefined {
  const { geometry, navmesh, agent, stepYards } = survey
  const crossings = survey.plumb(point)
  const isFloor = ({ triangle }: Crossing): boolean =>
    geometry.floorSides[triangle] === FLOOR_SIDE.both || survey.facesUp(triangle)
  // Counting the faces above, and not only the first, sees through solids that rest on one another or overlap.
  const above = crossings.filter(({ height }) => height > point[1] + SKIN_YARDS)
  if (2 * above.filter(isFloor).length > above.length) return undefined
  if (above[0] && above[0].height - point[1] < agent.heightYards) return undefined
  if (crossings.some((crossing) => Math.abs(crossing.height - point[1]) <= SKIN_YARDS && isFloor(crossing)))
    return undefined
  if (navmesh.nearest(point, { sideYards: SKIN_YARDS, upDownYards: stepYards })) return undefined

  const isRoom = (crossing: Crossing, index: number): boolean =>
    crossing.height < point[1] &&
    isFloor(crossing) &&
    (crossings[index + 1]?.height ?? point[1]) - crossing.height >= agent.heightYards
  if (!crossings.some(isRoom)) return 'no-room-under'
  const beside = navmesh.nearest(point, {
    sideYards: survey.standingReach.sideYards + SPACING_YARDS,
    upDownYards: agent.climbYards,
  })
  return beside && survey.reachable.has(navmesh.graph.polygonOf(beside.polygon)!) ? 'adjoins' : 'ceiling'
}
