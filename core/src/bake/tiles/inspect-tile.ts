import type { RawModule } from 'recast-navigation'
import { DroverError } from '../../problems/index.ts'
import type { Agent, Project } from '../../project/index.ts'
import type { Vec3 } from '../../space/index.ts'
import type { Geometry } from '../geometry/index.ts'
import { bakeTile, type StageObserver } from './bake-tile.ts'
import { jobAt } from './plan.ts'
import { recipeOf, type Voxels } from './recipe.ts'
import { CompactHeightfield, spansOf } from './spans.ts'
import { tileError } from './tile-error.ts'
import { floorOf, voxelBoxOf } from './voxelise.ts'

/** The stages that take ground away, in the order that they run. */
export const BAKE_STAGES = [
  { stage: 'slope', title: 'Slope', help: 'Faces that are too steep, or that face down, are not floor.' },
  { stage: 'ledge', title: 'Ledges', help: 'Floor beside a drop that the agent cannot climb is removed.' },
  { stage: 'headroom', title: 'Headroom', help: 'Floor under a ceiling lower than the agent is removed.' },
  { stage: 'radius', title: 'Radius', help: "Floor within the agent's radius of an edge is removed." },
  { stage: 'area', title: 'Areas', help: 'Floor inside an unwalkable area is removed.' },
  { stage: 'bounds', title: 'Bounds', help: 'Floor outside the bake bounds is removed.' },
  {
    stage: 'region',
    title: 'Regions',
    help: 'Floor is split into regions, and small isolated ones are removed.',
  },
] as const

export type BakeStage = (typeof BAKE_STAGES)[number]['stage']

/** The top of one run of solid voxels. */
export interface InspectedFloor {
  /** Its column, counted from the corner of the tile's border. */
  readonly cell: readonly [x: number, z: number]
  /** The middle of its top, in the local frame. */
  readonly position: Vec3
  readonly thicknessYards: number
  /** Up to the next solid voxel. Infinity under open sky. */
  readonly headroomYards: number
  /** Whether it lies in the margin round the tile, which is baked only to make the seams agree. */
  readonly isBorder: boolean
  readonly removedBy: BakeStage | undefined
  /** 0 where it has none. */
  readonly region: number
}

export interface TileInspection {
  readonly x: number
  readonly z: number
  readonly voxels: Voxels
  readonly floors: readonly InspectedFloor[]
  /** The simplified outline of each region, in the local frame. */
  readonly contours: readonly (readonly Vec3[])[]
  /** The finished Detour tile; empty if nothing is walkable. */
  readonly bytes: Uint8Array
}

type Floor = { -readonly [Key in keyof InspectedFloor]: InspectedFloor[Key] }

/** Bakes one tile on this thread, and records what each stage did. Recast must be loaded, as it is once a navmesh is. */
export function inspectTile(
  project: Project,
  agent: Agent,
  geometry: Geometry,
  tile: { x: number; z: number },
): TileInspection {
  if (project.navmesh) {
    throw new DroverError({
      code: 'no-voxels',
      message: 'This navmesh was baked elsewhere, so it has no voxels to show.',
      remedy: 'To see the stages of a bake, remove "navmesh" from the project and bake from the map.',
    })
  }
  const job = jobAt(geometry, recipeOf(project, agent, geometry.frame), tile.x, tile.z)
  const { voxels } = job.recipe
  const box = voxelBoxOf(job)
  const contours: Vec3[][] = []
  let floors: Floor[] = []
  let walkable: Floor[] = []

  const observer: StageObserver = {
    voxels(stage, field) {
      const spans = spansOf(field)
      if (stage === 'slope') {
        floors = spans.map((span) => {
          const cell = [span.column % box.sideCells, Math.floor(span.column / box.sideCells)] as const
          return {
            cell,
            position: floorOf({ job, box }, span),
            thicknessYards: (span.top - span.bottom) * voxels.cellHeightYards,
            headroomYards: (span.ceiling - span.top) * voxels.cellHeightYards,
            isBorder: cell.some(
              (at) => at < voxels.borderCells || at >= voxels.borderCells + voxels.tileCells,
            ),
            removedBy: undefined,
            region: 0,
          }
        })
      }
      // The low-obstacle filter only gives ground back, such as the top of a kerb.
      const blamed = stage === 'low-obstacle' ? 'slope' : stage
      floors.forEach(
        (floor, index) =>
          (floor.removedBy = spans[index]!.area === 0 ? (floor.removedBy ?? blamed) : undefined),
      )
      walkable = floors.filter((floor) => !floor.removedBy)
    },
    compactHeightfield(stage, compact) {
      const regions = stage === 'region' ? new CompactHeightfield(compact, 'copy') : undefined
      walkable.forEach((floor, index) => {
        if (regions) floor.region = regions.regionOf(index)
        if ((regions ? floor.region : compact.get_areas(index)) === 0) floor.removedBy ??= stage
      })
    },
    contours: (set) => void contours.push(...outlinesOf(set)),
  }

  const result = bakeTile(job, observer)
  if (result.outcome !== 'baked') throw tileError(geometry, result)
  return { x: tile.x, z: tile.z, voxels, floors, contours, bytes: result.bytes }
}

function outlinesOf(set: RawModule.rcContourSet): Vec3[][] {
  return Array.from({ length: set.nconts }, (_, index) => {
    const contour = set.get_conts(index)
    const along = (corner: number, axis: number): number =>
      set.get_bmin(axis) + contour.get_verts(corner * 4 + axis) * (axis === 1 ? set.ch : set.cs)
    return Array.from({ length: contour.nverts }, (_, corner): Vec3 => [
      along(corner, 0),
      along(corner, 1),
      along(corner, 2),
    ])
  })
}
