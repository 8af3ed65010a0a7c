import type { Vec3 } from './vec3.ts'

export const AXES = ['y-up', 'z-up', 'wow'] as const

/** How a game lays out its world. `wow` is the Z-up frame of TrinityCore and AzerothCore. */
export type Axes = (typeof AXES)[number]

/** From a game's axes to Detour's Y-up frame. Each is a rotation, so faces keep their winding. */
export function toDetour(axes: Axes, [x, y, z]: Vec3): Vec3 {
  if (axes === 'y-up') return [x, y, z]
  return axes === 'z-up' ? [x, z, 0 - y] : [y, z, x]
}

export function fromDetour(axes: Axes, [x, y, z]: Vec3): Vec3 {
  if (axes === 'y-up') return [x, y, z]
  return axes === 'z-up' ? [x, 0 - z, y] : [z, x, y]
}
