// A level that holds only what lies round a few places, so that Rapier never sorts a whole map's triangles.
import { Collision, type Triangles } from '../../../runtime/collision/index.ts'
import {
  assembleLevel,
  type Level,
  type NavMesh,
  type NavMeshData,
} from '../../../runtime/navigation/index.ts'
import type { Rect } from './rect.ts'
import type { Site } from './site.ts'

const STAGE_AGENT = 'agent'

export function trianglesIn({ solids }: Site, rect: Rect): Triangles {
  const near = solids.within(rect, -Infinity, Infinity).sort((a, b) => a - b)
  const vertices = new Float32Array(9 * near.length)
  near.forEach((triangle, slot) =>
    vertices.set(solids.corners.subarray(9 * triangle, 9 * triangle + 9), 9 * slot),
  )
  return { vertices, indices: Uint32Array.from({ length: 3 * near.length }, (_, corner) => corner) }
}

/** Its doors are all open. */
export function navMeshDataOf({ data: { navmesh } }: Site): NavMeshData {
  return { tiles: navmesh.tiles.map(({ bytes }) => bytes), tileYards: navmesh.tileYards, areaCosts: [] }
}

/** Its world coordinates are the local frame's. The caller disposes of it. */
export async function stageOf(site: Site, rect: Rect, navmesh: NavMesh): Promise<Level> {
  const { heightYards, radiusYards } = site.rules.agent
  const agents = [{ id: STAGE_AGENT, heightYards, radiusYards }]
  return assembleLevel({
    frame: { worldUnitsPerYard: 1, axes: 'y-up', origin: [0, 0, 0] },
    markup: { agents, areas: [], links: [], doors: [], zones: [], spawns: [], markers: [] },
    collision: await Collision.create(trianglesIn(site, rect)),
    navmeshes: new Map([[STAGE_AGENT, navmesh]]),
  })
}
