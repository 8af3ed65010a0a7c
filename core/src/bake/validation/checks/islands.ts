import { counted, figure } from '../../../problems/index.ts'
import { forAgent } from '../../../project/index.ts'
import { footprintOf, middleOf, type Polygon } from '../../../runtime/navigation/index.ts'
import { distance, lerp, type Vec3 } from '../../../space/index.ts'
import { FLOOR_SIDE } from '../../geometry/index.ts'
import { squareYardsOf, type Check, type Observation, type Survey } from '../survey.ts'

/** Finding where an island is cut off searches the whole navmesh, so it is done for the largest alone. */
const MOST_TRACED = 50

export const islandCheck: Check = {
  of: 'navmesh',
  run(survey) {
    const islands = survey.navmesh.graph
      .islands()
      .filter(([polygon]) => !survey.reachable.has(polygon!))
      .map((island) => ({ island, size: squareYardsOf(island) }))
      .sort((a, b) => b.size - a.size)
    const found = islands.map(({ island }, rank) => describe(survey, island, rank < MOST_TRACED))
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

function describe(survey: Survey, island: readonly Polygon[], isTraced: boolean): Observation {
  const largest = island.reduce((top, polygon) =>
    footprintOf(polygon.corners) > footprintOf(top.corners) ? polygon : top,
  )
  const at = middleOf(largest)
  const size = squareYardsOf(island)
  const hasSpawn = survey.spawns.length > 0
  const where = isInsideSolid(survey, at) ? ' lies inside solid geometry, and' : ''
  const isOurs = !survey.project.navmesh
  const pruning = hasSpawn ? 'turn on bake.pruneIslands' : 'add a spawn and turn on bake.pruneIslands'
  const cure = isOurs ? pruning : 'waive this'
  return {
    code: 'island',
    severity: 'warning',
    at,
    size,
    radiusYards: island.reduce(
      (far, { corners }) => Math.max(far, ...corners.map((corner) => distance(corner, at))),
      0,
    ),
    message: `${figure(size, 1)} yd² of navmesh${where} cannot be reached from ${hasSpawn ? 'any spawn' : 'the largest part'}.${isTraced && !where ? nearestApproach(survey, at) : ''}`,
    remedy: `If it should be, ask why the ground between is not walkable, or add a link. If not, ${cure}.`,
    fix:
      hasSpawn && isOurs
        ? { title: 'Prune all islands', edits: [{ path: ['bake', 'pruneIslands'], value: true }] }
        : undefined,
  }
}

/** A partial path ends as near its goal as it can, so one each way finds the two banks of the gap. */
function nearestApproach(survey: Survey, island: Vec3): string {
  const endOf = (from: Vec3, to: Vec3): Vec3 => survey.navmesh.findPath(from, to).points.at(-1) ?? from
  const [inPlay] = survey.reachable
  const bank = endOf(middleOf(inPlay!), island)
  const shore = endOf(island, bank)
  const closest = endOf(bank, shore)
  const gapYards = distance(closest, shore)
  // A one-way link may lead off the island, and then there is no gap in that direction.
  return gapYards < survey.project.bake.cellSizeYards
    ? ''
    : ` A gap of ${figure(gapYards, 1)} yd parts them at ${survey.named(lerp(closest, shore, 0.5))}.`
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
