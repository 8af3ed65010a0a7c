import { FLOOR_SIDE } from '../../geometry/index.ts'
import { footprintOf, middleOf, type Polygon } from '../../navmesh/index.ts'
import { counted, figure } from '../../problems/index.ts'
import { forAgent } from '../../project/index.ts'
import { distance, type Vec3 } from '../../space/index.ts'
import { squareYardsOf, type Check, type Observation, type Survey } from '../survey.ts'

export const islandCheck: Check = {
  of: 'navmesh',
  run(survey) {
    const islands = survey.navmesh.graph.islands().filter(([polygon]) => !survey.reachable.has(polygon!))
    const found = islands.map((island) => describe(survey, island))
    if (islands.length === 0 || forAgent(survey.project.spawns, survey.agent.id).length > 0) return found
    const noSpawn: Observation = {
      code: 'no-spawn',
      severity: 'note',
      path: ['spawns'],
      message: `With no spawn, the largest of the navmesh's ${counted(islands.length + 1, 'part')} is taken to be where the game is played.`,
      remedy: 'Add a spawn where actors enter the level.',
    }
    return [...found, noSpawn]
  },
}

function describe(survey: Survey, island: readonly Polygon[]): Observation {
  const largest = island.reduce((top, polygon) =>
    footprintOf(polygon.corners) > footprintOf(top.corners) ? polygon : top,
  )
  const at = middleOf(largest)
  const size = squareYardsOf(island)
  const hasSpawn = survey.spawns.length > 0
  const where = isInsideSolid(survey, at) ? ' lies inside solid geometry, and' : ''
  const cure = hasSpawn ? 'turn on bake.pruneIslands' : 'add a spawn and turn on bake.pruneIslands'
  return {
    code: 'island',
    severity: 'warning',
    at,
    size,
    radiusYards: island.reduce(
      (far, { corners }) => Math.max(far, ...corners.map((corner) => distance(corner, at))),
      0,
    ),
    message: `${figure(size, 1)} yd² of navmesh${where} cannot be reached from ${hasSpawn ? 'any spawn' : 'the largest part'}.`,
    remedy: `If it should be, add a link or widen the way there. If not, ${cure}.`,
    fix: hasSpawn
      ? { title: 'Prune all islands', edits: [{ path: ['bake', 'pruneIslands'], value: true }] }
      : undefined,
  }
}

/** Looking up from inside a solid, one sees the back of its top. */
function isInsideSolid(survey: Survey, point: Vec3): boolean {
  const above = survey.plumb(point).find(({ height }) => height > point[1] + survey.stepYards)
  return (
    above !== undefined &&
    survey.geometry.floorSides[above.triangle] !== FLOOR_SIDE.both &&
    survey.facesUp(above.triangle)
  )
}
