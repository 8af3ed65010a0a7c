// Each tile's possible leaps are found once and cached. Thinning them looks at the whole navmesh, and is done afresh,
// so the result is the same however the bake came about.
import type { Agent, Project } from '../../project/index.ts'
import { digestOf, hexOf } from '../../random/index.ts'
import {
  addLinks,
  NavMesh,
  overlap,
  prismOf,
  Tile,
  USER_IDS,
  WALK_FLAG,
  type NavMeshData,
} from '../../runtime/navigation/index.ts'
import { vertexAt, type Bounds, type Frame } from '../../space/index.ts'
import { encodeText } from '../../text/index.ts'
import { findLeaps, reachYardsOf, type Candidate, type Rules } from './find-leaps.ts'
import { tilesIn, TileSurroundings, type BakedTile } from './surroundings.ts'
import { thin } from './thin.ts'

/** Raise this whenever the same tiles would give other candidates, so that old caches miss. */
const FINDER_VERSION = 1
/** As for a link by hand. The ends lie on our navmesh, but a server's generator makes its own. */
const REACH_YARDS = 1
/** A stored candidate: whether it is a jump, the length of its edge, and its two ends. */
const NUMBERS_EACH = 8

export interface LinkInputs {
  readonly project: Project
  /** With the sizes that were really baked. */
  readonly agent: Agent
  readonly frame: Frame
  /** In grid order. */
  readonly tiles: () => readonly BakedTile[]
  /** Gives the bytes that are cached under the key, making them if need be. */
  readonly cached: (key: string, make: () => Uint8Array) => Uint8Array
}

export const placesLinks = ({ dropYards, jumpYards }: Agent): boolean => dropYards > 0 || jumpYards > 0

/** The navmesh with the agent's drops and jumps. */
export async function placeLinks(data: NavMeshData, inputs: LinkInputs): Promise<NavMeshData> {
  if (!placesLinks(inputs.agent)) return data
  const navmesh = await NavMesh.create({ ...data, areaCosts: [] })
  try {
    const links = thin(candidatesOn(navmesh, inputs), navmesh).map(({ kind, from, to }) => ({
      from,
      to,
      radiusYards: REACH_YARDS,
      twoWay: kind === 'jump',
      area: 0,
      flags: WALK_FLAG,
      userId: USER_IDS[kind],
    }))
    return addLinks(data, links)
  } finally {
    navmesh.dispose()
  }
}

function candidatesOn(navmesh: NavMesh, inputs: LinkInputs): Candidate[] {
  const { project, agent, frame, cached } = inputs
  const { tileYards } = navmesh.data
  const zones = project.zones.map((zone) => ({ ...prismOf(zone, frame), keepsIn: zone.kind === 'keep-in' }))
  const rules: Rules = { agent, cellYards: project.bake.cellSizeYards, zones }
  const reachYards = reachYardsOf(rules) + agent.radiusYards
  const tiles = new Map(inputs.tiles().map((tile) => [`${tile.x},${tile.z}`, tile]))
  const around = new TileSurroundings(navmesh, tiles)

  const candidates: Candidate[] = []
  for (const { x, z, bytes } of tiles.values()) {
    if (bytes.length === 0) continue
    const bounds: Bounds = {
      min: [x * tileYards - reachYards, -Infinity, z * tileYards - reachYards],
      max: [(x + 1) * tileYards + reachYards, Infinity, (z + 1) * tileYards + reachYards],
    }
    const near = tilesIn(tiles, bounds, tileYards)
    const own = { ...rules, zones: zones.filter((zone) => overlap(zone.bounds, bounds)) }
    const key = [FINDER_VERSION, x, z, own, near.map((tile) => tile.key)]
    const stored = cached(hexOf(digestOf(encodeText(JSON.stringify(key)))), () => {
      around.forgetRowsBefore(Math.floor(bounds.min[2] / tileYards))
      return pack(findLeaps(new Tile(bytes), around, own))
    })
    candidates.push(...unpack(stored))
  }
  return candidates
}

function pack(candidates: readonly Candidate[]): Uint8Array {
  const numbers = candidates.flatMap(({ kind, edgeYards, from, to }) => [
    Number(kind === 'jump'),
    edgeYards,
    ...from,
    ...to,
  ])
  return new Uint8Array(Float32Array.from(numbers).buffer)
}

function unpack({ buffer, byteOffset, length }: Uint8Array): Candidate[] {
  const numbers = new Float32Array(buffer, byteOffset, length / 4)
  return Array.from({ length: numbers.length / NUMBERS_EACH }, (_, index) => {
    const [isJump, edgeYards = 0, ...ends] = numbers.subarray(
      index * NUMBERS_EACH,
      (index + 1) * NUMBERS_EACH,
    )
    return { kind: isJump ? 'jump' : 'drop', edgeYards, from: vertexAt(ends, 0), to: vertexAt(ends, 1) }
  })
}
