// Two steps, each cached by all that it reads, so that an edit repeats them only nearby and gives what a fresh bake would.
// First each tile's possible leaps are found. Then they are thinned, a block of tiles at a time.
import type { Agent, Project } from '../../project/index.ts'
import { digestOf, hexOf } from '../../random/index.ts'
import {
  addLinks,
  NavMesh,
  overlap,
  prismOf,
  USER_IDS,
  WALK_FLAG,
  type Cell,
  type NavMeshData,
} from '../../runtime/navigation/index.ts'
import { vertexAt, type Bounds, type Frame } from '../../space/index.ts'
import { encodeText } from '../../text/index.ts'
import { findLeaps, reachYardsOf, type Candidate, type Rules } from './find-leaps.ts'
import { Surroundings, type BakedTile } from './surroundings.ts'
import { thin } from './thin.ts'

/** Raise this whenever the same tiles would give other links, so that old caches miss. */
const PLACER_VERSION = 1
/** As for a link by hand. The ends lie on our navmesh, but a server's generator makes its own. */
const REACH_YARDS = 1
/** A link farther off than this hardly ever makes another needless. */
const LEAST_BLOCK_YARDS = 16
/** Ground that costs this much is lava rather than mud, and no place to land. */
const SHUNNED_COST = 10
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
  readonly cached: (key: string, make: () => Uint8Array | Promise<Uint8Array>) => Promise<Uint8Array>
}

interface Block extends Cell {
  readonly candidates: Candidate[]
  kept?: readonly Candidate[]
}

export const placesLinks = ({ dropYards, jumpYards }: Agent): boolean => dropYards > 0 || jumpYards > 0

/** The navmesh with the agent's drops and jumps. */
export async function placeLinks(data: NavMeshData, inputs: LinkInputs): Promise<NavMeshData> {
  if (!placesLinks(inputs.agent)) return data
  const leaps = await new Placer(data.tileYards, inputs).place()
  return addLinks(
    data,
    leaps.map(({ kind, from, to }) => ({
      from,
      to,
      radiusYards: REACH_YARDS,
      twoWay: kind === 'jump',
      area: 0,
      flags: WALK_FLAG,
      userId: USER_IDS[kind],
    })),
  )
}

class Placer {
  readonly #tileYards: number
  readonly #tiles: readonly BakedTile[]
  readonly #around: Surroundings
  readonly #cached: LinkInputs['cached']
  readonly #rules: Rules
  readonly #reachYards: number
  /** The side of a block. */
  readonly #blockTiles: number
  readonly #blocks = new Map<string, Block>()

  constructor(tileYards: number, { project, agent, frame, tiles, cached }: LinkInputs) {
    const zones = project.zones.map((zone) => ({ ...prismOf(zone, frame), keepsIn: zone.kind === 'keep-in' }))
    const shunnedAreas = project.areas.flatMap(({ cost }, index) => (cost >= SHUNNED_COST ? index + 1 : []))
    this.#tileYards = tileYards
    this.#tiles = tiles()
    this.#around = new Surroundings(this.#tiles, tileYards)
    this.#cached = cached
    this.#rules = { agent, cellYards: project.bake.cellSizeYards, shunnedAreas, zones }
    this.#reachYards = reachYardsOf(this.#rules) + agent.radiusYards
    this.#blockTiles = Math.ceil(Math.max(LEAST_BLOCK_YARDS, this.#reachYards) / tileYards)
  }

  async place(): Promise<Candidate[]> {
    for (const tile of this.#tiles) {
      const candidates = tile.bytes.length > 0 ? await this.#candidatesIn(tile) : []
      const [x, z] = [Math.floor(tile.x / this.#blockTiles), Math.floor(tile.z / this.#blockTiles)]
      if (candidates.length > 0 && !this.#blocks.get(`${x},${z}`)?.candidates.push(...candidates))
        this.#blocks.set(`${x},${z}`, { x, z, candidates })
    }
    // In four turns, like the squares of a chequered cloth. A block heeds only neighbours, which have other turns,
    // so no change travels farther than three blocks.
    const blocks = [...this.#blocks.values()]
    const turnOf = ({ x, z }: Cell): number => (x & 1) + 2 * (z & 1)
    for (const block of blocks.toSorted((a, b) => turnOf(a) - turnOf(b)))
      block.kept = await this.#thinned(block)
    return blocks.flatMap(({ kept }) => kept!)
  }

  #candidatesIn(tile: BakedTile): Promise<Candidate[]> {
    const bounds = squareOf(tile, this.#tileYards, this.#reachYards)
    const rules = { ...this.#rules, zones: this.#rules.zones.filter((zone) => overlap(zone.bounds, bounds)) }
    const near = this.#around.tilesIn(bounds)
    return this.#remembered([tile.key, rules, near.map(({ key }) => key)], () => {
      this.#around.forgetRowsBefore(near[0]!.z)
      return findLeaps(tile, this.#around, rules)
    })
  }

  /** On a navmesh of this block and its neighbours alone. */
  #thinned({ x, z, candidates }: Block): Promise<Candidate[]> {
    const tileYards = this.#tileYards
    const blockYards = this.#blockTiles * tileYards
    const near = this.#around.tilesIn(squareOf({ x, z }, blockYards, blockYards - tileYards / 2))
    const others = [-1, 0, 1].flatMap((dz) =>
      [-1, 0, 1].flatMap((dx) => this.#blocks.get(`${x + dx},${z + dz}`)?.kept ?? []),
    )
    const numbers = [candidates, others].map((list) => digestOf(new Int32Array(pack(list).buffer)))
    return this.#remembered([numbers, near.map(({ key }) => key)], async () => {
      const tiles = near.map(({ bytes }) => bytes).filter(({ length }) => length > 0)
      const navmesh = await NavMesh.create({ tiles, tileYards, areaCosts: [] })
      try {
        return thin(candidates, others, navmesh)
      } finally {
        navmesh.dispose()
      }
    })
  }

  async #remembered(inputs: unknown, make: () => Candidate[] | Promise<Candidate[]>): Promise<Candidate[]> {
    const key = hexOf(digestOf(encodeText(JSON.stringify([PLACER_VERSION, inputs]))))
    return unpack(await this.#cached(key, async () => pack(await make())))
  }
}

/** A cell of a grid, widened on each side, at every height. */
const squareOf = ({ x, z }: Cell, sideYards: number, marginYards: number): Bounds => ({
  min: [x * sideYards - marginYards, -Infinity, z * sideYards - marginYards],
  max: [(x + 1) * sideYards + marginYards, Infinity, (z + 1) * sideYards + marginYards],
})

function pack(candidates: readonly Candidate[]): Uint8Array {
  const numbers = new Float32Array(NUMBERS_EACH * candidates.length)
  candidates.forEach(({ kind, edgeYards, from, to }, index) =>
    numbers.set([Number(kind === 'jump'), edgeYards, ...from, ...to], NUMBERS_EACH * index),
  )
  return new Uint8Array(numbers.buffer)
}

function unpack({ buffer, byteOffset, length }: Uint8Array): Candidate[] {
  const numbers = new Float32Array(buffer, byteOffset, length / 4)
  return Array.from({ length: numbers.length / NUMBERS_EACH }, (_, index) => {
    const ends = numbers.subarray(NUMBERS_EACH * index + 2)
    return {
      kind: numbers[NUMBERS_EACH * index] ? 'jump' : 'drop',
      edgeYards: numbers[NUMBERS_EACH * index + 1]!,
      from: vertexAt(ends, 0),
      to: vertexAt(ends, 1),
    }
  })
}
