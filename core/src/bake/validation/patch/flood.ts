// Spreads from every edge of the navmesh over the map's own floor, wherever a slim body has room and there is no
// navmesh. Two fronts that meet have found a way between their edges, however it winds.
import { groundDistance, type Vec3 } from '../../../space/index.ts'
import { CLOSED, Footholds, NONE, VOID } from './footholds.ts'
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

/** All that spreads from one point of the navmesh's edge. */
interface Front {
  readonly point: EdgePoint
  /** The foothold on the map's floor there, which is on no point of the lattice. */
  readonly start: number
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
  readonly #fronts: Front[] = []
  readonly #holds = new Footholds()
  /** For each point of the lattice, the last foothold found there. */
  readonly #tops: Int32Array
  readonly #meetings = new Map<string, { yards: number; near: number; far: number }>()
  /** By the number of the edge that they start from. */
  readonly #deepest = new Map<number, number>()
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
    this.#tops = new Int32Array(this.#columns * this.#rows)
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
    const holds = this.#holds
    for (let hold = NONE + 1; hold < holds.count; hold++)
      if (holds.fronts[hold]! >= 0 && holds.befores[hold] !== NONE) this.#spreadFrom(hold)
  }

  ways(): Way[] {
    const passages = [...this.#meetings.values()].map(({ yards, near, far }): Way => {
      const trail = (): Vec3[] => [...this.#trailOf(near), ...this.#trailOf(far).reverse()]
      return {
        from: this.#frontOf(near).point,
        to: this.#frontOf(far).point,
        yards,
        isCutShort: false,
        trail,
      }
    })
    const deadEnds = [...this.#deepest].map(([edge, hold]): Way => ({
      from: this.#frontOf(hold).point,
      to: undefined,
      yards: this.#holds.yards[hold]!,
      isCutShort: this.#cutShort.has(edge),
      trail: () => this.#trailOf(hold),
    }))
    return [...passages, ...this.#landfalls.values(), ...deadEnds]
  }

  #seedFrom(point: EdgePoint, edge: number): void {
    const lattice = this.#lattice
    const holds = this.#holds
    const { at, outward } = point
    const y = rectHolds(this.#rect, at[0], at[2]) ? this.#site.floorNear(at[0], at[1], at[2]) : NaN
    if (Number.isNaN(y)) return
    const start = holds.add()
    holds.fronts[start] = this.#fronts.push({ point, start, edge }) - 1
    holds.heights[start] = y
    for (const steps of SEED_STEPS) {
      const column = lattice.column(at[0] + outward[0] * lattice.spacingYards * steps)
      const row = lattice.row(at[2] + outward[2] * lattice.spacingYards * steps)
      this.#enter(start, column - this.#first.column, row - this.#first.row, lattice.spacingYards)
    }
  }

  #spreadFrom(hold: number): void {
    const { spacingYards } = this.#lattice
    const strideYards = strideYardsOf(this.#site.rules)
    const place = this.#holds.places[hold]!
    const across = place % this.#columns
    const along = (place - across) / this.#columns
    for (let move = 0; move < ACROSS.length; move++) {
      const yards = move < 4 ? spacingYards : spacingYards * Math.SQRT2
      for (let steps = 1; steps === 1 || steps * yards <= strideYards; steps++)
        if (this.#enter(hold, across + steps * ACROSS[move]!, along + steps * ALONG[move]!, steps * yards))
          break
    }
    if (this.#holds.yards[hold]! >= DEAD_END_YARDS) this.#noteDepth(hold)
  }

  /** False if there is nothing to stand on there and nothing in the way, so that a longer stride may do. */
  #enter(from: number, across: number, along: number, runYards: number): boolean {
    const { fronts, heights, others, yards } = this.#holds
    if (across < 0 || along < 0 || across >= this.#columns || along >= this.#rows) {
      if (yards[from]! <= stripYardsOf(this.#site.rules)) return true
      this.#noteDepth(from)
      this.#cutShort.add(this.#frontOf(from).edge)
      return true
    }
    const place = along * this.#columns + across
    for (let known = this.#tops[place]!; known !== NONE; known = others[known]!) {
      const front = fronts[known]!
      const rise = Math.abs(heights[known]! - heights[from]!)
      if (rise > (front === VOID ? SAME_VOID_YARDS : this.#mostClimbYards + runYards)) continue
      if (front >= 0 && this.#fronts[front]!.edge !== this.#frontOf(from).edge)
        this.#meet(from, known, runYards)
      return front !== VOID
    }
    return this.#isBehindFront(from, place) || this.#examine(from, place, runYards) !== VOID
  }

  /** Whether a step leads straight back over the edge that its front came from, as every fourth does. */
  #isBehindFront(from: number, place: number): boolean {
    const { point, start } = this.#frontOf(from)
    const { edge, outward } = point
    const { heights } = this.#holds
    const x = this.#x(place)
    const z = this.#z(place)
    const outYards = (x - edge.from[0]) * outward[0] + (z - edge.from[2]) * outward[2]
    if (outYards >= 0 || outYards < -2 * this.#lattice.spacingYards) return false
    const pastStart = (x - edge.from[0]) * outward[2] - (z - edge.from[2]) * outward[0]
    const pastEnd = (x - edge.to[0]) * outward[2] - (z - edge.to[2]) * outward[0]
    return pastStart * pastEnd < 0 && Math.abs(heights[from]! - heights[start]!) <= this.#kneeYards
  }

  /** Adds a foothold, and gives its front. A floor that cannot be stepped to from here may yet be from elsewhere. */
  #examine(from: number, place: number, runYards: number): number {
    const site = this.#site
    const holds = this.#holds
    const { solids } = site
    const x = this.#x(place)
    const z = this.#z(place)
    const fromY = holds.heights[from]!
    const reachYards = this.#mostClimbYards + runYards
    const face = solids.highest(x, z, fromY - reachYards, fromY + reachYards)
    const height = face === undefined ? NaN : solids.heightOn(face, x, z)
    const isFloor = face !== undefined && site.isFloor(face, x, height, z)
    const y = isFloor ? height : fromY
    const upward = isFloor ? solids.upwards[face]! : 1
    const gradient = Math.sqrt(Math.max(0, 1 / (upward * upward) - 1))
    if (!this.#canStep(from, x, y, z, gradient, runYards)) return CLOSED

    const { stepYards } = site.rules
    const facet = site.surface.facetAt(x, z, y - stepYards, y + stepYards)
    if (facet?.isIdle && isFloor) this.#land(from, facet, [x, y, z], runYards)
    const isClosed =
      facet !== undefined ||
      solids.contact(x, z, y + this.#kneeYards, y + this.#headYards, this.#radiusYards) !== undefined ||
      site.isLeftOut(x, y, z)

    const hold = holds.add()
    holds.places[hold] = place
    holds.befores[hold] = from
    holds.others[hold] = this.#tops[place]!
    holds.heights[hold] = y
    holds.gradients[hold] = gradient
    holds.yards[hold] = holds.yards[from]! + runYards
    this.#tops[place] = hold
    return (holds.fronts[hold] = isClosed ? CLOSED : isFloor ? holds.fronts[from]! : VOID)
  }

  #canStep(from: number, x: number, y: number, z: number, gradient: number, runYards: number): boolean {
    const fromY = this.#holds.heights[from]!
    const climbYards = this.#site.limitAt('climbYards', x, Math.max(y, fromY), z)
    // What a stride passes over is no ramp, so all of its rise is a step.
    const isStride = runYards >= 1.5 * this.#lattice.spacingYards
    const rampYards = isStride ? 0 : (runYards * (gradient + this.#holds.gradients[from]!)) / 2
    return Math.abs(y - fromY) <= climbYards + rampYards + 1e-3
  }

  #land(from: number, facet: Facet, at: Vec3, runYards: number): void {
    const { point } = this.#frontOf(from)
    if (this.#landfalls.has(facet) || !point.facet.isOwn) return
    const yards = this.#holds.yards[from]! + runYards
    const trail = (): Vec3[] => [...this.#trailOf(from), at]
    this.#landfalls.set(facet, { from: point, to: { facet, at }, yards, isCutShort: false, trail })
  }

  #meet(one: number, other: number, runYards: number): void {
    const holds = this.#holds
    const near = this.#frontOf(one).point.facet.isOwn ? one : other
    const far = near === one ? other : one
    const { point: from, edge: a } = this.#frontOf(near)
    const { point: to, edge: b } = this.#frontOf(far)
    if (!from.facet.isOwn || from.facet === to.facet || this.#adjoin(from.edge, to.edge)) return
    const x = this.#x(holds.places[other]!)
    const z = this.#z(holds.places[other]!)
    if (!this.#canStep(one, x, holds.heights[other]!, z, holds.gradients[other]!, runYards)) return
    const key = `${Math.min(a, b)} ${Math.max(a, b)} ${Math.floor(x / WAY_YARDS)} ${Math.floor(z / WAY_YARDS)}`
    const yards = holds.yards[one]! + holds.yards[other]! + runYards
    if (yards < (this.#meetings.get(key)?.yards ?? Infinity)) this.#meetings.set(key, { yards, near, far })
  }

  /** Whether one edge of the navmesh runs on into the other. Across a seam their ends may differ a little. */
  #adjoin(a: Edge, b: Edge): boolean {
    return this.#isSame(a.to, b.from) || this.#isSame(b.to, a.from)
  }

  #isSame(end: Vec3, start: Vec3): boolean {
    const { cellSizeYards, stepYards } = this.#site.rules
    return groundDistance(end, start) < 1.5 * cellSizeYards && Math.abs(end[1] - start[1]) < stepYards
  }

  #noteDepth(hold: number): void {
    const { edge, point } = this.#frontOf(hold)
    const { yards } = this.#holds
    if (point.facet.isOwn && yards[hold]! > yards[this.#deepest.get(edge) ?? NONE]!)
      this.#deepest.set(edge, hold)
  }

  #trailOf(last: number): Vec3[] {
    const { places, heights, befores } = this.#holds
    const { point, start } = this.#frontOf(last)
    const trail: Vec3[] = []
    for (let hold = last; hold !== start; hold = befores[hold]!)
      trail.push([this.#x(places[hold]!), heights[hold]!, this.#z(places[hold]!)])
    return [[point.at[0], heights[start]!, point.at[2]], ...trail.reverse()]
  }

  #frontOf(hold: number): Front {
    return this.#fronts[this.#holds.fronts[hold]!]!
  }

  #x(place: number): number {
    return this.#lattice.x(this.#first.column + (place % this.#columns))
  }

  #z(place: number): number {
    return this.#lattice.z(this.#first.row + Math.floor(place / this.#columns))
  }
}
