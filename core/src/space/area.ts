import { groundDistance, type Vec3 } from './vec3.ts'

/** A disc of ground, for a while. */
export interface Area {
  readonly centre: Vec3
  readonly radiusYards: number
  readonly fromMs: number
  readonly untilMs: number
}

/** About a body's height: enough for a slope, and too little to reach another floor. */
const REACH_UP_AND_DOWN_YARDS = 2.5

export function isInside({ centre, radiusYards }: Area, point: Vec3, marginYards = 0): boolean {
  return (
    Math.abs(point[1] - centre[1]) < REACH_UP_AND_DOWN_YARDS &&
    groundDistance(point, centre) < radiusYards + marginYards
  )
}

export function isInsideAny(areas: readonly Area[], point: Vec3, marginYards = 0): boolean {
  for (const area of areas) if (isInside(area, point, marginYards)) return true
  return false
}
