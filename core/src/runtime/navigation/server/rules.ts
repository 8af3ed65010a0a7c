// What AzerothCore and TrinityCore make of a navmesh's polygons. docs/servers.md gives the facts.
import { Tile } from '../tile.ts'

export type Terrain = 'ground' | 'steep ground' | 'water' | 'magma' | 'slime' | 'magma or slime'

interface TerrainMark {
  readonly terrain: Terrain
  readonly area: number
  readonly flag: number
}

interface ServerFacts {
  readonly title: string
  /** Whether a slope costs more than level ground, and a path can be refused for a steep step. */
  readonly heedsSlope: boolean
  /** Plain ground comes first. */
  readonly marks: readonly [TerrainMark, ...TerrainMark[]]
}

export const SERVERS = {
  azerothcore: {
    title: 'AzerothCore',
    heedsSlope: true,
    marks: [
      { terrain: 'ground', area: 1, flag: 1 },
      { terrain: 'magma', area: 2, flag: 2 },
      { terrain: 'slime', area: 4, flag: 4 },
      { terrain: 'water', area: 8, flag: 8 },
      // Only the playerbots fork bakes this.
      { terrain: 'steep ground', area: 16, flag: 16 },
    ],
  },
  trinitycore: {
    title: 'TrinityCore',
    heedsSlope: false,
    marks: [
      { terrain: 'ground', area: 11, flag: 1 },
      { terrain: 'steep ground', area: 10, flag: 2 },
      { terrain: 'water', area: 9, flag: 4 },
      { terrain: 'magma or slime', area: 8, flag: 8 },
    ],
  },
} as const satisfies Record<string, ServerFacts>

export type ServerName = keyof typeof SERVERS

/** Whose path finder answers, and for what kind of unit. It is plain data, and goes into a level file. */
export interface ServerRules {
  readonly name: ServerName
  readonly swims: boolean
  readonly entersMagma: boolean
  readonly climbsSteepGround: boolean
  readonly waterCost: number
  readonly magmaCost: number
  readonly slopeCheck: 'fear' | 'always' | 'never'
}

export const isHarmful = (terrain: Terrain): boolean =>
  terrain === 'magma' || terrain === 'slime' || terrain === 'magma or slime'

/** A generator gives its links every flag, so they count as ground. */
export const terrainOf = (server: ServerName, flags: number): Terrain =>
  SERVERS[server].marks.find(({ flag }) => flag & flags)?.terrain ?? 'ground'

/** Those that a tile has enabled polygons of. */
export function terrainsIn(server: ServerName, tile: Tile): Terrain[] {
  const flags = new Set<number>()
  for (let polygon = tile.groundPolygonCount - 1; polygon >= 0; polygon--) flags.add(tile.flags(polygon))
  flags.delete(0)
  return [...flags].map((each) => terrainOf(server, each))
}

/** The setting that keeps the unit out of this terrain, `'server'` if none would let it in, or undefined if it enters. */
export function closedBy(rules: ServerRules, terrain: Terrain): keyof ServerRules | 'server' | undefined {
  if (terrain === 'ground') return undefined
  if (terrain === 'slime') return 'server'
  if (terrain === 'steep ground') return rules.climbsSteepGround ? undefined : 'climbsSteepGround'
  if (!rules.swims) return 'swims'
  return terrain === 'water' || rules.entersMagma ? undefined : 'entersMagma'
}

export const costOf = (rules: ServerRules, terrain: Terrain): number =>
  terrain === 'water' ? rules.waterCost : isHarmful(terrain) ? rules.magmaCost : 1

/** The tiles with every polygon that the unit does not enter disabled, so that all queries agree on its ground. */
export function enteredTiles(rules: ServerRules, tiles: readonly Uint8Array[]): Uint8Array[] {
  const entered = SERVERS[rules.name].marks.reduce(
    (flags, { terrain, flag }) => (closedBy(rules, terrain) ? flags : flags | flag),
    0,
  )
  return tiles.map((bytes) => {
    const tile = new Tile(bytes)
    let copy: Tile | undefined
    for (let polygon = 0, count = tile.count('polygons'); polygon < count; polygon++) {
      if (tile.isEnabled(polygon) && !(tile.flags(polygon) & entered))
        (copy ??= new Tile(bytes.slice())).disable(polygon)
    }
    return copy?.bytes ?? bytes
  })
}
