// Reads and edits one Detour tile (version 7, 32-bit references) in place, without loading Detour.
import type { Vec3 } from '../../space/index.ts'

export const TILE_HEADER_BYTES = 100

/** Offsets into the header, in 32-bit words. */
const WORD = {
  magic: 0,
  version: 1,
  x: 2,
  z: 3,
  layer: 4,
  counts: 6,
  firstLinkPolygon: 14,
  agentSizes: 15,
  bounds: 18,
  quantisation: 24,
}
export const TILE_MAGIC = 0x444e4156
export const DETOUR_VERSION = 7
/** With 64-bit references. */
const WIDE_LINK_BYTES = 16

/** The sections in file order: the slot of each one's count in the header, and the bytes in each entry. */
const SECTIONS = {
  vertices: [1, 12],
  polygons: [0, 32],
  links: [2, 12],
  detailMeshes: [3, 12],
  detailVertices: [4, 12],
  detailTriangles: [5, 4],
  boundingNodes: [6, 16],
  offMeshLinks: [7, 36],
} as const

/** Offsets into Detour's `dtPoly`. */
export const POLYGON = { corners: 4, neighbours: 16, flags: 28, cornerCount: 30, areaAndType: 31, bytes: 32 }
export const ON_TILE_BORDER = 0x8000
const NO_LINK = 0xffffffff

type Section = keyof typeof SECTIONS

/** A way out of a polygon, which Detour fills in when the tile is added to a navmesh. */
export interface TileLink {
  readonly reference: number
  readonly edge: number
  /** The part of the edge that it covers, from 0 to 1. */
  readonly span: readonly [number, number]
  /** The side of the tile that it leaves by, from 0 to 7; 255 if it stays inside. */
  readonly side: number
}

export class Tile {
  readonly bytes: Uint8Array
  readonly #view: DataView
  readonly #starts = {} as Record<Section, number>
  readonly #end: number

  /** `bytes` must hold at least a header, and start on a multiple of four. */
  constructor(bytes: Uint8Array) {
    this.bytes = bytes
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
    let offset = TILE_HEADER_BYTES
    for (const section of Object.keys(SECTIONS) as Section[]) {
      this.#starts[section] = offset
      offset += this.count(section) * SECTIONS[section][1]
    }
    this.#end = offset
  }

  /** A copy of a tile whose links may be of either size. Only its length tells which. */
  static withEitherLinks(bytes: Uint8Array): Tile {
    const tile = new Tile(new Uint8Array(bytes))
    const [, narrow] = SECTIONS.links
    const isWide = bytes.length === tile.#end + tile.count('links') * (WIDE_LINK_BYTES - narrow)
    return isWide ? new Tile(tile.#relinked(WIDE_LINK_BYTES, narrow)) : tile
  }

  /** The tile as a 64-bit build of Detour stores it. */
  withWideLinks(): Uint8Array {
    return this.#relinked(SECTIONS.links[1], WIDE_LINK_BYTES)
  }

  get x(): number {
    return this.#view.getInt32(WORD.x * 4, true)
  }

  get z(): number {
    return this.#view.getInt32(WORD.z * 4, true)
  }

  get layer(): number {
    return this.#view.getInt32(WORD.layer * 4, true)
  }

  renumber(x: number, z: number): void {
    this.#view.setInt32(WORD.x * 4, x, true)
    this.#view.setInt32(WORD.z * 4, z, true)
  }

  /** The lowest corner, then the highest. */
  get bounds(): Float32Array {
    return this.#floats(WORD.bounds * 4, 6)
  }

  /** The width of the voxels that it was baked from. */
  get cellSize(): number {
    return 1 / this.#floats(WORD.quantisation * 4, 1)[0]!
  }

  /** The agent's height, radius and climb. */
  get agentSizes(): Float32Array {
    return this.#floats(WORD.agentSizes * 4, 3)
  }

  get vertices(): Float32Array {
    return this.#floats(this.#starts.vertices, this.count('vertices') * 3)
  }

  get detailVertices(): Float32Array {
    return this.#floats(this.#starts.detailVertices, this.count('detailVertices') * 3)
  }

  /** Polygons of ground come first; one polygon for each off-mesh link follows them. */
  get groundPolygonCount(): number {
    return this.count('polygons') - this.count('offMeshLinks')
  }

  count(section: Section): number {
    return this.#view.getUint32((WORD.counts + SECTIONS[section][0]) * 4, true)
  }

  /** A view of one section's bytes. */
  section(section: Section): Uint8Array {
    return this.bytes.subarray(this.#starts[section], this.#at(section, this.count(section)))
  }

  /** A copy with some of its sections replaced, and its header's counts to match. */
  withSections(replaced: Partial<Record<Section, Uint8Array>>): Tile {
    const sections = (Object.keys(SECTIONS) as Section[]).map(
      (section) => [section, replaced[section] ?? this.section(section)] as const,
    )
    const bytes = new Uint8Array(sections.reduce((sum, [, { length }]) => sum + length, TILE_HEADER_BYTES))
    bytes.set(this.bytes.subarray(0, TILE_HEADER_BYTES))
    const header = new Uint32Array(bytes.buffer, 0, TILE_HEADER_BYTES / 4)
    let offset = TILE_HEADER_BYTES
    for (const [section, contents] of sections) {
      const [slot, entryBytes] = SECTIONS[section]
      header[WORD.counts + slot] = contents.length / entryBytes
      bytes.set(contents, offset)
      offset += contents.length
    }
    const tile = new Tile(bytes)
    header[WORD.firstLinkPolygon] = tile.groundPolygonCount
    return tile
  }

  corners(polygon: number): Vec3[] {
    const at = this.#polygonAt(polygon)
    const corners: Vec3[] = []
    for (let corner = 0; corner < this.bytes[at + POLYGON.cornerCount]!; corner++)
      corners.push(
        this.#point(this.#starts.vertices, this.#view.getUint16(at + POLYGON.corners + corner * 2, true)),
      )
    return corners
  }

  /** The triangles that give a ground polygon its true heights. */
  triangles(polygon: number): [Vec3, Vec3, Vec3][] {
    return this.surface(polygon, this.corners(polygon)).triangles
  }

  /** Those triangles, and the vertices that they have beside the polygon's corners. */
  surface(polygon: number, corners: readonly Vec3[]): { triangles: [Vec3, Vec3, Vec3][]; detail: Vec3[] } {
    const { bytes } = this
    const mesh = this.#at('detailMeshes', polygon)
    const firstVertex = this.#view.getUint32(mesh, true)
    const detail: Vec3[] = []
    const point = (slot: number): Vec3 => {
      const extra = slot - corners.length
      while (detail.length <= extra)
        detail.push(this.#point(this.#starts.detailVertices, firstVertex + detail.length))
      return extra < 0 ? corners[slot]! : detail[extra]!
    }
    const triangles: [Vec3, Vec3, Vec3][] = []
    const first = this.#at('detailTriangles', this.#view.getUint32(mesh + 4, true))
    for (let at = first, end = first + 4 * bytes[mesh + 9]!; at < end; at += 4)
      triangles.push([point(bytes[at]!), point(bytes[at + 1]!), point(bytes[at + 2]!)])
    return { triangles, detail }
  }

  area(polygon: number): number {
    return this.bytes[this.#polygonAt(polygon) + POLYGON.areaAndType]! & 0x3f
  }

  flags(polygon: number): number {
    return this.#view.getUint16(this.#polygonAt(polygon) + POLYGON.flags, true)
  }

  /** No query finds a polygon whose flags are all clear. */
  isEnabled(polygon: number): boolean {
    return this.flags(polygon) !== 0
  }

  setFlags(polygon: number, flags: number): void {
    this.#view.setUint16(this.#polygonAt(polygon) + POLYGON.flags, flags, true)
  }

  disable(polygon: number): void {
    this.setFlags(polygon, 0)
  }

  /** What lies past the edge that starts at corner `edge`. */
  beyond(polygon: number, edge: number): 'nothing' | 'polygon' | 'tile' {
    const neighbour = this.#neighbour(polygon, edge)
    return neighbour === 0 ? 'nothing' : neighbour & ON_TILE_BORDER ? 'tile' : 'polygon'
  }

  links(polygon: number): TileLink[] {
    const links: TileLink[] = []
    let next = this.#view.getUint32(this.#polygonAt(polygon), true)
    while (next !== NO_LINK) {
      const at = this.#starts.links + next * SECTIONS.links[1]
      const edge = this.bytes[at + 8]!
      const isPartial = edge < 6 && this.beyond(polygon, edge) === 'tile'
      const span = isPartial
        ? ([this.bytes[at + 10]! / 255, this.bytes[at + 11]! / 255] as const)
        : ([0, 1] as const)
      links.push({ reference: this.#view.getUint32(at, true), edge, span, side: this.bytes[at + 9]! })
      next = this.#view.getUint32(at + 4, true)
    }
    return links
  }

  /** A copy in other units and about another origin: each position becomes (position − from) × factor + to. */
  moved(from: Vec3, factor: number, to: Vec3): Tile {
    const tile = new Tile(this.bytes.slice())
    const positions = [tile.bounds, tile.vertices, tile.detailVertices]
    const lengths = [tile.agentSizes]
    for (let link = 0; link < tile.count('offMeshLinks'); link++) {
      positions.push(tile.#floats(tile.#at('offMeshLinks', link), 6))
      lengths.push(tile.#floats(tile.#at('offMeshLinks', link) + 24, 1))
    }
    for (const list of positions)
      list.set(list.map((value, at) => (value - from[at % 3]!) * factor + to[at % 3]!))
    for (const list of lengths) list.set(list.map((value) => value * factor))
    tile.#floats(WORD.quantisation * 4, 1)[0]! /= factor
    return tile
  }

  /** Detour trusts a tile blindly, and hangs or answers wrongly on a bad one. This says what is wrong, if anything. */
  fault(): string | undefined {
    if (this.#view.getUint32(WORD.magic * 4, true) !== TILE_MAGIC) return 'is not a Detour tile'
    const version = this.#view.getUint32(WORD.version * 4, true)
    if (version !== DETOUR_VERSION) return `has Detour version ${version}, not ${DETOUR_VERSION}`
    if (this.#end !== this.bytes.length) return 'is not as long as its header says'
    if (this.groundPolygonCount !== this.count('detailMeshes'))
      return 'has polygons that its header does not account for'
    if (!this.vertices.every(Number.isFinite) || !this.detailVertices.every(Number.isFinite)) {
      return 'has a vertex that is not a finite number'
    }
    for (let polygon = 0; polygon < this.count('polygons'); polygon++) {
      if (!this.#isSound(polygon)) return `has a polygon (${polygon}) that points outside it`
    }
    return this.#indexesAreSound() ? undefined : 'has a search tree or a link that points outside it'
  }

  #indexesAreSound(): boolean {
    const nodes = this.count('boundingNodes')
    for (let node = 0; node < nodes; node++) {
      // A leaf holds its polygon, and a branch minus the number of nodes that it spans.
      const index = this.#view.getInt32(this.#at('boundingNodes', node) + 12, true)
      if (index >= this.count('polygons') || node - index > nodes) return false
    }
    for (let link = 0; link < this.count('offMeshLinks'); link++) {
      if (this.#view.getUint16(this.#at('offMeshLinks', link) + 28, true) >= this.count('polygons'))
        return false
    }
    return this.count('links') > 0 || this.count('polygons') === 0
  }

  /** Links are only room that Detour fills as it adds the tile, so zeros will do for them. */
  #relinked(fromBytes: number, toBytes: number): Uint8Array {
    const [start, count] = [this.#starts.links, this.count('links')]
    const bytes = new Uint8Array(this.bytes.length + count * (toBytes - fromBytes))
    bytes.set(this.bytes.subarray(0, start))
    bytes.set(this.bytes.subarray(start + count * fromBytes), start + count * toBytes)
    return bytes
  }

  /** In plain loops, since a server's map has polygons by the hundred thousand. */
  #isSound(polygon: number): boolean {
    const at = this.#polygonAt(polygon)
    const corners = this.bytes[at + POLYGON.cornerCount]!
    const isGround = polygon < this.groundPolygonCount
    if (corners > 6 || corners < (isGround ? 3 : 2)) return false
    for (let corner = 0; corner < corners; corner++) {
      if (this.#view.getUint16(at + POLYGON.corners + corner * 2, true) >= this.count('vertices'))
        return false
      const neighbour = this.#neighbour(polygon, corner)
      if (!(neighbour & ON_TILE_BORDER) && neighbour > this.count('polygons')) return false
    }
    if (!isGround) return true

    const detail = this.#at('detailMeshes', polygon)
    const slotLimit = corners + this.count('detailVertices') - this.#view.getUint32(detail, true)
    const first = this.#view.getUint32(detail + 4, true)
    const end = first + this.bytes[detail + 9]!
    if (end > this.count('detailTriangles')) return false
    for (let triangle = first; triangle < end; triangle++) {
      const slots = this.#at('detailTriangles', triangle)
      if (Math.max(this.bytes[slots]!, this.bytes[slots + 1]!, this.bytes[slots + 2]!) >= slotLimit)
        return false
    }
    return true
  }

  /** `start` is that of a section of vertices. */
  #point(start: number, index: number): Vec3 {
    const view = this.#view
    const at = start + index * SECTIONS.vertices[1]
    return [view.getFloat32(at, true), view.getFloat32(at + 4, true), view.getFloat32(at + 8, true)]
  }

  #neighbour(polygon: number, edge: number): number {
    return this.#view.getUint16(this.#polygonAt(polygon) + POLYGON.neighbours + edge * 2, true)
  }

  /** As `#at`, whose lookups by name are too slow for what is asked of every polygon. */
  #polygonAt(polygon: number): number {
    return this.#starts.polygons + polygon * POLYGON.bytes
  }

  #at(section: Section, entry: number): number {
    return this.#starts[section] + entry * SECTIONS[section][1]
  }

  #floats(offset: number, count: number): Float32Array {
    return new Float32Array(this.bytes.buffer, this.bytes.byteOffset + offset, count)
  }
}

/** Without the cost of making a `Tile`, for going over all the tiles of a navmesh. */
export function polygonCountOf(bytes: Uint8Array): number {
  return new DataView(bytes.buffer, bytes.byteOffset).getUint32(WORD.counts * 4, true)
}

/** Its x and z in the grid, likewise. */
export function placeOfTile(bytes: Uint8Array): [number, number] {
  const header = new DataView(bytes.buffer, bytes.byteOffset)
  return [header.getInt32(WORD.x * 4, true), header.getInt32(WORD.z * 4, true)]
}
