import { NavMesh, Tile, type NavMeshData, type Polygon } from '../navmesh/index.ts'
import { DroverError } from '../problems/index.ts'
import { PROJECT_FILE } from '../project/index.ts'
import type { Vec3 } from '../space/index.ts'

/** The polygons under those of `spawns` that are on the navmesh. */
export function polygonsUnder(navmesh: NavMesh, spawns: readonly Vec3[]): Polygon[] {
  return spawns.flatMap((spawn) => {
    const spot = navmesh.nearest(spawn)
    return (spot && navmesh.graph.polygonOf(spot.polygon)) ?? []
  })
}

/** Clears the flags of each polygon that no spawn reaches, so that no query finds it, and drops tiles left empty. */
export async function pruneIslands(
  data: NavMeshData,
  spawns: readonly Vec3[],
  agentId: string,
): Promise<NavMeshData> {
  const navmesh = await NavMesh.create(data)
  try {
    const reached = navmesh.graph.reachableFrom(polygonsUnder(navmesh, spawns))
    if (reached.size === 0) {
      throw new DroverError({
        code: 'empty-bake',
        file: PROJECT_FILE,
        path: ['bake', 'pruneIslands'],
        message: `Pruning would leave nothing, because no spawn of the agent "${agentId}" is on its navmesh.`,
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
