// Judges the navmesh against the map's own triangles. Recast's voxels would only agree with themselves.
import { figure } from '../../../problems/index.ts'
import { add, distance, lerp, raised, type Vec3 } from '../../../space/index.ts'
import { centreOf, heightOn, triangleAt, type Triangle } from '../../geometry/index.ts'
import { clustersOf } from '../clusters.ts'
import { cutsOf, pointsOver } from '../sampling.ts'
import { trianglesOf, type Check, type Observation, type Survey } from '../survey.ts'

const SPACING_YARDS = 1.5
/** Probing the few points of a triangle this small costs no more than asking whether it can be spared. */
const MOST_CUTS_UNASKED = 3

export const throughGeometryCheck: Check = {
  of: 'navmesh',
  run(survey) {
    // Whatever the agent steps over lies below this, and every ceiling that it fits under lies above.
    const lift = Math.min(
      survey.stepYards + survey.project.bake.cellHeightYards,
      survey.agent.heightYards * 0.75,
    )
    const cuts = overSurface(survey, ([a, b, c]) =>
      placesCut(survey, [raised(a, lift), raised(b, lift), raised(c, lift)]).map((at) => ({
        at: raised(at, -lift),
        size: 1,
      })),
    )
    return clustersOf(cuts, SPACING_YARDS).flatMap(({ members, radiusYards }): Observation | [] => {
      const { at } = members[members.length >> 1]!
      return {
        code: 'through-geometry',
        severity: 'warning',
        at,
        size: members.length,
        radiusYards,
        message: `The navmesh passes through the map: solid geometry stands ${figure(lift, 1)} yd above it, so a bot would walk into it.`,
        remedy: "Lower bake.maxEdgeErrorCells or bake.detailSampleCells, or raise the agent's radiusYards.",
      }
    })
  },
}

export const heightCheck: Check = {
  of: 'navmesh',
  run(survey) {
    const gaps = overSurface(survey, (triangle) =>
      pointsToProbe(survey, triangle)
        .filter((at) => !isSupported(survey, at))
        .map((at) => ({ at, ...gapToFloor(survey, at) })),
    )
    return clustersOf(gaps, SPACING_YARDS).map(({ worst: { at, size, isBuried }, members, radiusYards }) => {
      const gap = `${figure(size, 1)} yd ${isBuried ? 'under' : 'above'} the floor`
      return {
        code: isBuried ? 'through-geometry' : 'floating',
        severity: 'warning',
        at,
        size: members.length,
        radiusYards,
        message: `The navmesh ${isBuried ? 'lies' : 'floats'} ${Number.isFinite(size) ? gap : 'with no floor under it'}.`,
        remedy:
          'Lower bake.detailSampleCells, bake.detailErrorCells or bake.maxEdgeErrorCells, so that it follows the ground.',
      }
    })
  },
}

/** From inside the ground, the next face up is the back of a floor. */
function gapToFloor(survey: Survey, point: Vec3): { size: number; isBuried: boolean } {
  const crossings = survey.plumb(point)
  const over = crossings.find(({ height }) => height > point[1])
  if (over && survey.facesUp(over.triangle)) return { size: over.height - point[1], isBuried: true }
  return {
    size: point[1] - (crossings.findLast(({ height }) => height <= point[1])?.height ?? -Infinity),
    isBuried: false,
  }
}

function overSurface<Found>(survey: Survey, search: (triangle: Triangle) => Found[]): Found[] {
  return survey.groundInPlay.flatMap((polygon) => trianglesOf(polygon).flatMap(search))
}

function pointsToProbe(survey: Survey, triangle: Triangle): Vec3[] {
  const isLarge = cutsOf(triangle, SPACING_YARDS) > MOST_CUTS_UNASKED
  return isLarge && liesOnOneFace(survey, triangle) ? [] : pointsOver(triangle, SPACING_YARDS)
}

/** Halves a triangle that is cut, again and again, to find where. */
function placesCut(survey: Survey, triangle: Triangle): Vec3[] {
  if (!survey.collision.cuts(triangle)) return []
  const sides = triangle.map((corner, at) => distance(corner, triangle[(at + 1) % 3]!))
  const longest = sides.indexOf(Math.max(...sides))
  if (sides[longest]! < SPACING_YARDS / 2) return [centreOf(triangle)]
  const [a, b, c] = [triangle[longest]!, triangle[(longest + 1) % 3]!, triangle[(longest + 2) % 3]!]
  const middle = lerp(a, b, 0.5)
  return [...placesCut(survey, [a, middle, c]), ...placesCut(survey, [middle, b, c])]
}

/** If one of the map's triangles is under all three corners, it is under the whole. That spares a plain its samples. */
function liesOnOneFace(survey: Survey, corners: Triangle): boolean {
  const isOver = (triangle: number, [x, y, z]: Vec3): boolean =>
    Math.abs((heightOn(triangleAt(survey.geometry, triangle), x, z) ?? Infinity) - y) <= survey.stepYards
  return survey
    .plumb(centreOf(corners))
    .some(({ triangle }) => corners.every((corner) => isOver(triangle, corner)))
}

/** A foot spans a crack or a grating, so a floor within a cell of the point will do. */
function isSupported(survey: Survey, point: Vec3): boolean {
  const { stepYards, project } = survey
  const hasFloor = (spot: Vec3): boolean => survey.floorNear(spot, stepYards) !== undefined
  if (hasFloor(point)) return true
  const reach = project.bake.cellSizeYards
  return [0.5, 1].some((share) =>
    [-1, 0, 1].some((x) =>
      [-1, 0, 1].some((z) => hasFloor(add(point, [x * share * reach, 0, z * share * reach]))),
    ),
  )
}
