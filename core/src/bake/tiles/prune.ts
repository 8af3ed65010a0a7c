import { DroverError } from '../../problems/index.ts'
import { forAgent, PROJECT_FILE, type Agent, type Project } from '../../project/index.ts'
import { NavMesh, Tile, type NavMeshData, type Polygon, type Reach } from '../../runtime/navigation/index.ts'
import { toLocal, type Frame } from '../../space/index.ts'
import { bakedAgent } from './recipe.ts'

/** How far from its navmesh an agent may be placed: against a wall, or up to its own height off the floor. */
export function standingReach({ bake }: Project, agent: Agent): Reach {
  const { radiusYards, heightYards } = bakedAgent(bake, agent)
  return { sideYards: radiusYards + 2 * bake.cellSizeYards, upDownYards: heightYards }
}

/** The polygons under those of the agent's spawns that are on its navmesh. */
export function spawnPolygons(navmesh: NavMesh, project: Project, agent: Agent, frame: Frame): Polygon[] {
  return forAgent(project.spawns, agent.id).flatMap(({ position }) => {
    const spot = navmesh.nearest(toLocal(frame, position), standingReach(project, agent))
    return (spot && navmesh.graph.polygonOf(spot.polygon)) ?? []
  })
}

/** Clears the flags of each polygon that no spawn reaches, so that no query finds it, and drops tiles left empty. */
export async function pruneIslands(
  data: NavMeshData,
  project: Project,
  agent: Agent,
  frame: Frame,
): Promise<NavMeshData> {
  const navmesh = await NavMesh.create(data)
  try {
    const reached = navmesh.graph.reachableFrom(spawnPolygons(navmesh, project, agent, frame))
    if (reached.size === 0) {
      throw new DroverError({
        code: 'empty-bake',
        file: PROJECT_FILE,
        path: ['bake', 'pruneIslands'],
        message: `Pruning would leave nothing, because no spawn of the agent "${agent.id}" is on its navmesh.`,
        remedy: 'Put a spawn on walkable ground, or turn bake.pruneIslands off.',
      })
    }

    // The cache holds the tiles as they were baked, so these are copies.
    const tiles = data.tiles.map((bytes) => new Tile(bytes.slice()))
    const kept = new Set<number>()
    for (const polygon of navmesh.graph.polygons) {
      if (reached.has(polygon)) kept.add(polygon.tileIndex)
      else tiles[polygon.tileIndex]!.disable(polygon.index)
    }
    return { ...data, tiles: tiles.filter((_, index) => kept.has(index)).map(({ bytes }) => bytes) }
  } finally {
    navmesh.dispose()
  }
}
