// The part of a level that is audited. Fears start inside it, and may run anywhere.
import type { Surroundings } from '../../bake/opened/index.ts'
import type { Project } from '../../project/index.ts'
import {
  prismOf,
  surfaceOf,
  Tile,
  type Markup,
  type NavMesh,
  type Prism,
} from '../../runtime/navigation/index.ts'
import type { Tuning } from '../../runtime/tuning/index.ts'
import {
  add,
  boundsOf,
  mapBounds,
  raised,
  toLocal,
  toWorld,
  type Bounds,
  type Frame,
  type Vec3,
  type World,
} from '../../space/index.ts'
import { WAY_BACK_YARDS } from '../judge/index.ts'
import type { AuditSettings } from './settings.ts'

type Place = Pick<AuditSettings, 'region' | 'zone'>

/** Far beyond any level's heights. */
const ALL_HEIGHTS_YARDS = 1e6
/** A zone is drawn on the ground, which the navmesh only approximates. */
const ZONE_SLACK_YARDS = 1
/** For a leg that is drawn beyond where its fear ends, and for the polygons at the rim of a search. */
const SPARE_YARDS = 50

/** The two coordinates of a world position that lie along the ground, as a region is written. */
export const groundOf = ({ axes }: World, [x, y, z]: Vec3): [number, number] =>
  axes === 'y-up' ? [x, z] : [x, y]

/** In the local frame. Undefined for the whole level. */
export function regionOf(
  { region, zone }: Place,
  { zones }: Pick<Markup, 'zones'>,
  frame: Frame,
): Prism | undefined {
  if (zone !== undefined) {
    const { outline, bounds } = prismOf(
      zones.find(({ id }) => id === zone)!,
      frame,
    )
    return { outline, bounds: { ...bounds, min: raised(bounds.min, -ZONE_SLACK_YARDS) } }
  }
  if (!region) return undefined
  const hasHeights = region.length === 6
  const corners = [region.slice(0, region.length / 2), region.slice(region.length / 2)].map(
    ([a = 0, b = 0, c = 0], which) => {
      if (hasHeights) return toLocal(frame, [a, b, c])
      return raised(
        toLocal(frame, frame.axes === 'y-up' ? [a, 0, b] : [a, b, 0]),
        which ? ALL_HEIGHTS_YARDS : -ALL_HEIGHTS_YARDS,
      )
    },
  )
  const { min, max } = boundsOf(corners.flat())
  const outline: Vec3[] = [min, [min[0], min[1], max[2]], [max[0], min[1], max[2]], [max[0], min[1], min[2]]]
  return { outline, bounds: { min, max } }
}

/** All the ground that an audit of a region can ask about. */
export function reachOfAudit(
  project: Project,
  { actors }: Pick<Tuning, 'actors'>,
  settings: AuditSettings,
): Surroundings | undefined {
  const frame: Frame = { ...project.world, origin: [0, 0, 0] }
  const region = regionOf(settings, project, frame)
  if (!region) return undefined
  const yards = SPARE_YARDS + Math.max(WAY_BACK_YARDS, (actors.speedYardsPerSecond * settings.fearMs) / 1000)
  const { min, max } = region.bounds
  const inWorld = (bounds: Bounds): Bounds => mapBounds(bounds, (corner) => toWorld(frame, corner))
  return {
    region: inWorld(region.bounds),
    reach: inWorld({ min: add(min, [-yards, 0, -yards]), max: add(max, [yards, 0, yards]) }),
  }
}

/** Whether two boxes meet, seen from above. */
export const meets = (a: Bounds, b: Bounds): boolean =>
  ([0, 2] as const).every((axis) => a.min[axis] <= b.max[axis] && b.min[axis] <= a.max[axis])

/** The edges of the navmesh that reach into the region, six numbers a line. */
export function bordersOf({ data: { tiles } }: NavMesh, region: Prism | undefined): Float32Array {
  if (!region) return surfaceOf(tiles).borders
  const isNear = (coordinates: ArrayLike<number>): boolean => meets(boundsOf(coordinates), region.bounds)
  const { borders } = surfaceOf(tiles.filter((bytes) => isNear(new Tile(bytes).bounds)))
  return borders.filter((_, at) => isNear(borders.subarray(at - (at % 6), at - (at % 6) + 6)))
}
