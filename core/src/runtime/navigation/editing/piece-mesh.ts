// The polygons of a tile while they are being cut. Detour needs each to be strictly convex, with six corners at most,
// and to share whole edges with its neighbours.
import { groundDistance, lerp, type Vec3 } from '../../../space/index.ts'
import { footprintOf, insetOf } from '../surface.ts'
import { ON_TILE_BORDER } from '../tile.ts'
import type { TileParts } from './tile-parts.ts'

export interface Piece {
  /** The polygon that it is a part of. */
  readonly source: number
  readonly corners: readonly number[]
  /** As a `GroundPolygon`'s, but naming the polygons that there were before the cut. */
  readonly neighbours: readonly number[]
  readonly isCut?: boolean
}

/** A cut that would pass nearer to a corner goes through it, and so leaves no sliver. */
const SNAP_YARDS = 0.1
/** A corner that stands out less is none. */
const FLAT_YARDS = 0.002
const MOST_CORNERS = 6

/** How far along the way from one point to another a third lies, seen from above. */
const shareOf = (from: Vec3, to: Vec3, [x, , z]: Vec3): number =>
  ((x - from[0]) * (to[0] - from[0]) + (z - from[2]) * (to[2] - from[2])) /
  (groundDistance(from, to) * groundDistance(from, to))

export class PieceMesh {
  readonly vertices: Vec3[]
  /** The first part of each polygon keeps its place. */
  readonly pieces: Piece[]
  readonly #heightOn: (source: number, point: Vec3) => number

  constructor({ vertices, polygons }: TileParts, heightOn: (source: number, point: Vec3) => number) {
    this.vertices = [...vertices]
    this.pieces = polygons.map(({ corners, neighbours }, source) => ({ source, corners, neighbours }))
    this.#heightOn = heightOn
  }

  pointsOf({ corners }: Piece): Vec3[] {
    return corners.map((vertex) => this.vertices[vertex]!)
  }

  /** Makes an outline run along edges, in the pieces of these polygons. No vertex is added anywhere but on it. */
  cut(outline: readonly Vec3[], sources: ReadonlySet<number>): void {
    const forEachPiece = (visit: (index: number) => void): void =>
      this.pieces.forEach(({ source }, index) => sources.has(source) && visit(index))
    for (const corner of outline) forEachPiece((index) => this.#addCorner(index, corner))
    outline.forEach((from, side) => {
      const to = outline[(side + 1) % outline.length]!
      if (groundDistance(from, to) > 0) forEachPiece((index) => this.#cutAlong(index, from, to))
    })
  }

  /** Parts the pieces that cuts have left with too many corners, or with one in the middle of an edge. */
  finish(): void {
    for (let index = 0; index < this.pieces.length; index++) while (this.#straighten(index));
  }

  #addCorner(index: number, point: Vec3): void {
    const piece = this.pieces[index]!
    const points = this.pointsOf(piece)
    const after = (corner: number): number => (corner + 1) % points.length
    const insets = points.map((from, edge) => insetOf(from, points[after(edge)]!, point))
    const least = Math.min(...insets)
    if (!(least >= 0)) return
    if (least < SNAP_YARDS) {
      // Several edges may be in one line, so the nearest line does not tell the edge.
      const near = points.findIndex((from, edge) => {
        const share = shareOf(from, points[after(edge)]!, point)
        const toEndYards = Math.min(share, 1 - share) * groundDistance(from, points[after(edge)]!)
        return insets[edge]! < SNAP_YARDS && toEndYards > SNAP_YARDS
      })
      if (near >= 0) this.#splitEdge(piece, near, shareOf(points[near]!, points[after(near)]!, point))
      return
    }
    const { source, corners, neighbours } = piece
    const hub = this.vertices.push([point[0], this.#heightOn(source, point), point[2]]) - 1
    const [first, ...others] = corners.map((corner, edge) => ({
      source,
      corners: [corner, corners[after(edge)]!, hub],
      neighbours: [neighbours[edge]!, source + 1, source + 1],
      isCut: true,
    }))
    this.pieces[index] = first!
    this.pieces.push(...others)
  }

  #cutAlong(index: number, from: Vec3, to: Vec3): void {
    const piece = this.pieces[index]!
    const points = this.pointsOf(piece)
    const insets = points.map((point) => insetOf(from, to, point))
    const [highest, lowest] = [Math.max(...insets), Math.min(...insets)]
    if (highest < SNAP_YARDS || lowest > -SNAP_YARDS) return

    // Going round from the farthest corner on each side, the first edge that reaches the line.
    const crossings = [highest, lowest].map((farthest) => {
      let edge = insets.indexOf(farthest)
      while (insets[(edge + 1) % points.length]! * farthest > 0) edge = (edge + 1) % points.length
      const next = (edge + 1) % points.length
      const share = insets[edge]! / (insets[edge]! - insets[next]!)
      const nearer = share < 0.5 ? edge : next
      const vertex = Math.abs(insets[nearer]!) < SNAP_YARDS ? piece.corners[nearer] : undefined
      return { start: piece.corners[edge]!, share, vertex, point: lerp(points[edge]!, points[next]!, share) }
    })
    const shares = crossings.map(({ point }) => shareOf(from, to, point))
    const overlap = Math.min(1, Math.max(...shares)) - Math.max(0, Math.min(...shares))
    const isWithin = shares.every((share) => share >= 0 && share <= 1)
    if (!isWithin && overlap * groundDistance(from, to) < SNAP_YARDS) return

    const placeOf = (vertex: number): number => this.pieces[index]!.corners.indexOf(vertex)
    const [one, other] = crossings.map(
      ({ start, share, vertex }) => vertex ?? this.#splitEdge(this.pieces[index]!, placeOf(start), share),
    )
    this.#part(index, placeOf(one!), placeOf(other!))
  }

  /** Gives both pieces that have the edge a new corner on it. */
  #splitEdge({ source, corners, neighbours }: Piece, edge: number, share: number): number {
    const [start, end] = [corners[edge]!, corners[(edge + 1) % corners.length]!]
    const [x, y, z] = lerp(this.vertices[start]!, this.vertices[end]!, share)
    // Detour joins tiles by the heights of their edges, so an edge on the border stays straight.
    const height = neighbours[edge]! & ON_TILE_BORDER ? y : this.#heightOn(source, [x, y, z])
    const vertex = this.vertices.push([x, height, z]) - 1
    this.pieces.forEach((piece, index) => {
      const at = Math.max(edgeOf(piece, start, end), edgeOf(piece, end, start))
      if (at < 0) return
      this.pieces[index] = {
        source: piece.source,
        corners: piece.corners.toSpliced(at + 1, 0, vertex),
        neighbours: piece.neighbours.toSpliced(at + 1, 0, piece.neighbours[at]!),
        isCut: true,
      }
    })
    return vertex
  }

  #part(index: number, one: number, other: number): void {
    const halves = halvesOf(this.pieces[index]!, one, other)
    if (halves.some((half) => footprintOf(this.pointsOf(half)) <= 0)) return
    this.pieces[index] = halves[0]
    this.pieces.push(halves[1])
  }

  /** Says whether it parted the piece. Detour's ray takes the wrong one of two edges that are in line. */
  #straighten(index: number): boolean {
    const piece = this.pieces[index]!
    if (!piece.isCut) return false
    const points = this.pointsOf(piece)
    const flat = points.findIndex(
      (point, at) => insetOf(points.at(at - 1)!, points[(at + 1) % points.length]!, point) > -FLAT_YARDS,
    )
    if (flat < 0 && points.length <= MOST_CORNERS) return false

    const start = Math.max(0, flat)
    const smallerHalves = points.map((_, end) =>
      Math.min(...halvesOf(piece, start, end).map((half) => footprintOf(this.pointsOf(half)))),
    )
    const count = this.pieces.length
    this.#part(index, start, smallerHalves.indexOf(Math.max(...smallerHalves)))
    return this.pieces.length > count
  }
}

/** Which of a piece's edges runs from one vertex to another, or −1. */
export function edgeOf({ corners }: Piece, start: number, end: number): number {
  const at = corners.indexOf(start)
  return at >= 0 && corners[(at + 1) % corners.length] === end ? at : -1
}

function halvesOf({ source, corners, neighbours }: Piece, one: number, other: number): [Piece, Piece] {
  const half = (first: number, last: number): Piece => {
    const length = ((last - first + corners.length) % corners.length) + 1
    const places = Array.from({ length }, (_, step) => (first + step) % corners.length)
    return {
      source,
      corners: places.map((place) => corners[place]!),
      neighbours: places.map((place) => (place === last ? source + 1 : neighbours[place]!)),
      isCut: true,
    }
  }
  return [half(one, other), half(other, one)]
}
