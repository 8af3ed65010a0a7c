import type { Agent, Project } from '../../project/index.ts'
import type { Level } from '../../runtime/navigation/index.ts'
import type { Geometry } from '../geometry/index.ts'
import { Survey } from './survey.ts'

/**
 * For each triangle of `surfaceOf` the agent's tiles: 0 where a spawn reaches it (or, without one, the largest
 * part does), and otherwise the number of its island, from 1.
 */
export function islandsByTriangle(
  project: Project,
  geometry: Geometry,
  level: Level,
  agent: Agent,
): Uint32Array {
  const { navmesh, reachable } = new Survey(project, geometry, level, agent)
  const islands = navmesh.graph.islands().filter(([polygon]) => !reachable.has(polygon!))
  const numbers = new Map(
    islands.flatMap((island, index) => island.map((polygon) => [polygon, index + 1] as const)),
  )
  const ground = navmesh.graph.polygons.filter(({ isLink }) => !isLink)
  return Uint32Array.from(
    ground.flatMap((polygon) => polygon.tile.triangles(polygon.index).map(() => numbers.get(polygon) ?? 0)),
  )
}
