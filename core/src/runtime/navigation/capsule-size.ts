import type { CharacterSize } from '../collision/index.ts'
import type { NavMeshData } from './navmesh-data.ts'
import { Tile } from './tile.ts'

/** A path keeps the agent's radius from walls, so a slimmer capsule follows it without scraping. */
const SLIMNESS = 0.75

const sizes = new WeakMap<NavMeshData, CharacterSize>()

/** The body of a player on this navmesh. An override raises the climb of some tiles, and the body must take their steps too. */
export function capsuleOn(data: NavMeshData): CharacterSize {
  if (!sizes.has(data)) {
    const [heightYards = 0, radius = 0] = new Tile(data.tiles[0]!).agentSizes
    const climbYards = data.tiles.reduce((most, bytes) => Math.max(most, new Tile(bytes).agentSizes[2]!), 0)
    sizes.set(data, { heightYards, radiusYards: Math.max(radius * SLIMNESS, heightYards / 20), climbYards })
  }
  return sizes.get(data)!
}
