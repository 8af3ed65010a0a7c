import { areaVector, FLOOR_SIDE, mapOf, triangleAt } from '../../geometry/index.ts'
import { figure } from '../../problems/index.ts'
import { cos, length, radians, raised, type Vec3 } from '../../space/index.ts'
import { clustersOf } from '../clusters.ts'
import type { Fix } from '../finding.ts'
import { pointsOver } from '../sampling.ts'
import { SKIN_YARDS, type Check, type Observation, type Survey } from '../survey.ts'

const SPACING_YARDS = 1.5
const MOST_CUTS = 40

/** Why a face that looks down is taken for a floor, or that it may as well be a ceiling. */
type Evidence = 'floor' | 'unsure'

export const downFacingCheck: Check = {
  of: 'map',
  run(survey) {
    const { geometry, project, agent } = survey
    const minUpward = cos(radians(agent.slopeDegrees))
    const samples: { at: Vec3; size: number; triangle: number; evidence: Evidence }[] = []
    let widestSpacing = SPACING_YARDS

    geometry.floorSides.forEach((side, triangle) => {
      const corners = triangleAt(geometry, triangle)
      const vector = areaVector(corners)
      if (side !== FLOOR_SIDE.front || vector[1] >= -minUpward * length(vector)) return
      const points = pointsOver(corners, SPACING_YARDS, MOST_CUTS)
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
      const size = members.reduce((sum, member) => sum + member.size, 0)
      const asFloor = members.reduce(
        (sum, member) => sum + (member.evidence === 'floor' ? member.size : 0),
        0,
      )
      if (size < leastSide * leastSide || asFloor < Math.min(size / 4, Math.sqrt(size))) return []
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
  const { collision, geometry, navmesh, agent, stepYards } = survey
  const sky = geometry.bounds.max[1] + 1 - point[1]
  const above = collision.firstTriangle(raised(point, -SKIN_YARDS), raised(point, sky))
  const over = collision.firstTriangle(raised(point, SKIN_YARDS), raised(point, sky))
  const facesUp = (triangle: number): boolean =>
    geometry.floorSides[triangle] === FLOOR_SIDE.both || areaVector(triangleAt(geometry, triangle))[1] > 0
  if (above && facesUp(above.triangle)) return undefined
  if (over && (facesUp(over.triangle) || over.share * sky < agent.heightYards)) return undefined
  if (navmesh.nearest(point, { sideYards: SKIN_YARDS, upDownYards: stepYards })) return undefined

  // A ceiling has a room under it. A floor has none, or carries on from ground that can be walked.
  const under = survey.floorNear(raised(point, -SKIN_YARDS), 0, point[1] - geometry.bounds.min[1] + 1)
  if (!under || point[1] - under[1] < agent.heightYards) return 'floor'
  return navmesh.nearest(point, {
    sideYards: survey.standingReach.sideYards + SPACING_YARDS,
    upDownYards: agent.climbYards,
  })
    ? 'floor'
    : 'unsure'
}
