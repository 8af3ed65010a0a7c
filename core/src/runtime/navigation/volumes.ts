import { boundsOf, toLocal, type Bounds, type Frame, type Vec3 } from '../../space/index.ts'
import type { Markup, Zone } from './markup.ts'

/** An upright prism in the local frame. */
export interface Prism {
  readonly outline: readonly Vec3[]
  readonly bounds: Bounds
}

export type LocalZone = Prism & Pick<Zone, 'id' | 'kind'>

/** Feet follow the navmesh, which may lie a little below the ground that a zone was drawn on. */
const ZONE_SLACK_YARDS = 0.5

export function prismOf(
  { outline, heightYards }: Pick<Zone, 'outline' | 'heightYards'>,
  frame: Frame,
): Prism {
  const corners = outline.map((corner) => toLocal(frame, corner))
  const { min, max } = boundsOf(corners.flat())
  return { outline: corners, bounds: { min, max: [max[0], min[1] + heightYards, max[2]] } }
}

/** Whether a floor is inside. `slackYards` allows for a floor that voxels put a little below the outline. */
export function prismHolds({ outline, bounds }: Prism, [x, y, z]: Vec3, slackYards: number): boolean {
  if (y < bounds.min[1] - slackYards || y > bounds.max[1]) return false
  let isInside = false
  outline.forEach(([x0, , z0], corner) => {
    const [x1, , z1] = outline[(corner + 1) % outline.length]!
    if (z0 > z !== z1 > z && x < x0 + ((x1 - x0) * (z - z0)) / (z1 - z0)) isInside = !isInside
  })
  return isInside
}

/** Those that actors must stay in, or out of. */
export function zonesOf({ zones }: Pick<Markup, 'zones'>, frame: Frame): LocalZone[] {
  return zones
    .filter(({ kind }) => kind !== 'no-links')
    .map((zone) => ({ id: zone.id, kind: zone.kind, ...prismOf(zone, frame) }))
}

export const overlap = (a: Bounds, b: Bounds): boolean =>
  a.min.every((low, axis) => low <= b.max[axis]! && b.min[axis]! <= a.max[axis]!)

export const zoneHolds = (zone: Prism, feet: Vec3): boolean => prismHolds(zone, feet, ZONE_SLACK_YARDS)
