import { heightOn } from '../../geometry/index.ts'
import type { Polygon } from '../../navmesh/index.ts'
import { figure } from '../../problems/index.ts'
import { add, scale, type Vec3 } from '../../space/index.ts'
import { clustersOf } from '../clusters.ts'
import { pointsAlong, type EdgeSample } from '../sampling.ts'
import type { Check, Observation, Survey } from '../survey.ts'

/** How far past the seam the other side is looked for. */
const ACROSS_YARDS = 0.01
/** Outlines are simplified on each side alone, so the ends of a sound seam may differ by a few cells. */
const TOLERATED_CELLS = 3

type Flaw = 'unjoined' | 'dead-end' | 'joins-floors'

const MESSAGES: Record<Flaw, (yards: string) => string> = {
  unjoined: (yards) =>
    `For ${yards} yd two tiles meet on one floor and are not joined, so paths turn back or go round.`,
  'dead-end': (yards) =>
    `For ${yards} yd the navmesh stops at the edge of its tile, though the floor goes on.`,
  'joins-floors': (yards) =>
    `For ${yards} yd two tiles are joined at heights that the agent cannot step between.`,
}

export const seamCheck: Check = {
  of: 'navmesh',
  run(survey) {
    const { cellSizeYards } = survey.project.bake
    const flaws: { at: Vec3; size: number; flaw: Flaw; polygon: Polygon }[] = []
    for (const polygon of survey.groundInPlay) {
      for (let edge = 0; edge < polygon.corners.length; edge++) {
        if (polygon.tile.beyond(polygon.index, edge) !== 'tile') continue
        for (const sample of pointsAlong(polygon, edge, cellSizeYards)) {
          const flaw = flawAt(survey, polygon, edge, sample)
          if (flaw) flaws.push({ at: sample.at, size: sample.yards, flaw, polygon })
        }
      }
    }

    return clustersOf(flaws, 1).flatMap(({ members }): Observation | [] => {
      // A seam is seen from both of its sides, and only one is counted.
      const side = members.filter(({ polygon }) => polygon.tile === members[0]!.polygon.tile)
      const yards = side.reduce((sum, { size }) => sum + size, 0)
      if (yards <= (TOLERATED_CELLS + 0.5) * cellSizeYards) return []
      const { at, flaw } = side[side.length >> 1]!
      const remedy =
        'Lower bake.maxEdgeYards so that edges follow the ground, or change bake.tileCells to move the seam.'
      return {
        code: 'broken-seam',
        severity: 'error',
        at,
        size: yards,
        radiusYards: yards / 2,
        message: MESSAGES[flaw](figure(yards, 1)),
        remedy,
      }
    })
  },
}

function flawAt(
  survey: Survey,
  polygon: Polygon,
  edge: number,
  { at, share, outward }: EdgeSample,
): Flaw | undefined {
  const across = add(at, scale(outward, ACROSS_YARDS))
  const joined = polygon.exits.filter(
    (exit) => exit.edge === edge && exit.span[0] <= share && share <= exit.span[1],
  )
  if (joined.length > 0) {
    const isOtherFloor = ({ tile, index }: Polygon): boolean =>
      tile
        .triangles(index)
        .some(
          (triangle) =>
            Math.abs((heightOn(triangle, across[0], across[2]) ?? at[1]) - at[1]) > 2 * survey.stepYards,
        )
    return joined.some(({ to }) => isOtherFloor(to)) ? 'joins-floors' : undefined
  }
  if (survey.navmesh.nearest(across, { sideYards: ACROSS_YARDS / 2, upDownYards: survey.stepYards }))
    return 'unjoined'
  return 'dead-end'
}
