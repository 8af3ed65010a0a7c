import { figure } from '../../../problems/index.ts'
import type { Polygon } from '../../../runtime/navigation/index.ts'
import { add, groundDistance, scale, type Vec3 } from '../../../space/index.ts'
import { heightOn, type Triangle } from '../../geometry/index.ts'
import { tileAt, walkableFloors, type FloorsAround } from '../../tiles/index.ts'
import { clustersOf } from '../clusters.ts'
import { pointsAlong, type EdgeSample } from '../sampling.ts'
import { trianglesOf, type Check, type Observation, type Survey } from '../survey.ts'

/** How far past the seam the other side is looked for. */
const ACROSS_YARDS = 0.01
/** Outlines are simplified on each side alone, so the ends of a sound seam may differ by a few cells. */
const TOLERATED_CELLS = 3.5

/** The spacing of samples along an edge that is joined from end to end, where heights change slowly. */
const SPARSE_CELLS = 2 * TOLERATED_CELLS

const MESSAGES = {
  unjoined: 'two tiles meet on one floor and are not joined, so paths turn back or go round',
  'dead-end': 'the navmesh stops at the edge of its tile, though the floor goes on',
  'joins-floors': 'two tiles are joined at heights that the agent cannot step between',
}

interface Flaw extends EdgeSample {
  readonly kind: keyof typeof MESSAGES
  readonly size: number
  readonly polygon: Polygon
}

export const seamCheck: Check = {
  of: 'navmesh',
  run(survey) {
    const { cellSizeYards } = survey.project.bake
    const lengthOf = (flaws: readonly Flaw[]): number => flaws.reduce((sum, { yards }) => sum + yards, 0)
    const isTolerable = (flaws: readonly Flaw[]): boolean =>
      lengthOf(flaws) <= TOLERATED_CELLS * cellSizeYards
    // An opened navmesh has no voxels to ask, as `openedNavMeshCheck` tells the user.
    const floorGoesOn = survey.project.navmesh ? () => false : voxelTest(survey)

    return clustersOf(
      survey.groundInPlay.flatMap((polygon) => flawsOf(survey, polygon)),
      SPARSE_CELLS * cellSizeYards,
    ).flatMap(({ members }): Observation | [] => {
      // A seam is seen from both of its sides, and only one is counted.
      const suspects = members.filter(({ polygon }) => polygon.tile === members[0]!.polygon.tile)
      if (isTolerable(suspects)) return []
      const flaws = suspects.filter((flaw) => flaw.kind !== 'dead-end' || floorGoesOn(flaw))
      if (isTolerable(flaws)) return []

      const { at, kind } = flaws[flaws.length >> 1]!
      const size = lengthOf(flaws)
      return {
        code: 'broken-seam',
        severity: 'error',
        at,
        size,
        radiusYards: size / 2,
        message: `For ${figure(size, 1)} yd ${MESSAGES[kind]}.`,
        remedy: `${kind === 'joins-floors' ? "Detour joins floors up to twice the climb apart. Lower the agent's climbYards" : 'Lower bake.maxEdgeYards so that edges follow the ground'}, or change bake.tileCells to move the seam.`,
      }
    })
  },
}

function flawsOf(survey: Survey, polygon: Polygon): Flaw[] {
  const { cellSizeYards } = survey.project.bake
  let surface: Triangle[] | undefined
  return polygon.corners.flatMap((_, edge) => {
    if (polygon.tile.beyond(polygon.index, edge) !== 'tile') return []
    const exits = polygon.exits
      .filter((exit) => exit.edge === edge)
      .map(({ span, to }) => ({ span, beyond: trianglesOf(to) }))
    const isWhole = exits.some(({ span }) => span[0] === 0 && span[1] === 1)
    const spacingYards = cellSizeYards * (isWhole ? SPARSE_CELLS : 1)
    return pointsAlong(polygon, (surface ??= trianglesOf(polygon)), edge, spacingYards).flatMap((sample) => {
      const joined = exits.filter(({ span }) => span[0] <= sample.share && sample.share <= span[1])
      const kind = flawAt(
        survey,
        sample,
        joined.map(({ beyond }) => beyond),
      )
      return kind ? { ...sample, kind, size: sample.yards, polygon } : []
    })
  })
}

function flawAt(
  survey: Survey,
  { at, outward }: EdgeSample,
  joined: readonly Triangle[][],
): Flaw['kind'] | undefined {
  const across = add(at, scale(outward, ACROSS_YARDS))
  if (joined.length === 0) {
    return survey.navmesh.nearest(across, { sideYards: ACROSS_YARDS / 2, upDownYards: survey.stepYards })
      ? 'unjoined'
      : 'dead-end'
  }
  const isOtherFloor = (triangle: Triangle): boolean =>
    Math.abs((heightOn(triangle, across[0], across[2]) ?? at[1]) - at[1]) > survey.stepYards
  return joined.some((surface) => surface.some(isOtherFloor)) ? 'joins-floors' : undefined
}

/**
 * A sliver of floor just past a seam is rightly simplified away. So a dead end counts only if the next tile's
 * voxels are still walkable beyond the reach of that simplifying.
 */
function voxelTest({ project, agentIndex, geometry, stepYards }: Survey): (flaw: Flaw) => boolean {
  const { cellSizeYards, maxEdgeErrorCells } = project.bake
  const tiles = new Map<string, FloorsAround>()
  return ({ at, outward }) => {
    const beyond: Vec3 = add(at, scale(outward, (2 * maxEdgeErrorCells + 1) * cellSizeYards))
    const tile = tileAt(project.bake, beyond)
    const key = `${tile.x},${tile.z}`
    if (!tiles.has(key)) tiles.set(key, walkableFloors(project, project.agents[agentIndex]!, geometry, tile))
    const isNear = (floor: Vec3): boolean =>
      groundDistance(floor, beyond) < 0.71 * cellSizeYards && Math.abs(floor[1] - at[1]) <= stepYards
    return tiles.get(key)!(beyond).some(isNear)
  }
}
