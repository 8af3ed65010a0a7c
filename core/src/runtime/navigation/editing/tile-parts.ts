// A finished tile taken apart, so that it can be given more polygons or links, and put together again.
import { vertexAt, type Vec3 } from '../../../space/index.ts'
import { CONNECTION, linksIn, type OffMeshLink } from '../links.ts'
import { viewOf } from '../stored-tiles.ts'
import { POLYGON, type Tile } from '../tile.ts'

export interface GroundPolygon {
  /** Indices into the tile's vertices. */
  readonly corners: readonly number[]
  /** For the edge that starts at each corner: 0 for a wall, a polygon's index plus one, or Detour's code for a side. */
  readonly neighbours: readonly number[]
  readonly flags: number
  readonly area: number
  readonly detailVertices: readonly Vec3[]
  /** Four numbers each: three places among its corners and then its detail vertices, and which edges are its outline. */
  readonly detailTriangles: readonly number[]
}

export interface TileParts {
  /** Gives the header. */
  readonly source: Tile
  readonly vertices: readonly Vec3[]
  readonly polygons: readonly GroundPolygon[]
  readonly links: readonly (OffMeshLink & { readonly side?: number })[]
  /** The search tree. Detour goes on past its end, so leaves may be appended. */
  readonly nodes: Uint8Array
  /** How many joins between polygons Detour has room for. */
  readonly joinRoom: number
}

const DETAIL = { firstVertex: 0, firstTriangle: 4, vertexCount: 8, triangleCount: 9, bytes: 12 }
const JOIN_BYTES = 12
const LINK_TYPE = 0x40
const INSIDE = 0xff
/** Detour's codes for the tiles round one, in rows from −z to +z. */
const SIDES = [5, 6, 7, 4, INSIDE, 0, 3, 2, 1]

/** The code for the tile that lies this way. */
export const sideToward = (x: number, z: number): number => SIDES[3 * Math.sign(z) + Math.sign(x) + 4]!

export function readParts(tile: Tile): TileParts {
  const [polygons, details] = [viewOf(tile.section('polygons')), viewOf(tile.section('detailMeshes'))]
  const [triangles, connections] = [tile.section('detailTriangles'), tile.section('offMeshLinks')]
  const { vertices, detailVertices } = tile
  const listOf = <Item>(length: number, itemAt: (index: number) => Item): Item[] =>
    Array.from({ length }, (_, index) => itemAt(index))

  function polygonAt(index: number): GroundPolygon {
    const [at, detail] = [index * POLYGON.bytes, index * DETAIL.bytes]
    const byCorner = (start: number): number[] =>
      listOf(polygons.getUint8(at + POLYGON.cornerCount), (corner) =>
        polygons.getUint16(at + start + 2 * corner, true),
      )
    const firstVertex = details.getUint32(detail + DETAIL.firstVertex, true)
    const firstTriangle = details.getUint32(detail + DETAIL.firstTriangle, true)
    const endTriangle = firstTriangle + details.getUint8(detail + DETAIL.triangleCount)
    return {
      corners: byCorner(POLYGON.corners),
      neighbours: byCorner(POLYGON.neighbours),
      flags: tile.flags(index),
      area: tile.area(index),
      detailVertices: listOf(details.getUint8(detail + DETAIL.vertexCount), (vertex) =>
        vertexAt(detailVertices, firstVertex + vertex),
      ),
      detailTriangles: [...triangles.subarray(4 * firstTriangle, 4 * endTriangle)],
    }
  }

  const links = linksIn(tile).map((link, index) => ({
    ...link,
    side: connections[index * CONNECTION.bytes + CONNECTION.side]!,
  }))
  return {
    source: tile,
    vertices: listOf(tile.count('vertices') - 2 * links.length, (vertex) => vertexAt(vertices, vertex)),
    polygons: listOf(tile.groundPolygonCount, polygonAt),
    links,
    nodes: tile.section('boundingNodes'),
    joinRoom: tile.count('links'),
  }
}

/** A link without a `side` is given the one toward its end, by the tile's bounds. */
export function writeParts({ source, vertices, polygons, links, nodes, joinRoom }: TileParts): Tile {
  const floats = (points: readonly Vec3[]): Uint8Array =>
    new Uint8Array(Float32Array.from(points.flat()).buffer)
  const linkPolygons = links.map(({ flags, area }, index) => ({
    corners: [vertices.length + 2 * index, vertices.length + 2 * index + 1],
    neighbours: [],
    flags,
    area: area | LINK_TYPE,
  }))
  let [firstVertex, firstTriangle] = [0, 0]

  return source.withSections({
    vertices: floats([...vertices, ...links.flatMap(({ from, to }) => [from, to])]),
    polygons: records([...polygons, ...linkPolygons], POLYGON.bytes, (view, polygon) => {
      polygon.corners.forEach((vertex, corner) => view.setUint16(POLYGON.corners + 2 * corner, vertex, true))
      polygon.neighbours.forEach((code, edge) => view.setUint16(POLYGON.neighbours + 2 * edge, code, true))
      view.setUint16(POLYGON.flags, polygon.flags, true)
      view.setUint8(POLYGON.cornerCount, polygon.corners.length)
      view.setUint8(POLYGON.areaAndType, polygon.area)
    }),
    links: new Uint8Array(joinRoom * JOIN_BYTES),
    detailMeshes: records(polygons, DETAIL.bytes, (view, { detailVertices, detailTriangles }) => {
      view.setUint32(DETAIL.firstVertex, firstVertex, true)
      view.setUint32(DETAIL.firstTriangle, firstTriangle, true)
      view.setUint8(DETAIL.vertexCount, detailVertices.length)
      view.setUint8(DETAIL.triangleCount, detailTriangles.length / 4)
      firstVertex += detailVertices.length
      firstTriangle += detailTriangles.length / 4
    }),
    detailVertices: floats(polygons.flatMap(({ detailVertices }) => detailVertices)),
    detailTriangles: Uint8Array.from(polygons.flatMap(({ detailTriangles }) => detailTriangles)),
    boundingNodes: nodes,
    offMeshLinks: records(links, CONNECTION.bytes, (view, link, index) => {
      for (const [word, value] of [...link.from, ...link.to, link.radiusYards].entries())
        view.setFloat32(4 * word, value, true)
      view.setUint16(CONNECTION.polygon, polygons.length + index, true)
      view.setUint8(CONNECTION.twoWay, Number(link.twoWay))
      view.setUint8(CONNECTION.side, link.side ?? sideOf(source, link.to))
      view.setUint32(CONNECTION.userId, link.userId, true)
    }),
  })
}

function sideOf({ bounds }: Tile, point: Vec3): number {
  const beyond = (axis: 0 | 2): number =>
    Number(point[axis] >= bounds[axis + 3]!) - Number(point[axis] < bounds[axis]!)
  return sideToward(beyond(0), beyond(2))
}

function records<Item>(
  items: readonly Item[],
  bytesEach: number,
  write: (view: DataView, item: Item, index: number) => void,
): Uint8Array {
  const buffer = new ArrayBuffer(items.length * bytesEach)
  items.forEach((item, index) => write(new DataView(buffer, index * bytesEach, bytesEach), item, index))
  return new Uint8Array(buffer)
}
