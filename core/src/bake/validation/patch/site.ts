import type { Agent } from '../../../project/index.ts'
import type { CharacterSize } from '../../../runtime/collision/index.ts'
import { prismHolds, type Prism } from '../../../runtime/navigation/index.ts'
import { cos, radians, type Bounds, type Vec3 } from '../../../space/index.ts'
import { FLOOR_SIDE } from '../../geometry/index.ts'
import { grown, type Rect } from './rect.ts'
import { Solids, type Soup } from './solids.ts'
import { Surface, type Facet, type FacetId, type LinkedTiles } from './surface.ts'

/** All but triangles and tiles that decides what is found in a patch. It is plain data, and part of the patch's key. */
export interface Rules {
  /** As the project gives it, before its sizes are rounded to cells. */
  readonly agent: Pick<Agent, 'heightYards' | 'radiusYards' | 'climbYards' | 'slopeDegrees'>
  readonly baked: CharacterSize
  /** A player's capsule on this navmesh. */
  readonly body: CharacterSize
  readonly cellSizeYards: number
  readonly cellHeightYards: number
  readonly maxEdgeErrorCells: number
  /** The most by which a sound navmesh lies off the floor, as it does over a step. */
  readonly stepYards: number
  /** How far past its edge a patch knows the map. */
  readonly marginYards: number
  readonly hasMap: boolean
  /** The map's own flaws are looked for once, with the first agent. */
  readonly checksMap: boolean
  /** Outside these, and inside `cutOuts`, no navmesh is wanted. */
  readonly bounds: Bounds | undefined
  readonly cutOuts: readonly Prism[]
  readonly overrides: readonly (Prism & { readonly minUpward?: number; readonly climbYards?: number })[]
}

/** What a worker is sent. */
export interface SiteData {
  /** The ground that is to be checked. */
  readonly rect: Rect
  readonly rules: Rules
  readonly soup: Soup
  readonly navmesh: LinkedTiles
}

/** Lets a ramp of exactly the limit count as floor, as the bake does. */
const SLOPE_SLACK_DEGREES = 0.02

/** A piece of the level, with the map and the navmesh side by side. */
export class Site {
  readonly data: SiteData
  readonly rect: Rect
  readonly rules: Rules
  readonly solids: Solids
  readonly surface: Surface
  /** The polygons that are to be checked. The rest are there to be met. */
  readonly ownFacets: readonly Facet[]
  readonly minUpward: number

  constructor(data: SiteData, idle?: readonly FacetId[]) {
    const known = grown(data.rect, data.rules.marginYards)
    this.data = data
    this.rect = data.rect
    this.rules = data.rules
    this.solids = new Solids(data.soup, known)
    this.surface = new Surface(data.navmesh, known, idle)
    this.ownFacets = this.surface.facets.filter(({ isOwn, isIdle }) => isOwn && !isIdle)
    this.minUpward = cos(radians(data.rules.agent.slopeDegrees + SLOPE_SLACK_DEGREES))
  }

  /** The map's surface at a point of the navmesh, or NaN. */
  floorNear(x: number, y: number, z: number): number {
    return this.solids.floorAt(x, z, y - this.rules.stepYards, y + this.rules.stepYards)
  }

  /** The agent's own limit, or that of the last override which holds the point. */
  limitAt(key: 'minUpward' | 'climbYards', x: number, y: number, z: number): number {
    const { overrides, agent, cellHeightYards } = this.rules
    const own = key === 'minUpward' ? this.minUpward : agent.climbYards
    if (overrides.length === 0) return own
    const holds = (volume: Rules['overrides'][number]): boolean =>
      volume[key] !== undefined && prismHolds(volume, [x, y, z], cellHeightYards)
    return overrides.findLast(holds)?.[key] ?? own
  }

  /** Whether the agent may stand on this point of a triangle, if it has room. */
  isFloor(triangle: number, x: number, y: number, z: number): boolean {
    const { floorSides, upwards } = this.solids
    return (
      floorSides[triangle] !== FLOOR_SIDE.neither && upwards[triangle]! >= this.limitAt('minUpward', x, y, z)
    )
  }

  /** Whether the project keeps navmesh off this point on purpose. */
  isLeftOut(x: number, y: number, z: number): boolean {
    const { bounds, cutOuts, cellHeightYards } = this.rules
    if (!bounds && cutOuts.length === 0) return false
    const floor: Vec3 = [x, y, z]
    const isOutside = bounds && floor.some((at, axis) => at < bounds.min[axis]! || at > bounds.max[axis]!)
    return isOutside === true || cutOuts.some((volume) => prismHolds(volume, floor, cellHeightYards))
  }
}

/** What lies lower than this is stepped over, and what lies higher is in the way. */
export const kneeYardsOf = ({ climbYards, heightYards }: CharacterSize): number =>
  Math.min(Math.max(climbYards, 0.2 * heightYards), 0.65 * heightYards) + 0.02

/** The eight directions of the compass, each of length 1, in order. */
export const COMPASS = Array.from({ length: 8 }, (_, point): Vec3 => [
  cos((point * Math.PI) / 4),
  0,
  cos(((point - 2) * Math.PI) / 4),
])
