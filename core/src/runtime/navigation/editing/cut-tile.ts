// Gives volumes their own polygons in a finished tile. It needs no voxels, so it works on any navmesh, and is exact.
import { boundsOf, clipped, type Vec3 } from '../../../space/index.ts'
import { middleOf } from '../graph.ts'
import { viewOf } from '../stored-tiles.ts'
import { footprintOf, groundPolygons, insetOf } from '../surface.ts'
import { ON_TILE_BORDER, type Tile } from '../tile.ts'
import { overlap, prismHolds, type Prism } from '../volumes.ts'
import { edgeOf, PieceMesh, type Piece } from './piece-mesh.ts'
import { readParts, writeParts, type GroundPolygon } from './tile-parts.ts'

const NODE = { polygon: 12, bytes: 16 }
/** Detour counts a polygon's detail in single bytes. */
const MOST_DETAIL = 249
const ON_OUTLINE_YARDS = 0.002
const LEAST_SQUARE_YARDS = 1e-5
/** An edge on a tile's border may meet several polygons. */
const JOINS_PER_CORNER = 3

type Triangle = readonly Vec3[]

/** The tile with no polygon partly in a prism, and for each prism the polygons that are in it. */
export function cutTile(tile: Tile, prisms: readonly Prism[]): { tile: Tile; inside: number[][] } {
  const boxes = groundPolygons(tile).map((polygon) => ({
    polygon,
    box: boundsOf(tile.triangles(polygon).flat(2)),
  }))
  const touched = prisms.map(
    ({ bounds }) => new Set(boxes.filter(({ box }) => overlap(box, bounds)).map(({ polygon }) => polygon)),
  )
  if (touched.every(({ size }) => size === 0)) return { tile, inside: prisms.map(() => []) }

  const parts = readParts(tile)
  const mesh = new PieceMesh(parts, (source, point) => heightOn(tile.triangles(source), point))
  prisms.forEach(({ outline }, index) => mesh.cut(outline, touched[index]!))
  mesh.finish()
  const { pieces, vertices } = mesh

  const inside = prisms.map((prism, index) =>
    [...pieces.keys()].filter(
      (piece) => touched[index]!.has(pieces[piece]!.source) && holds(prism, mesh.pointsOf(pieces[piece]!)),
    ),
  )
  const polygons = pieces.map((piece): GroundPolygon => ({
    ...parts.polygons[piece.source]!,
    ...(piece.isCut && detailOf(mesh.pointsOf(piece), tile.triangles(piece.source))),
    corners: piece.corners,
    neighbours: neighboursOf(piece, pieces),
  }))
  const nodes = withLeaves(parts.nodes, pieces, parts.polygons.length)
  const cutCorners = pieces.reduce((sum, { isCut, corners }) => sum + (isCut ? corners.length : 0), 0)
  const joinRoom = parts.joinRoom + JOINS_PER_CORNER * cutCorners
  return {
    tile: cutCorners > 0 ? writeParts({ ...parts, vertices, polygons, nodes, joinRoom }) : tile,
    inside,
  }
}

function holds(prism: Prism, corners: readonly Vec3[]): boolean {
  const [x, , z] = middleOf({ corners })
  const { bounds } = prism
  return overlap(boundsOf(corners.flat()), bounds) && prismHolds(prism, [x, bounds.min[1], z], 0)
}

/** By the triangle that the point is deepest in, since rounding may leave it in none. */
function heightOn(triangles: readonly Triangle[], point: Vec3): number {
  let best = { depth: -Infinity, height: point[1] }
  for (const triangle of triangles) {
    const whole = footprintOf(triangle)
    const weights = triangle.map((_, at) => footprintOf(triangle.with(at, point)) / whole)
    const depth = Math.min(...weights)
    if (depth > best.depth)
      best = { depth, height: weights.reduce((sum, weight, at) => sum + weight * triangle[at]![1], 0) }
  }
  return best.height
}

function neighboursOf({ corners, neighbours }: Piece, pieces: readonly Piece[]): number[] {
  return neighbours.map((code, edge) => {
    if (code === 0 || code & ON_TILE_BORDER || !pieces[code - 1]!.isCut) return code
    const [start, end] = [corners[edge]!, corners[(edge + 1) % corners.length]!]
    return pieces.findIndex((other) => other.source === code - 1 && edgeOf(other, end, start) >= 0) + 1
  })
}

/** What lies over a piece of its source's true surface. Where that is too intricate to store, its corners stand in. */
function detailOf(
  corners: readonly Vec3[],
  surface: readonly Triangle[],
): Pick<GroundPolygon, 'detailVertices' | 'detailTriangles'> {
  const edges = corners.map(
    (from, edge) => (point: Vec3) => insetOf(from, corners[(edge + 1) % corners.length]!, point),
  )
  const fanOf = (points: readonly Vec3[]): Triangle[] =>
    points.slice(2).map((point, at) => [points[0]!, points[at + 1]!, point])
  const exact = surface
    .flatMap((triangle) => fanOf(edges.reduce(clipped, triangle)))
    .filter((triangle) => Math.abs(footprintOf(triangle)) > LEAST_SQUARE_YARDS)
  const keyOf = (point: Vec3): string => point.map(Math.fround).join()
  const fits = exact.length <= MOST_DETAIL && new Set(exact.flat().map(keyOf)).size <= MOST_DETAIL
  const triangles = fits && exact.length > 0 ? exact : fanOf(corners)

  const points = new Map([...corners, ...triangles.flat()].map((point) => [keyOf(point), point]))
  const keys = [...points.keys()]
  const isOutline = (from: Vec3, to: Vec3): boolean =>
    edges.some((inset) => Math.max(inset(from), inset(to)) < ON_OUTLINE_YARDS)
  return {
    detailVertices: [...points.values()].slice(corners.length),
    detailTriangles: triangles.flatMap((triangle) => [
      ...triangle.map((point) => keys.indexOf(keyOf(point))),
      triangle.reduce(
        (bits, from, edge) => bits | (Number(isOutline(from, triangle[(edge + 1) % 3]!)) << (2 * edge)),
        0,
      ),
    ]),
  }
}

/** Each new piece gets a copy of its source's leaf. */
function withLeaves(nodes: Uint8Array, pieces: readonly Piece[], firstNew: number): Uint8Array {
  if (nodes.length === 0) return nodes
  const leaves = new Map<number, number>()
  // Backwards, since Detour leaves a node of zeros at the end, which looks like the first polygon's.
  for (let at = nodes.length - NODE.bytes; at >= 0; at -= NODE.bytes)
    leaves.set(viewOf(nodes).getInt32(at + NODE.polygon, true), at)
  const grown = new Uint8Array(nodes.length + (pieces.length - firstNew) * NODE.bytes)
  grown.set(nodes)
  for (let index = firstNew, at = nodes.length; index < pieces.length; index++, at += NODE.bytes) {
    const leaf = leaves.get(pieces[index]!.source)!
    grown.copyWithin(at, leaf, leaf + NODE.bytes)
    viewOf(grown).setInt32(at + NODE.polygon, index, true)
  }
  return grown
}
