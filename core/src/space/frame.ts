import { fromDetour, toDetour, type Axes } from './axes.ts'
import { add, scale, subtract, type Vec3 } from './vec3.ts'

/** A game's coordinate system. */
export interface World {
  readonly worldUnitsPerYard: number
  readonly axes: Axes
}

/**
 * Joins a game's world to the local frame in which Drover bakes, simulates and draws: Y up, in yards, about an
 * origin near the map. Working there is why a level behaves the same in any unit and any distance from zero.
 */
export interface Frame extends World {
  /** The local origin, in world coordinates. */
  readonly origin: Vec3
}

export function toLocal(frame: Frame, world: Vec3): Vec3 {
  return scale(toDetour(frame.axes, subtract(world, frame.origin)), 1 / frame.worldUnitsPerYard)
}

export function toWorld(frame: Frame, local: Vec3): Vec3 {
  return add(fromDetour(frame.axes, scale(local, frame.worldUnitsPerYard)), frame.origin)
}

/** As `toWorld`, rounded to about a ten-thousandth of a yard, for positions that people read. */
export const toShownWorld = (frame: Frame, local: Vec3): Vec3 => roundWorld(frame, toWorld(frame, local))

export function roundWorld({ worldUnitsPerYard }: World, position: Vec3): Vec3 {
  let steps = 1
  while (steps * worldUnitsPerYard < 5000) steps *= 10
  const round = (value: number): number => Math.round(value * steps) / steps + 0
  return [round(position[0]), round(position[1]), round(position[2])]
}
