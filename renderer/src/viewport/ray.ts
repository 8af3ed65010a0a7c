import { add, dot, scale, subtract, type Vec3 } from '@drover/core/internal/space'
import type { Pixel } from '../state/level/editor.ts'
import type { Ray } from './orbit.ts'

/** Nearer the horizon than this, a pixel is a mile. */
const LEAST_SLOPE = 0.01

export const pointAlong = ({ origin, direction }: Ray, reach: number): Vec3 =>
  add(origin, scale(direction, reach))

/** Where the ray meets a level plane, if it does so ahead of its origin. */
export function pointAtHeight(ray: Ray, heightYards: number): Vec3 | undefined {
  const reach = (heightYards - ray.origin[1]) / ray.direction[1]
  if (reach <= 0 || Math.abs(ray.direction[1]) < LEAST_SLOPE) return undefined
  const [x, , z] = pointAlong(ray, reach)
  return [x, heightYards, z]
}

/** How far from `start`, along the unit vector `axis`, the ray passes nearest to that line. */
export function yardsAlongAxis({ origin, direction }: Ray, start: Vec3, axis: Vec3): number {
  const offset = subtract(origin, start)
  const [shared, squared] = [dot(axis, direction), dot(direction, direction)]
  return (dot(offset, axis) * squared - dot(offset, direction) * shared) / (squared - shared * shared)
}

export function pixelsFromLine([x, y]: Pixel, [x0, y0]: Pixel, [x1, y1]: Pixel): number {
  const [across, down] = [x1 - x0, y1 - y0]
  const share = ((x - x0) * across + (y - y0) * down) / (across * across + down * down || 1)
  const within = Math.max(0, Math.min(1, share))
  return Math.hypot(x - x0 - across * within, y - y0 - down * within)
}
