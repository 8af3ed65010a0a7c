// Cuts one agent's navmesh and the map under it into squares, which are checked apart and remembered by their contents.
import { digestOf, hexOf, type Digest } from '../../random/index.ts'
import { placeOfTile, referenceBits, type Polygon, type Tile } from '../../runtime/navigation/index.ts'
import { encodeText } from '../../text/index.ts'
import { Bins, copyOut, recipeOf, TileGrid, tileRangeOf, trianglesOf, type Bin } from '../tiles/index.ts'
import type { Question } from './checkers.ts'
import type { Details, Topic } from './patch/jobs.ts'
import { grown, type Rect } from './patch/rect.ts'
import type { Rules, SiteData } from './patch/site.ts'
import { POLYGONS_IN_TILE, type FacetId } from './patch/surface.ts'
import { rulesIn, rulesOf } from './rules.ts'
import type { Survey } from './survey.ts'
import { trianglesNear } from './triangles-near.ts'

/** Raise this whenever the same job would get another answer, so that old caches miss. */
const CHECKER_VERSION = 4
/** A patch is one tile, or as many small ones as make up this width. A check sees that far into the next. */
const LEAST_SIDE_YARDS = 16
/** Patches are listed in bands of this many rows. */
const BAND_PATCHES = 4

export interface Patch {
  readonly x: number
  readonly z: number
  readonly rect: Rect
  /** Indices of the navmesh's tiles. */
  readonly tiles: number[]
  bin?: Bin
}

const tileDigests = new WeakMap<Uint8Array, Digest>()
const digestOfJson = (value: unknown, seed?: Digest): Digest =>
  digestOf(encodeText(JSON.stringify(value)), seed)
const bandOf = ({ z }: Patch): number => Math.floor(z / BAND_PATCHES)
const keyOf = (x: number, z: number): number => (x << 15) + z

function tilesOf(patches: readonly Patch[]): number[] {
  const tiles: number[] = []
  for (const patch of patches) for (const tile of patch.tiles) tiles.push(tile)
  return tiles
}

export class Patches {
  /** Neighbours lie together, so that a batch of them has few tiles. */
  readonly list: readonly Patch[]
  readonly rules: Rules
  /** Undefined without a map. */
  readonly bins: Bins | undefined
  readonly #survey: Survey
  readonly #sideYards: number
  readonly #byPlace = new Map<number, Patch>()
  /** By index. A tile with no ground that the agent enters is left out. */
  readonly #linked = new Map<number, Tile>()
  readonly #byTile = new Map<number, Patch>()
  /** By tile, the polygons that no path from the main ground reaches. */
  readonly #unreached = new Map<number, Polygon[]>()
  readonly #blocks = new Map<Patch, readonly Patch[]>()
  readonly #digests = new Map<Patch, Digest>()
  readonly #plainDigest: Digest
  readonly #bits: SiteData['navmesh']['bits']

  /** `earlier` only save time. */
  constructor(survey: Survey, earlier: readonly Bins[]) {
    const { data, graph } = survey.navmesh
    const tilesAcross = Math.ceil(LEAST_SIDE_YARDS / data.tileYards)
    this.#survey = survey
    this.#sideYards = tilesAcross * data.tileYards
    this.#bits = referenceBits(data)
    this.rules = rulesOf(survey)
    const everywhere = { ...this.rules, cutOuts: [], overrides: [] }
    this.#plainDigest = digestOfJson([
      CHECKER_VERSION,
      everywhere,
      this.#sideYards,
      survey.isOpened,
      data.server,
    ])

    for (const polygon of graph.polygons) {
      const { tileIndex, tile } = polygon
      this.#linked.set(tileIndex, tile)
      if (!survey.reachable.has(polygon) && !this.#unreached.get(tileIndex)?.push(polygon))
        this.#unreached.set(tileIndex, [polygon])
    }
    for (const index of this.#linked.keys()) {
      const [x, z] = placeOfTile(data.tiles[index]!)
      const patch = this.#patchAt(Math.floor(x / tilesAcross), Math.floor(z / tilesAcross))
      patch.tiles.push(index)
      this.#byTile.set(index, patch)
    }
    this.bins = this.rules.hasMap ? this.#binned(earlier) : undefined
    for (const bin of this.bins?.list() ?? []) {
      const { x, z } = this.bins!.grid.tileAt(bin.cell)
      this.#patchAt(x, z).bin = bin
    }
    this.list = [...this.#byPlace.values()].sort((a, b) => bandOf(a) - bandOf(b) || a.x - b.x || a.z - b.z)
  }

  /** The quick look at a patch, which needs only its own triangles. It passes over the ground that no player meets. */
  scanOf(patch: Patch, isInPlay: (polygon: Polygon) => boolean): Question<'scan'> {
    const block = this.#blockOf(patch)
    // An island that comes into play is looked at in its own patches alone.
    const idle = tilesOf(block).flatMap((tile, slot) =>
      (this.#unreached.get(tile) ?? [])
        .filter((polygon) => !patch.tiles.includes(tile) || !isInPlay(polygon))
        .map(({ index }) => slot * POLYGONS_IN_TILE + index),
    )
    return {
      key: hexOf(digestOf(idle, this.#digestOf(patch))),
      job: () => {
        const triangles = patch.bin ? trianglesOf(patch.bin) : []
        return { topic: 'scan', site: this.#siteOf(patch, block, patch.rect, triangles), details: idle }
      },
    }
  }

  patchOf({ tileIndex }: Polygon): Patch {
    return this.#byTile.get(tileIndex)!
  }

  /** A closer look at `rect`, starting from the patch's own polygons. */
  question<Asked extends Topic>(
    patch: Patch,
    rect: Rect,
    topic: Asked,
    details: Details<Asked>,
  ): Question<Asked> {
    const block = this.#patchesIn(rect)
    const contents = digestOf(block.flatMap((each) => this.#digestOf(each)))
    return {
      key: hexOf(digestOfJson([topic, patch.x, patch.z, rect, details], contents)),
      job: () => {
        const triangles = this.#trianglesOf(block, grown(rect, this.rules.marginYards))
        return { topic, site: this.#siteOf(patch, block, rect, triangles), details }
      },
    }
  }

  /** The polygon that the scan of this patch names, unless the agent does not enter it. */
  polygonOf(patch: Patch, facet: FacetId): Polygon | undefined {
    const tile = tilesOf(this.#blockOf(patch))[Math.floor(facet / POLYGONS_IN_TILE)]
    if (tile === undefined) return undefined
    return this.#survey.navmesh.graph.polygonOf(tile * 2 ** this.#bits.polygon + (facet % POLYGONS_IN_TILE))
  }

  /** Undefined if the patches do not cover the whole map. */
  trianglesIn(rect: Rect): Uint32Array | undefined {
    const isWhole = this.bins && !this.#survey.isOpened && !this.rules.bounds
    return isWhole ? this.#trianglesOf(this.#patchesIn(rect), rect) : undefined
  }

  #patchAt(x: number, z: number): Patch {
    const side = this.#sideYards
    const rect = { minX: x * side, minZ: z * side, maxX: (x + 1) * side, maxZ: (z + 1) * side }
    const patch = this.#byPlace.get(keyOf(x, z)) ?? { x, z, rect, tiles: [] }
    this.#byPlace.set(keyOf(x, z), patch)
    return patch
  }

  /** The bake's own sorting, into squares of a patch's size and margin. */
  #binned(earlier: readonly Bins[]): Bins {
    const { project, geometry, agentIndex, isOpened, extent } = this.#survey
    const { voxels, ...rest } = recipeOf(project, project.agents[agentIndex]!, geometry.frame)
    const tileCells = this.#sideYards / voxels.cellSizeYards
    const borderCells = this.rules.marginYards / voxels.cellSizeYards
    const recipe = {
      ...rest,
      voxels: { ...voxels, tileCells, borderCells },
      ...(isOpened && { bounds: extent }),
    }
    const grid = new TileGrid(recipe, tileRangeOf(geometry, recipe))
    const known = earlier.find((bins) => bins.grid.signature === grid.signature)
    return known?.geometry === geometry ? known : new Bins(geometry, grid, known)
  }

  /** The patch and the eight round it. */
  #blockOf(patch: Patch): readonly Patch[] {
    let block = this.#blocks.get(patch)
    if (!block) this.#blocks.set(patch, (block = this.#patchesIn(grown(patch.rect, this.#sideYards / 2))))
    return block
  }

  #patchesIn({ minX, minZ, maxX, maxZ }: Rect): Patch[] {
    const patches: Patch[] = []
    for (let z = Math.floor(minZ / this.#sideYards); z * this.#sideYards <= maxZ; z++) {
      for (let x = Math.floor(minX / this.#sideYards); x * this.#sideYards <= maxX; x++) {
        const patch = this.#byPlace.get(keyOf(x, z))
        if (patch) patches.push(patch)
      }
    }
    return patches
  }

  #digestOf(patch: Patch): Digest {
    let digest = this.#digests.get(patch)
    if (digest) return digest
    const { cutOuts, overrides } = rulesIn(this.rules, patch.rect)
    digest =
      cutOuts.length + overrides.length > 0
        ? digestOfJson([cutOuts, overrides], this.#plainDigest)
        : this.#plainDigest
    digest = digestOf([patch.x, patch.z, patch.bin?.triangleCount ?? 0, ...(patch.bin?.digest ?? [])], digest)
    for (const index of tilesOf(this.#blockOf(patch))) {
      const bytes = this.#survey.navmesh.data.tiles[index]!
      if (!tileDigests.has(bytes))
        tileDigests.set(bytes, digestOf(new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4)))
      digest = digestOf(tileDigests.get(bytes)!, digest)
    }
    this.#digests.set(patch, digest)
    return digest
  }

  #trianglesOf(patches: readonly Patch[], rect: Rect): Uint32Array {
    const near = patches.map(({ bin }) =>
      bin ? trianglesNear(this.#survey.geometry, rect, trianglesOf(bin)) : [],
    )
    return new Uint32Array(([] as number[]).concat(...near))
      .sort()
      .filter((triangle, slot, all) => triangle !== all[slot - 1])
  }

  #siteOf(patch: Patch, block: readonly Patch[], rect: Rect, triangles: ArrayLike<number>): SiteData {
    const { geometry, navmesh, isOpened } = this.#survey
    const tiles = tilesOf(block).map((index) => ({
      index,
      bytes: this.#linked.get(index)!.bytes,
      isOwn: patch.tiles.includes(index),
    }))
    return {
      rect,
      rules: rulesIn(this.rules, rect),
      soup: copyOut(geometry, triangles),
      navmesh: { tiles, bits: this.#bits, tileYards: navmesh.data.tileYards, isOpened },
    }
  }
}
