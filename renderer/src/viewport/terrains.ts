// The colours and names of the kinds of ground on a server's tiles, for the navmesh and its legend.
import { closedBy, SERVERS, type Terrain } from '@drover/core/internal/runtime/navigation'
import { viewedAgent } from '../state/results/navmesh.ts'
import { NAVMESH_COLOUR } from '../state/source-colours.ts'
import { cached } from '../state/store.ts'

export interface TerrainKey {
  readonly area: number
  readonly name: string
  readonly colour: string
}

const MAGMA_COLOUR = '#ff4a14'

/** The navmesh is blue already, so water is told from it by a much lighter tone. */
const COLOURS: Readonly<Record<Terrain, string>> = {
  ground: NAVMESH_COLOUR,
  'steep ground': '#b58bff',
  water: '#7df9ee',
  magma: MAGMA_COLOUR,
  slime: '#9be22d',
  'magma or slime': MAGMA_COLOUR,
}

/** Those other than plain ground that the navmesh on show has. */
export const shownTerrains = cached((): TerrainKey[] => {
  const { server, surface } = viewedAgent() ?? {}
  if (!server || !surface) return []
  return SERVERS[server.name].marks
    .filter(({ terrain, area }) => terrain !== 'ground' && surface.areas.includes(area))
    .map(({ terrain, area }) => ({
      area,
      name: closedBy(server, terrain) ? `${terrain}, not entered` : terrain,
      colour: COLOURS[terrain],
    }))
})
