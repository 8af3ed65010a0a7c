import { groundDistance, lerp, type Vec3 } from './vec3.ts'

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

/** How much of a straight walk lies inside, over the ground. */
export function yardsInside(area: Area, from: Vec3, to: Vec3): number {
  const { entry, exit } = chordOf(area, from, to)
  return exit - entry
}

/** How much of a straight walk lies inside and leads deeper. */
export function yardsInward(area: Area, from: Vec3, to: Vec3): number {
  const { entry, deepest } = chordOf(area, from, to)
  return deepest - entry
}

const NO_CHORD = { entry: 0, deepest: 0, exit: 0 }

/** In yards along the walk. */
function chordOf(area: Area, from: Vec3, to: Vec3): typeof NO_CHORD {
  const yards = groundDistance(from, to)
  if (yards === 0) return NO_CHORD
  const [wayX, wayZ] = [(to[0] - from[0]) / yards, (to[2] - from[2]) / yards]
  const [offX, offZ] = [area.centre[0] - from[0], area.centre[2] - from[2]]
  const [along, aside] = [offX * wayX + offZ * wayZ, offX * wayZ - offZ * wayX]
  const onWalk = (at: number): number => Math.max(0, Math.min(yards, at))
  const deepest = onWalk(along)
  if (!isInside(area, lerp(from, to, deepest / yards))) return NO_CHORD
  const half = Math.sqrt(Math.max(0, area.radiusYards * area.radiusYards - aside * aside))
  return { entry: onWalk(along - half), deepest, exit: onWalk(along + half) }
}
