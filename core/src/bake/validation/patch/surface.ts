import { edgeOnSurface, Tile } from '../../../runtime/navigation/index.ts'
import { distance, dot, groundDistance, lerp, subtract, type Vec3 } from '../../../space/index.ts'
import type { Triangle } from '../../geometry/index.ts'
import { overlaps, rectRound, type Rect } from './rect.ts'
import { TriangleGrid } from './triangle-grid.ts'

/** The tiles in and round a patch, with the links that Detour made between them. */
export interface LinkedTiles {
  readonly tiles: readonly { readonly bytes: Uint8Array; readonly index: number; readonly isOwn: boolean }[]
  /** How a link's reference divides into a tile's index in the whole navmesh, and a polygon. */
  readonly bits: { readonly tile: number; readonly polygon: number }
  readonly tileYards: number
  /** It was baked elsewhere. A disabled polygon is then ground that a server keeps its units off, and so no gap. */
  readonly isOpened: boolean
}

/** Names a polygon by its tile's place in `LinkedTiles`, which edits elsewhere leave alone, and its place in that tile. */
export type FacetId = number

export const POLYGONS_IN_TILE = 2 ** 16

export interface FacetPoint {
  readonly facet: FacetId
  readonly at: Vec3
}

/** A polygon of ground. */
export interface Facet {
  readonly id: FacetId
  /** Whether its tile is one of the patch's own. */
  readonly isOwn: boolean
  /** No player is known to get onto it, so it is only there to be met. */
  readonly isIdle: boolean
  readonly corners: readonly Vec3[]
  /** Its true surface. */
  readonly triangles: readonly Triangle[]
  /** The vertices of those, other than its corners. */
  readonly detail: readonly Vec3[]
  readonly edges: readonly Edge[]
}

export interface Edge {
  readonly from: Vec3
  readonly to: Vec3
  readonly isOnSeam: boolean
  readonly isWhollyJoined: boolean
  /** Each covers a part of the edge, from 0 to 1. */
  readonly exits: readonly { readonly span: readonly [number, number]; readonly to: FacetId }[]
}

export interface EdgePoint {
  readonly facet: Facet
  readonly edge: Edge
  /** On the polygon's true surface. */
  readonly at: Vec3
  /** How far along the edge, from 0 to 1. */
  readonly share: number
  /** The length of edge that the point stands for. */
  readonly yards: number
  /** Level, of length 1, and pointing out of the polygon. */
  readonly outward: Vec3
}

/** The navmesh in and round one patch, read straight from its tiles. */
export class Surface {
  readonly facets: readonly Facet[]
  readonly #byId: ReadonlyMap<FacetId, Facet>
  readonly #grid: TriangleGrid
  /** By triangle of the grid. */
  readonly #owners: Facet[] = []
  readonly #firstTriangles = new Map<Facet, number>()

  constructor(linked: LinkedTiles, rect: Rect, idle: readonly FacetId[] = []) {
    this.facets = facetsOf(linked, rect, new Set(idle))
    this.#byId = new Map(this.facets.map((facet) => [facet.id, facet]))
    const corners = new Float32Array(
      9 * this.facets.reduce((sum, { triangles }) => sum + triangles.length, 0),
    )
    let at = 0
    for (const facet of this.facets) {
      this.#firstTriangles.set(facet, this.#owners.length)
      for (const triangle of facet.triangles) {
        this.#owners.push(facet)
        for (let corner = 0; corner < 3; corner++) {
          const point = triangle[corner]!
          corners[at++] = point[0]
          corners[at++] = point[1]
          corners[at++] = point[2]
        }
      }
    }
    this.#grid = new TriangleGrid(corners, rect)
  }

  facet(id: FacetId): Facet | undefined {
    return this.#byId.get(id)
  }

  /** The highest navmesh between the two heights. */
  under(x: number, z: number, low: number, high: number): { facet: Facet; height: number } | undefined {
    const triangle = this.#grid.highest(x, z, low, high)
    if (triangle === undefined) return undefined
    return { facet: this.#owners[triangle]!, height: this.#grid.heightOn(triangle, x, z) }
  }

  /** Those with a triangle whose box meets this one. */
  facetsWithin(rect: Rect, low: number, high: number): Set<Facet> {
    return new Set(this.#grid.within(rect, low, high).map((triangle) => this.#owners[triangle]!))
  }

  /** The height of one polygon, or NaN beside it. */
  on(facet: Facet, x: number, z: number): number {
    for (const { from, to } of facet.edges)
      if ((to[0] - from[0]) * (z - from[2]) > (to[2] - from[2]) * (x - from[0])) return NaN
    const first = this.#firstTriangles.get(facet)!
    for (let triangle = first; triangle < first + facet.triangles.length; triangle++) {
      const height = this.#grid.heightOn(triangle, x, z)
      if (!Number.isNaN(height)) return height
    }
    return NaN
  }

  facetAt(x: number, z: number, low: number, high: number): Facet | undefined {
    const triangle = this.#grid.highest(x, z, low, high)
    return triangle === undefined ? undefined : this.#owners[triangle]
  }

  covers(x: number, y: number, z: number, upDownYards: number): boolean {
    return this.#grid.highest(x, z, y - upDownYards, y + upDownYards) !== undefined
  }
}

/** Points along the edges at which a polygon's navmesh ends. Edges that lie outside `within` are passed over. */
export function rimOf(facet: Facet, spacingYards: number, within?: Rect): EdgePoint[] {
  const rim: EdgePoint[] = []
  for (const edge of facet.edges) {
    if (edge.isWhollyJoined || (within && !overlaps(within, rectRound([edge.from, edge.to])))) continue
    for (const point of pointsAlong(facet, edge, spacingYards))
      if (edge.exits.length === 0 || exitsAt(point).length === 0) rim.push(point)
  }
  return rim
}

export const exitsAt = ({ edge, share }: EdgePoint): Edge['exits'] =>
  edge.exits.filter(({ span }) => span[0] <= share && share <= span[1])

/** Evenly spaced. */
export function pointsAlong(facet: Facet, edge: Edge, spacingYards: number): EdgePoint[] {
  const { from, to } = edge
  const yards = groundDistance(from, to)
  const line = edgeOnSurface(from, to, facet.detail)
  const shares = line.map((point) => groundDistance(from, point) / yards)
  const outward: Vec3 = [(from[2] - to[2]) / yards, 0, (to[0] - from[0]) / yards]
  const count = Math.ceil(yards / spacingYards)
  const points: EdgePoint[] = []
  for (let step = 0, next = 1; step < count; step++) {
    const share = (step + 0.5) / count
    while (shares[next]! <= share) next++
    const within = (share - shares[next - 1]!) / (shares[next]! - shares[next - 1]!)
    const at = lerp(line[next - 1]!, line[next]!, within)
    points.push({ facet, edge, at, share, yards: yards / count, outward })
  }
  return points
}

interface Outline {
  readonly corners: readonly Vec3[]
  readonly rect: Rect
  readonly isEnabled: boolean
  surface: Pick<Facet, 'triangles' | 'detail'> | undefined
}

/** The patches of one batch lie side by side, and share most of their tiles. */
const read = new WeakMap<Uint8Array, { tile: Tile; outlines: Outline[] }>()

function outlinesOf(bytes: Uint8Array): { tile: Tile; outlines: Outline[] } {
  if (!read.has(bytes)) {
    const tile = new Tile(bytes)
    const outlines: Outline[] = []
    for (let polygon = 0, count = tile.groundPolygonCount; polygon < count; polygon++) {
      const corners = tile.corners(polygon)
      outlines.push({
        corners,
        rect: rectRound(corners),
        isEnabled: tile.isEnabled(polygon),
        surface: undefined,
      })
    }
    read.set(bytes, { tile, outlines })
  }
  return read.get(bytes)!
}

function facetsOf({ tiles, bits, isOpened }: LinkedTiles, rect: Rect, idle: ReadonlySet<FacetId>): Facet[] {
  const slots = new Map(tiles.map(({ index }, slot) => [index, slot]))
  const [tileMask, polygonMask] = [2 ** bits.tile - 1, 2 ** bits.polygon - 1]
  const idOf = (reference: number): FacetId =>
    (slots.get((reference >>> bits.polygon) & tileMask) ?? -1) * POLYGONS_IN_TILE + (reference & polygonMask)

  const facets: Facet[] = []
  tiles.forEach(({ bytes, isOwn: isOwnTile }, slot) => {
    const { tile, outlines } = outlinesOf(bytes)
    outlines.forEach((outline, polygon) => {
      const { corners, isEnabled } = outline
      const isOwn = isOwnTile && isEnabled
      if (!(isEnabled || isOpened) || !(isOwn || overlaps(rect, outline.rect))) return
      const links = tile.links(polygon)
      const edges = corners.map((from, edge): Edge => {
        const exits: Edge['exits'][number][] = []
        let isWhollyJoined = false
        for (const { edge: own, span, reference } of links) {
          if (own !== edge) continue
          exits.push({ span, to: idOf(reference) })
          isWhollyJoined ||= span[0] === 0 && span[1] === 1
        }
        const isOnSeam = tile.beyond(polygon, edge) === 'tile'
        return { from, to: corners[(edge + 1) % corners.length]!, isOnSeam, isWhollyJoined, exits }
      })
      const id = slot * POLYGONS_IN_TILE + polygon
      const { triangles, detail } = (outline.surface ??= tile.surface(polygon, corners))
      facets.push({ id, isOwn, isIdle: idle.has(id), corners, triangles, detail, edges })
    })
  })
  return facets
}

/** Whether a walk over the navmesh of at most this length is plain to see. There may be one even if it is not. */
export function hasWalk(surface: Surface, from: FacetPoint, to: FacetPoint, mostYards: number): boolean {
  const least = new Map<FacetId, number>()
  const open = [{ ...from, yards: 0 }]
  for (const { facet, at, yards } of open) {
    if (yards + distance(at, to.at) > mostYards || yards >= (least.get(facet) ?? Infinity)) continue
    if (facet === to.facet) return true
    least.set(facet, yards)
    for (const edge of surface.facet(facet)?.edges ?? []) {
      const way = subtract(edge.to, edge.from)
      const nearest = dot(subtract(at, edge.from), way) / dot(way, way)
      for (const { span, to: next } of edge.exits) {
        const crossing = lerp(edge.from, edge.to, Math.min(span[1], Math.max(span[0], nearest)))
        open.push({ facet: next, at: crossing, yards: yards + distance(at, crossing) })
      }
    }
  }
  return false
}
