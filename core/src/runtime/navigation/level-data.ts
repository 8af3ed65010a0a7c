import type { Frame } from '../../space/index.ts'
import { Collision, type Triangles } from '../collision/index.ts'
import { doorsOf } from './doors.ts'
import { edgesAsWalls } from './edges-as-walls.ts'
import { cutDoors } from './editing/cut-doors.ts'
import { assembleLevel, type Level } from './level.ts'
import type { Markup } from './markup.ts'
import type { NavMeshData } from './navmesh-data.ts'
import { NavMesh } from './navmesh.ts'

/** A level as plain data, for a file or another thread. Triangles and tiles are in the local frame. */
export interface LevelData {
  readonly frame: Frame
  readonly markup: Markup
  readonly hasApproximateSight: boolean
  readonly triangles: Triangles
  readonly navmeshes: readonly (readonly [agent: string, data: NavMeshData])[]
}

export function levelDataOf({ frame, markup, hasApproximateSight, collision, navmeshes }: Level): LevelData {
  return {
    frame,
    markup,
    hasApproximateSight,
    triangles: collision.triangles,
    navmeshes: [...navmeshes].map(([agent, { data }]) => [agent, data]),
  }
}

export async function levelFromData(
  { triangles, navmeshes: agents, ...rest }: LevelData,
  physics = true,
): Promise<Level> {
  const navmeshes = new Map<string, NavMesh>()
  try {
    // A level file of version 1 has doors without polygons.
    const doors = doorsOf(rest.markup, rest.frame)
    for (const [agent, data] of agents) navmeshes.set(agent, await NavMesh.create(cutDoors(data, doors)))
    const [first] = navmeshes.values()
    const unseenWalls = rest.hasApproximateSight ? edgesAsWalls(first!) : undefined
    const collision = await Collision.create(triangles, { unseenWalls, physics })
    return assembleLevel({ ...rest, collision, navmeshes })
  } catch (error) {
    for (const navmesh of navmeshes.values()) navmesh.dispose()
    throw error
  }
}
