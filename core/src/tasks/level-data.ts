import { Collision } from '../collision/index.ts'
import { edgesAsWalls, NavMesh, type Level, type NavMeshData } from '../navmesh/index.ts'

/** A level as plain data, which can be sent to another thread. */
export interface LevelData extends Omit<Level, 'collision' | 'navmesh' | 'navmeshes'> {
  readonly triangles: { readonly vertices: Float32Array; readonly indices: Uint32Array }
  readonly navmeshes: readonly (readonly [agent: string, data: NavMeshData])[]
}

export function levelDataOf({
  frame,
  doors = [],
  zones = [],
  collision,
  navmeshes,
  hasApproximateSight,
}: Level): LevelData {
  return {
    frame,
    hasApproximateSight,
    doors,
    zones,
    triangles: collision.triangles,
    navmeshes: [...navmeshes].map(([agent, { data }]) => [agent, data]),
  }
}

export async function loadLevel({ triangles, navmeshes: agents, ...rest }: LevelData): Promise<Level> {
  const loaded = await Promise.all(
    agents.map(async ([agent, data]) => [agent, await NavMesh.create(data)] as const),
  )
  const navmesh = loaded[0]![1]
  const collision = await Collision.create(
    triangles,
    rest.hasApproximateSight ? edgesAsWalls(navmesh) : undefined,
  )
  return { ...rest, collision, navmeshes: new Map(loaded), navmesh }
}

export function disposeLevel({ collision, navmeshes }: Level): void {
  collision.dispose()
  navmeshes.forEach((navmesh) => navmesh.dispose())
}
