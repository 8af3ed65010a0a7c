// The one place where a project's yards and world positions become Recast's cells and local positions.
import { forAgent, type Agent, type BakeSettings, type Project } from '../../project/index.ts'
import { prismOf, type Prism } from '../../runtime/navigation/index.ts'
import { boundsOf, cos, radians, toLocal, type Bounds, type Frame } from '../../space/index.ts'
import { handLinksOf, type HandLink } from '../links/index.ts'
import { tileYardsOf } from './tile-size.ts'

/** The limits that an override volume can change. */
export interface Limits {
  /** Ground is walkable if the upward part of its unit normal is at least this. */
  readonly minUpward: number
  readonly climbCells: number
}

export interface Voxels
  extends Omit<BakeSettings, 'gridOrigin' | 'bounds' | 'pruneIslands' | 'maxEdgeYards'>, Limits {
  readonly heightCells: number
  readonly radiusCells: number
  readonly maxEdgeCells: number
  /** Each tile is baked with a margin this wide, so that it agrees with its neighbours at the seam. */
  readonly borderCells: number
}

/** Everything but triangles that decides a tile's bytes. It is plain data, and part of the tile's cache key. */
export interface Recipe {
  readonly voxels: Voxels
  readonly bounds: Bounds | undefined
  /** `area` is undefined where the ground is cut out. */
  readonly areaVolumes: readonly (Prism & { readonly area: number | undefined })[]
  readonly overrides: readonly (Prism & Partial<Limits>)[]
  readonly links: readonly HandLink[]
}

/** 12 / 0.3 is 40, though floating point may make it 39.999999 or 40.000001. */
const ROUNDING_SLACK = 1e-6
/** Lets a ramp of exactly the limit be walkable, though its vertices have been rounded. */
const SLOPE_SLACK_DEGREES = 0.02

const cellsUp = (yards: number, cellYards: number): number =>
  Math.ceil(yards / cellYards - ROUNDING_SLACK) + 0
const cellsDown = (yards: number, cellYards: number): number => Math.floor(yards / cellYards + ROUNDING_SLACK)
const minUpwardOf = (slopeDegrees: number): number => cos(radians(slopeDegrees + SLOPE_SLACK_DEGREES))

/** Sizes round toward caution: the baked agent is at least as tall and wide as asked, and climbs no higher. */
function voxelsOf(bake: BakeSettings, agent: Agent): Voxels {
  const radiusCells = cellsUp(agent.radiusYards, bake.cellSizeYards)
  return {
    cellSizeYards: bake.cellSizeYards,
    cellHeightYards: bake.cellHeightYards,
    tileCells: bake.tileCells,
    partition: bake.partition,
    minRegionCells: bake.minRegionCells,
    mergeRegionCells: bake.mergeRegionCells,
    maxEdgeErrorCells: bake.maxEdgeErrorCells,
    verticesPerPolygon: bake.verticesPerPolygon,
    detailSampleCells: bake.detailSampleCells,
    detailErrorCells: bake.detailErrorCells,
    maxEdgeCells: cellsDown(bake.maxEdgeYards, bake.cellSizeYards),
    heightCells: cellsUp(agent.heightYards, bake.cellHeightYards),
    climbCells: cellsDown(agent.climbYards, bake.cellHeightYards),
    minUpward: minUpwardOf(agent.slopeDegrees),
    radiusCells,
    borderCells: radiusCells + 3,
  }
}

/** The agent as it is really baked, once its sizes are whole cells. */
export function bakedAgent(bake: BakeSettings, agent: Agent): Agent {
  const { heightCells, radiusCells, climbCells } = voxelsOf(bake, agent)
  const yards = (cells: number, cellYards: number): number => Number((cells * cellYards).toFixed(6))
  return {
    ...agent,
    heightYards: yards(heightCells, bake.cellHeightYards),
    radiusYards: yards(radiusCells, bake.cellSizeYards),
    climbYards: yards(climbCells, bake.cellHeightYards),
  }
}

export function recipeOf(project: Project, agent: Agent, frame: Frame): Recipe {
  const { bake, areas } = project
  const areaId = (name: string | undefined): number => areas.findIndex(({ id }) => id === name) + 1
  return {
    voxels: voxelsOf(bake, agent),
    bounds: bake.bounds && boundsOf([...toLocal(frame, bake.bounds.min), ...toLocal(frame, bake.bounds.max)]),
    areaVolumes: forAgent(project.areaVolumes, agent.id).map((volume) => ({
      ...prismOf(volume, frame),
      area: areas[areaId(volume.area) - 1]!.walkable ? areaId(volume.area) : undefined,
    })),
    overrides: forAgent(project.overrides, agent.id).map(({ slopeDegrees, climbYards, ...volume }) => ({
      ...prismOf(volume, frame),
      minUpward: slopeDegrees === undefined ? undefined : minUpwardOf(slopeDegrees),
      climbCells: climbYards === undefined ? undefined : cellsDown(climbYards, bake.cellHeightYards),
    })),
    links: handLinksOf(project, agent, frame).near,
  }
}

/** The part of a recipe that can touch one tile, so that an edit elsewhere leaves the tile's key alone. */
export function recipeForTile(recipe: Recipe, x: number, z: number): Recipe {
  const { voxels, bounds } = recipe
  if (recipe.areaVolumes.length + recipe.overrides.length + recipe.links.length === 0) return recipe
  const size = tileYardsOf(voxels)
  const border = voxels.borderCells * voxels.cellSizeYards
  const touches = ({ min, max }: Bounds): boolean =>
    max[0] >= x * size - border &&
    min[0] <= (x + 1) * size + border &&
    max[2] >= z * size - border &&
    min[2] <= (z + 1) * size + border
  return {
    voxels,
    bounds,
    areaVolumes: recipe.areaVolumes.filter((volume) => touches(volume.bounds)),
    overrides: recipe.overrides.filter((volume) => touches(volume.bounds)),
    // A link is stored in the tile where it starts, and the tile where it ends keeps room for the way back.
    links: recipe.links.filter(({ from, to }) => [from, to].some((end) => touches({ min: end, max: end }))),
  }
}
