import type { Vec3 } from './vec3.ts'

export const AXES = ['y-up', 'z-up', 'wow'] as const

/**
 * How a game lays out its world. `wow` is the Z-up frame of TrinityCore and AzerothCore.
 * @example
 * const axes: Axes = 'z-up'
 */
export type Axes = (typeof AXES)[number]

/** From a game's axes to Detour's Y-up frame. Each is a rotation, so faces keep their winding. */
export function toDetour(axes: Axes, point: Vec3): Vec3 {
  if (axes === 'y-up') return [point[0], point[1], point[2]]
  return axes === 'z-up' ? [point[0], point[2], 0 - point[1]] : [point[1], point[2], point[0]]
}

export function fromDetour(axes: Axes, point: Vec3): Vec3 {
  if (axes === 'y-up') return [point[0], point[1], point[2]]
  return axes === 'z-up' ? [point[0], 0 - point[2], point[1]] : [point[2], point[0], point[1]]
}
