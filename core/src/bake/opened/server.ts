// Which server baked a navmesh, and so whose rules hold on it.
import type { Project } from '../../project/index.ts'
import { SERVERS, type NavMeshData, type ServerName, type Tile } from '../../runtime/navigation/index.ts'

/** A player steps up this much of ground that is too steep to walk. */
const PLAYER_CLIMB_YARDS = 0.9

/** The servers mark ground with different area ids. Where only the id that both use is found, the names decide. */
export function serverOfTiles(tiles: readonly Tile[], tileFiles: readonly string[]): ServerName {
  const names = Object.keys(SERVERS) as ServerName[]
  for (const tile of tiles) {
    const areas = new Set(Array.from({ length: tile.groundPolygonCount }, (_, polygon) => tile.area(polygon)))
    for (const area of areas) {
      const users = names.filter((name) => SERVERS[name].marks.some((mark) => mark.area === area))
      if (users.length === 1) return users[0]!
    }
  }
  return tileFiles[0]?.includes('_') ? 'trinitycore' : 'azerothcore'
}

/** What an opened navmesh carries beside its tiles. `baker` is undefined for a .bin. */
export function rulesOf(
  { server }: Project,
  baker: ServerName | undefined,
): Pick<NavMeshData, 'server' | 'player'> {
  const { profile, playerSlopeDegrees, ...unit } = server
  const name = profile === 'auto' ? baker : profile === 'none' ? undefined : profile
  return {
    server: name && { name, ...unit },
    player: { slopeDegrees: playerSlopeDegrees, climbYards: PLAYER_CLIMB_YARDS },
  }
}
