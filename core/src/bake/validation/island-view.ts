import type { Agent, Project } from '../../project/index.ts'
import { groundPolygons, Tile, type Level } from '../../runtime/navigation/index.ts'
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
    islands.flatMap((island, index) =>
      island.map((polygon) => [`${polygon.tileIndex} ${polygon.index}`, index + 1] as const),
    ),
  )
  // The surface also has the ground that a server keeps the unit off, which the graph has not.
  return Uint32Array.from(
    navmesh.data.tiles.flatMap((bytes, tileIndex) => {
      const tile = new Tile(bytes)
      return groundPolygons(tile).flatMap((polygon) =>
        tile.triangles(polygon).map(() => numbers.get(`${tileIndex} ${polygon}`) ?? 0),
      )
    }),
  )
}
