// Finds the stage of the bake that removed a spot, and measures the spot against that stage's limit.
import { figure } from '../../../problems/index.ts'
import { forAgent, type Project } from '../../../project/index.ts'
import { prismHolds, prismOf, groundPolygons, Tile } from '../../../runtime/navigation/index.ts'
import type { JsonPath } from '../../../settings/index.ts'
import { groundDistance, type Vec3 } from '../../../space/index.ts'
import {
  FLOOR_SIDE,
  heightOn,
  mapOf,
  slopeDegreesOf,
  triangleAt,
  type Triangle,
} from '../../geometry/index.ts'
import type { BakeStage, InspectedFloor, TileInspection } from '../../tiles/index.ts'
import type { Survey } from '../survey.ts'
import { FloorField } from './floor-field.ts'

export type SpotStage = BakeStage | 'facing' | 'object' | 'covered' | 'outline'

export interface Diagnosis {
  readonly stage: SpotStage
  /** Starts in lower case and has no full stop, so that it can be part of a sentence. */
  readonly cause: string
  readonly measured?: number
  readonly limit?: number
  readonly unit?: string
  /** Where in `drover.json` the limit that applies here is set. */
  readonly setting?: JsonPath
  /** For ground that is too near an edge: why there is an edge. */
  readonly edge?: Diagnosis
}

/** A project as it might be, beside the real level. */
export interface Trial {
  readonly survey: Survey
  readonly project: Project
  readonly tile: TileInspection
}

const DEEPEST_DROP_YARDS = 100

/** Gives undefined if the tile has navmesh at `point`, which must lie on the map's surface. */
export function diagnose(trial: Trial, point: Vec3): Diagnosis | undefined {
  const { survey, tile } = trial
  const covers = (triangle: Triangle): boolean =>
    Math.abs((heightOn(triangle, point[0], point[2]) ?? Infinity) - point[1]) <= survey.stepYards
  const baked = tile.bytes.length > 0 ? new Tile(tile.bytes) : undefined
  if (baked && groundPolygons(baked).some((polygon) => baked.triangles(polygon).some(covers)))
    return undefined

  const field = new FloorField(tile)
  const floor = field.holding(point)
  if (!floor) return OUT_OF_BOUNDS
  const above = floor.position[1] - point[1]
  if (above > survey.stepYards) {
    const face = byFace(trial, point)
    return (
      face ?? {
        stage: 'covered',
        cause: `it shares its voxel with solid geometry that rises ${figure(above, 1)} yd above it`,
      }
    )
  }
  return byStage(trial, field, floor, point)
}

function byStage(trial: Trial, field: FloorField, floor: InspectedFloor, point: Vec3): Diagnosis {
  const { voxels } = trial.tile
  const isLow = floor.headroomYards < (voxels.heightCells - 0.5) * voxels.cellHeightYards
  switch (floor.removedBy) {
    case 'slope':
      return (
        byFace(trial, point) ?? {
          stage: 'covered',
          cause: 'it shares its voxel with a face that cannot be walked',
        }
      )
    case 'ledge':
      return isLow ? byHeadroom(trial, floor, point) : byLedge(trial, field, floor, point)
    case 'headroom':
      return byHeadroom(trial, floor, point)
    case 'radius':
      return byRadius(trial, field, floor)
    case 'area':
      return byArea(trial, point)
    case 'bounds':
      return OUT_OF_BOUNDS
    case 'region':
      return byRegion(trial, field, floor)
    case undefined:
      return {
        stage: 'outline',
        cause: `it was cut off when the outline was simplified, which may stray ${figure(voxels.maxEdgeErrorCells * voxels.cellSizeYards)} yd`,
        setting: ['bake', 'maxEdgeErrorCells'],
      }
  }
}

const OUT_OF_BOUNDS: Diagnosis = {
  stage: 'bounds',
  cause: 'it is outside the bake bounds',
  setting: ['bake', 'bounds'],
}

/** The agent's own slope or climb, or that of the last override which holds the point. */
function limitAt(
  { project, survey }: Trial,
  key: 'slopeDegrees' | 'climbYards',
  point: Vec3,
): { limit: number; setting: JsonPath } {
  const override = forAgent(project.overrides, survey.agent.id).findLast(
    (volume) =>
      volume[key] !== undefined &&
      prismHolds(prismOf(volume, survey.geometry.frame), point, project.bake.cellHeightYards),
  )
  if (override)
    return { limit: override[key]!, setting: ['overrides', project.overrides.indexOf(override), key] }
  return { limit: project.agents[survey.agentIndex]![key], setting: ['agents', survey.agentIndex, key] }
}

function byFace(trial: Trial, point: Vec3): Diagnosis | undefined {
  const { geometry } = trial.survey
  const triangle = trial.survey.triangleAt(point)
  if (triangle === undefined) return undefined
  if (geometry.floorSides[triangle] === FLOOR_SIDE.neither)
    return { stage: 'object', cause: 'it belongs to something that is marked as not walkable' }
  const map = mapOf(geometry, triangle)
  const signed = slopeDegreesOf(triangleAt(geometry, triangle))
  const measured = Math.min(signed, 180 - signed)
  const { limit, setting } = limitAt(trial, 'slopeDegrees', point)
  if (measured > limit) {
    return {
      stage: 'slope',
      cause: `slope ${figure(measured, 1)}°, the agent walks up to ${figure(limit, 1)}°`,
      measured,
      limit,
      unit: '°',
      setting,
    }
  }
  const isTwoSided =
    geometry.floorSides[triangle] === FLOOR_SIDE.both || trial.project.maps[map]?.facing === 'both'
  // A piece is a closed solid, so the face that points down is only ever its underside.
  return signed > 90 && !isTwoSided && map >= 0
    ? { stage: 'facing', cause: 'its face points down', setting: ['maps', map, 'facing'] }
    : undefined
}

function byHeadroom({ survey, tile: { voxels } }: Trial, floor: InspectedFloor, point: Vec3): Diagnosis {
  const limit = voxels.heightCells * voxels.cellHeightYards
  const real = survey.headroomAt(point, limit + 1)
  // Voxels can take up to two cells off a height. Where that decides it, the message gives both figures.
  const measured = real < limit ? real : floor.headroomYards
  const rounding = real >= limit && real < limit + 1 ? ` in voxels (${figure(real)} in the map)` : ''
  const cause = `headroom ${figure(measured)} yd${rounding}, the agent needs ${figure(limit)}`
  return {
    stage: 'headroom',
    cause,
    measured,
    limit,
    unit: 'yd',
    setting: ['agents', survey.agentIndex, 'heightYards'],
  }
}

function byLedge(trial: Trial, field: FloorField, floor: InspectedFloor, point: Vec3): Diagnosis {
  const { cellHeightYards } = trial.tile.voxels
  const { limit: asked, setting } = limitAt(trial, 'climbYards', point)
  const limit = Math.floor(asked / cellHeightYards + 1e-6) * cellHeightYards
  const { drop, spread } = field.stepsAround(floor, limit)
  if (drop > DEEPEST_DROP_YARDS) return { stage: 'ledge', cause: 'it is at the very edge of the floor' }
  const measured = drop > limit + 1e-6 ? drop : spread
  const what = drop > limit + 1e-6 ? 'a drop of' : 'the ground on its two sides differs by'
  return {
    stage: 'ledge',
    cause: `${what} ${figure(measured)} yd, the agent climbs ${figure(limit)}`,
    measured,
    limit,
    unit: 'yd',
    setting,
  }
}

function byRadius(trial: Trial, field: FloorField, floor: InspectedFloor): Diagnosis {
  const { survey, tile } = trial
  const limit = tile.voxels.radiusCells * tile.voxels.cellSizeYards
  const { rim, beyond } = field.nearestEdge(floor)
  const measured = groundDistance(floor.position, rim.position) + tile.voxels.cellSizeYards / 2
  const edge =
    beyond &&
    byStage(
      trial,
      field,
      beyond,
      survey.floorNear(beyond.position, 2 * tile.voxels.cellHeightYards) ?? beyond.position,
    )
  const room = `${figure(Math.min(measured, limit))} yd from ${edge ? 'an edge' : 'a wall'}, and the agent's radius is ${figure(limit)}`
  const cause = `it is ${room}${edge ? `; at that edge, ${edge.cause}` : ''}`
  return {
    stage: 'radius',
    cause,
    measured: Math.min(measured, limit),
    limit,
    unit: 'yd',
    setting: ['agents', survey.agentIndex, 'radiusYards'],
    edge,
  }
}

function byArea({ project, survey }: Trial, point: Vec3): Diagnosis {
  const blocking = forAgent(project.areaVolumes, survey.agent.id).filter(({ area }) =>
    project.areas.some(({ id, walkable }) => id === area && !walkable),
  )
  const gapTo = (volume: (typeof blocking)[number]): number => {
    const prism = prismOf(volume, survey.geometry.frame)
    return prismHolds(prism, point, survey.stepYards)
      ? 0
      : Math.min(...prism.outline.map((corner) => groundDistance(corner, point)))
  }
  const volume = blocking.reduce((near, next) => (gapTo(next) < gapTo(near) ? next : near))
  const setting = ['areas', project.areas.findIndex(({ id }) => id === volume.area), 'walkable']
  return {
    stage: 'area',
    cause: `it is inside the volume "${volume.id}", whose area "${volume.area}" is not walkable`,
    setting,
  }
}

function byRegion({ tile: { voxels } }: Trial, field: FloorField, floor: InspectedFloor): Diagnosis {
  const cell = voxels.cellSizeYards * voxels.cellSizeYards
  const [measured, limit] = [
    field.patchOf(floor).length * cell,
    voxels.minRegionCells * voxels.minRegionCells * cell,
  ]
  const cause = `its patch of ground is ${figure(measured)} yd², and the smallest that is kept is ${figure(limit)}`
  return { stage: 'region', cause, measured, limit, unit: 'yd²', setting: ['bake', 'minRegionCells'] }
}
