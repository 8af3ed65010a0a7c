import { figure } from '../../../problems/index.ts'
import { add, groundDistance, scale, type Vec3 } from '../../../space/index.ts'
import { tileAt, walkableFloors, type FloorsAround } from '../../tiles/index.ts'
import type { Check, Observation } from '../check.ts'
import { clustersOf } from '../clusters.ts'
import type { Inquiry, Located } from '../inquiry.ts'
import { pastTheSeam, SPARSE_CELLS, type SeamFlaw } from '../patch/seams.ts'
import type { Survey } from '../survey.ts'

/** Outlines are simplified on each side alone, so the ends of a sound seam may differ by a few cells. */
const TOLERATED_CELLS = SPARSE_CELLS / 2

const MESSAGES = {
  unjoined: 'meet on one floor and are not joined, so paths turn back or go round',
  'joins-floors': 'are joined at heights that the agent cannot step between',
}

export const seamCheck: Check = {
  of: 'navmesh',
  run(survey, inquiry) {
    const { cellSizeYards } = survey.project.bake
    const lengthOf = (flaws: readonly SeamFlaw[]): number => flaws.reduce((sum, { yards }) => sum + yards, 0)
    const isTolerable = (flaws: readonly SeamFlaw[]): boolean =>
      lengthOf(flaws) <= TOLERATED_CELLS * cellSizeYards
    // An opened navmesh has no voxels to ask, as `openedNavMeshCheck` tells the user.
    const floorGoesOn = survey.isOpened ? () => false : voxelTest(survey)

    return clustersOf(
      inquiry.signs(({ seamFlaws }) => seamFlaws).map((flaw) => ({ ...flaw, size: flaw.yards })),
      SPARSE_CELLS * cellSizeYards,
    ).flatMap(({ members }): Observation | [] => {
      // A seam is seen from both of its sides, and only one is counted.
      const suspects = members.filter(({ polygon }) => polygon.tile === members[0]!.polygon.tile)
      if (isTolerable(suspects)) return []
      const flaws = suspects.filter((flaw) => flaw.kind !== 'dead-end' || floorGoesOn(flaw))
      if (isTolerable(flaws)) return []

      const flaw = flaws[flaws.length >> 1]!
      const size = lengthOf(flaws)
      return {
        code: 'broken-seam',
        severity: 'error',
        at: flaw.at,
        size,
        baresFloor: true,
        radiusYards: size / 2,
        message: `For ${figure(size, 1)} yd ${describe(survey, inquiry, flaw)}.`,
        remedy: remedyFor(survey, inquiry, flaw),
      }
    })
  },
}

function describe(
  survey: Survey,
  inquiry: Inquiry,
  { kind, polygon, at, outward }: Located<SeamFlaw>,
): string {
  if (kind === 'dead-end') return 'the navmesh stops at the edge of its tile, though the floor goes on'
  const beyond = survey.isOpened ? survey.polygonAt(add(at, scale(outward, 0.1))) : undefined
  const other = beyond && beyond.tile !== polygon.tile ? inquiry.tileOf(beyond) : 'the next'
  return `${survey.isOpened ? `${inquiry.tileOf(polygon)} and ${other}` : 'two tiles'} ${MESSAGES[kind]}`
}

function remedyFor({ isOpened }: Survey, inquiry: Inquiry, { kind, polygon }: Located<SeamFlaw>): string {
  const isClimb = kind === 'joins-floors'
  const cause = isClimb ? 'Detour joins floors up to twice the climb apart. ' : ''
  if (isOpened) {
    const how = isClimb
      ? ', with a lower climb, or block the place with an unwalkable area volume'
      : ', in one run with its neighbours, or add a link across the seam'
    return cause + inquiry.rebakeOf(polygon, how)
  }
  return `${cause}${isClimb ? "Lower the agent's climbYards" : 'Lower bake.maxEdgeYards so that edges follow the ground'}, or change bake.tileCells to move the seam.`
}

/** A dead end counts only if the next tile's voxels are still walkable some way past the seam. */
function voxelTest({ project, agentIndex, geometry, stepYards }: Survey): (flaw: SeamFlaw) => boolean {
  const { cellSizeYards } = project.bake
  const tiles = new Map<string, FloorsAround>()
  return (flaw) => {
    const beyond = pastTheSeam(flaw, project.bake)
    const tile = tileAt(project.bake, beyond)
    const key = `${tile.x},${tile.z}`
    if (!tiles.has(key)) tiles.set(key, walkableFloors(project, project.agents[agentIndex]!, geometry, tile))
    const isNear = (floor: Vec3): boolean =>
      groundDistance(floor, beyond) < 0.71 * cellSizeYards && Math.abs(floor[1] - flaw.at[1]) <= stepYards
    return tiles.get(key)!(beyond).some(isNear)
  }
}
