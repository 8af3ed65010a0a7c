// Spreads from every edge of the navmesh over the map's own floor, wherever a slim body has room and there is no
// navmesh. Two fronts that meet have found a way between their edges, however it winds.
import { groundDistance, type Vec3 } from '../../../space/index.ts'
import { Lattice, rectHolds, type Rect } from './rect.ts'
import { kneeYardsOf, type Rules, type Site } from './site.ts'
import { rimOf, type Edge, type EdgePoint, type Facet } from './surface.ts'

/** A gap of less than this share of the agent's width or height was never meant to be passed. */
export const NEAR_MISS = { width: 0.7, height: 0.75 }
/** Floor that leads nowhere is missed only once it runs this far from the navmesh. */
export const DEAD_END_YARDS = 6
/** Of the ways between two edges, the shortest in each square of this side is kept. */
const WAY_YARDS = 2

/** Floor with no navmesh, by which a body might leave the navmesh. */
export interface Way {
  readonly from: EdgePoint
  /** Undefined if it meets no navmesh again. */
  readonly to: Pick<EdgePoint, 'facet' | 'at'> | undefined
  readonly yards: number
  /** A dead end that may only be the end of the ground that was searched. */
  readonly isCutShort: boolean
  /** Points of the floor, from end to end. */
  trail(): Vec3[]
}

/** A point of the lattice, on one floor. */
interface Cell {
  readonly column: number
  readonly row: number
  readonly y: number
  /** The rise of its face for each yard of run. */
  readonly gradient: number
  /** Undefined where there is navmesh, or no room, or no floor. */
  readonly origin: Origin | undefined
  /** There is nothing to stand on and nothing in the way, so a longer stride may cross it. */
  readonly isVoid: boolean
  readonly before: Cell | undefined
  readonly yards: number
  /** Of another floor in the same column. */
  readonly next: Cell | undefined
}

/** A point of the navmesh's edge, and the map's floor there. */
interface Origin {
  readonly point: EdgePoint
  readonly floor: Vec3
  /** The number of its edge. */
  readonly edge: number
}

const ACROSS = [1, -1, 0, 0, 1, -1, 1, -1]
const ALONG = [0, 0, 1, -1, 1, -1, -1, 1]
/**
 * How far out from an edge the flood starts. The first clears a slanting edge. The second catches a margin that is
 * one point wide, which would else be entered at its end and followed along the navmesh as if it led away.
 */
const SEED_STEPS = [0.7, 0.5]
/** A point that had no floor for feet at one height has none for feet this near to it. */
const SAME_VOID_YARDS = 0.15

export const spacingYardsOf = ({ agent }: Rules): number => Math.max(0.2, agent.radiusYards / 2)
/** Beside a wall the floor is never this far from the navmesh, so floor that is leads somewhere. */
export const stripYardsOf = ({ baked, cellSizeYards }: Rules): number =>
  2 * baked.radiusYards + 2 * cellSizeYards
/** A foot spans a crack, or the bevel of a step, of this width. */
export const strideYardsOf = ({ agent }: Rules): number => 1.5 * agent.radiusYards + 0.01

/** The ways that start on the site's own polygons and lie within `rect`. One that `rect` cuts short is a dead end. */
export function waysOf(site: Site, rect: Rect): Way[] {
  const flood = new Flood(site, rect)
  flood.seed()
  flood.spread()
  return flood.ways()
}

class Flood {
  readonly #site: Site
  readonly #rect: Rect
  readonly #lattice: Lattice
  readonly #first: { readonly column: number; readonly row: number }
  readonly #columns: number
  readonly #rows: number
  /** Slim enough that every near miss holds a line of the lattice, and too stout to pass a wall between two points. */
  readonly #radiusYards: number
  readonly #kneeYards: number
  readonly #headYards: number
  readonly #mostClimbYards: number
  /** For each point of the lattice, the place in `#cells` of the last floor found there. The first is no cell. */
  readonly #tops: Uint32Array
  readonly #cells: (Cell | undefined)[] = [undefined]
  readonly #meetings = new Map<string, { yards: number; cells: [Cell, Cell] }>()
  /** By the number of the edge that they start from. */
  readonly #deepest = new Map<number, Cell>()
  /** The first way onto each idle polygon, from which no front comes to meet it. */
  readonly #landfalls = new Map<Facet, Way>()
  readonly #cutShort = new Set<number>()

  constructor(site: Site, rect: Rect) {
    const { agent, overrides } = site.rules
    const spacingYards = spacingYardsOf(site.rules)
    const lattice = (this.#lattice = new Lattice(spacingYards))
    this.#site = site
    this.#rect = rect
    this.#first = { column: lattice.column(rect.minX), row: lattice.row(rect.minZ) }
    this.#columns = lattice.column(rect.maxX) - this.#first.column + 1
    this.#rows = lattice.row(rect.maxZ) - this.#first.row + 1
    this.#tops = new Uint32Array(this.#columns * this.#rows)
    this.#radiusYards = Math.max(NEAR_MISS.width * agent.radiusYards - spacingYards / 2, 0.72 * spacingYards)
    this.#kneeYards = kneeYardsOf(agent)
    this.#headYards = NEAR_MISS.height * agent.heightYards - 0.02
    this.#mostClimbYards = Math.max(agent.climbYards, ...overrides.map(({ climbYards = 0 }) => climbYards))
  }

  seed(): void {
    const edges = new Map<Edge, number>()
    for (const facet of this.#site.surface.facets) {
      if (facet.isIdle) continue
      for (const point of rimOf(facet, 2 * this.#lattice.spacingYards, this.#rect)) {
        if (!edges.has(point.edge)) edges.set(point.edge, edges.size)
        this.#seedFrom(point, edges.get(point.edge)!)
      }
    }
  }

  spread(): void {
    const cells = this.#cells
    for (let next = 1; next < cells.length; next++) if (cells[next]!.origin) this.#spreadFrom(cells[next]!)
  }

  ways(): Way[] {
    const passages = [...this.#meetings.values()].map(({ yards, cells: [near, far] }): Way => {
      const trail = (): Vec3[] => [...this.#trailOf(near), ...this.#trailOf(far).reverse()]
      return { from: near.origin!.point, to: far.origin!.point, yards, isCutShort: false, trail }
    })
    const deadEnds = [...this.#deepest].map(([edge, cell]): Way => {
      const isCutShort = this.#cutShort.has(edge)
      return {
        from: cell.origin!.point,
        to: undefined,
        yards: cell.yards,
        isCutShort,
        trail: () => this.#trailOf(cell),
      }
    })
    return [...passages, ...this.#landfalls.values(), ...deadEnds]
  }

  #seedFrom(point: EdgePoint, edge: number): void {
    const lattice = this.#lattice
    const { at, outward } = point
    const y = rectHolds(this.#rect, at[0], at[2]) ? this.#site.floorNear(at[0], at[1], at[2]) : NaN
    if (Number.isNaN(y)) return
    const origin: Origin = { point, floor: [at[0], y, at[2]], edge }
    for (const steps of SEED_STEPS) {
      const column = lattice.column(at[0] + outward[0] * lattice.spacingYards * steps)
      const row = lattice.row(at[2] + outward[2] * lattice.spacingYards * steps)
      const start = {
        column,
        row,
        y,
        gradient: 0,
        origin,
        isVoid: false,
        before: undefined,
        yards: 0,
        next: undefined,
      }
      this.#enter(start, column, row, lattice.spacingYards)
    }
  }

  #spreadFrom(cell: Cell): void {
    const { spacingYards } = this.#lattice
    const strideYards = strideYardsOf(this.#site.rules)
    for (let move = 0; move < ACROSS.length; move++) {
      const yards = move < 4 ? spacingYards : spacingYards * Math.SQRT2
      for (let steps = 1; steps === 1 || steps * yards <= strideYards; steps++) {
        const column = cell.column + steps * ACROSS[move]!
        if (this.#enter(cell, column, cell.row + steps * ALONG[move]!, steps * yards)) break
      }
    }
    if (cell.yards >= DEAD_END_YARDS) this.#noteDepth(cell)
  }

  /** False if there is nothing to stand on there and nothing in the way, so that a longer stride may do. */
  #enter(from: Cell, column: number, row: number, runYards: number): boolean {
    const across = column - this.#first.column
    const along = row - this.#first.row
    if (across < 0 || along < 0 || across >= this.#columns || along >= this.#rows) {
      if (from.yards <= stripYardsOf(this.#site.rules)) return true
      this.#noteDepth(from)
      this.#cutShort.add(from.origin!.edge)
      return true
    }
    const place = along * this.#columns + across
    const top = this.#cells[this.#tops[place]!]
    for (let known = top; known; known = known.next) {
      const rise = Math.abs(known.y - from.y)
      if (rise > (known.isVoid ? SAME_VOID_YARDS : this.#mostClimbYards + runYards)) continue
      if (known.origin && known.origin.edge !== from.origin!.edge) this.#meet(from, known, runYards)
      return !known.isVoid
    }
    const cell = this.#examine(from, column, row, runYards, top)
    if (cell) this.#tops[place] = this.#cells.push(cell) - 1
    return !cell?.isVoid
  }

  /** Undefined for a floor that cannot be stepped to from here, and may yet be from elsewhere. */
  #examine(
    from: Cell,
    column: number,
    row: number,
    runYards: number,
    next: Cell | undefined,
  ): Cell | undefined {
    const site = this.#site
    const { solids } = site
    const x = this.#lattice.x(column)
    const z = this.#lattice.z(row)
    const reachYards = this.#mostClimbYards + runYards
    const face = solids.highest(x, z, from.y - reachYards, from.y + reachYards)
    const height = face === undefined ? NaN : solids.heightOn(face, x, z)
    const isFloor = face !== undefined && site.isFloor(face, x, height, z)
    const y = isFloor ? height : from.y
    const upward = isFloor ? solids.upwards[face]! : 1
    const gradient = Math.sqrt(Math.max(0, 1 / (upward * upward) - 1))
    if (!this.#canStep(from, x, y, z, gradient, runYards)) return undefined

    const { stepYards } = site.rules
    const facet = site.surface.facetAt(x, z, y - stepYards, y + stepYards)
    if (facet?.isIdle && isFloor) this.#land(from, facet, [x, y, z], runYards)
    const isClosed =
      facet !== undefined ||
      solids.contact(x, z, y + this.#kneeYards, y + this.#headYards, this.#radiusYards) !== undefined ||
      site.isLeftOut(x, y, z)
    const origin = isFloor && !isClosed ? from.origin : undefined
    const isVoid = !isFloor && !isClosed
    return { column, row, y, gradient, origin, isVoid, before: from, yards: from.yards + runYards, next }
  }

  #canStep(from: Cell, x: number, y: number, z: number, gradient: number, runYards: number): boolean {
    const climbYards = this.#site.limitAt('climbYards', x, Math.max(y, from.y), z)
    // What a stride passes over is no ramp, so all of its rise is a step.
    const rampYards =
      runYards < 1.5 * this.#lattice.spacingYards ? (runYards * (gradient + from.gradient)) / 2 : 0
    return Math.abs(y - from.y) <= climbYards + rampYards + 1e-3
  }

  #land(from: Cell, facet: Facet, at: Vec3, runYards: number): void {
    if (this.#landfalls.has(facet) || !from.origin!.point.facet.isOwn) return
    const way = {
      from: from.origin!.point,
      to: { facet, at },
      yards: from.yards + runYards,
      isCutShort: false,
    }
    this.#landfalls.set(facet, { ...way, trail: () => [...this.#trailOf(from), at] })
  }

  #meet(one: Cell, other: Cell, runYards: number): void {
    const near = one.origin!.point.facet.isOwn ? one : other
    const far = near === one ? other : one
    const from = near.origin!.point
    const to = far.origin!.point
    if (!from.facet.isOwn || from.facet === to.facet || this.#adjoin(from.edge, to.edge)) return
    const [x, z] = [this.#lattice.x(other.column), this.#lattice.z(other.row)]
    if (!this.#canStep(one, x, other.y, z, other.gradient, runYards)) return
    const [a, b] = [one.origin!.edge, other.origin!.edge]
    const key = `${Math.min(a, b)} ${Math.max(a, b)} ${Math.floor(x / WAY_YARDS)} ${Math.floor(z / WAY_YARDS)}`
    const yards = one.yards + other.yards + runYards
    if (yards < (this.#meetings.get(key)?.yards ?? Infinity))
      this.#meetings.set(key, { yards, cells: [near, far] })
  }

  /** Whether one edge of the navmesh runs on into the other. Across a seam their ends may differ a little. */
  #adjoin(a: Edge, b: Edge): boolean {
    return this.#isSame(a.to, b.from) || this.#isSame(b.to, a.from)
  }

  #isSame(end: Vec3, start: Vec3): boolean {
    const { cellSizeYards, stepYards } = this.#site.rules
    return groundDistance(end, start) < 1.5 * cellSizeYards && Math.abs(end[1] - start[1]) < stepYards
  }

  #noteDepth(cell: Cell): void {
    const { edge, point } = cell.origin!
    if (point.facet.isOwn && cell.yards > (this.#deepest.get(edge)?.yards ?? 0)) this.#deepest.set(edge, cell)
  }

  #trailOf(last: Cell): Vec3[] {
    const trail: Vec3[] = []
    for (let cell = last; cell.before; cell = cell.before)
      trail.push([this.#lattice.x(cell.column), cell.y, this.#lattice.z(cell.row)])
    return [last.origin!.floor, ...trail.reverse()]
  }
}
