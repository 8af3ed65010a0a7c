import type { Vec3 } from '@drover/core/internal/space'
import type { Shape } from './painter.ts'

export const QUAD: Shape = {
  positions: Float32Array.of(0, -1, 0, 1, -1, 0, 1, 1, 0, 0, 1, 0),
  indices: Uint32Array.of(0, 1, 2, 0, 2, 3),
}

/** An outline spun round the Y axis. It runs from the bottom up, and the faces look outward. */
export function lathe(outline: readonly (readonly [radius: number, height: number])[], sides: number): Shape {
  const positions = outline.flatMap(([radius, height]) =>
    Array.from({ length: sides }, (_, side) => {
      const angle = (side / sides) * 2 * Math.PI
      return [Math.cos(angle) * radius, height, Math.sin(angle) * radius]
    }).flat(),
  )
  const indices = Array.from({ length: (outline.length - 1) * sides }, (_, here) => {
    const next = here - (here % sides) + ((here + 1) % sides)
    return [here, here + sides, next, next, here + sides, next + sides]
  })
  return { positions: Float32Array.from(positions), indices: Uint32Array.from(indices.flat()) }
}

const parsed = new Map<string, Vec3>()

/** `#rrggbb` as a shader takes it. */
export function rgb(colour: string): Vec3 {
  const channel = (at: number): number => parseInt(colour.slice(at, at + 2), 16) / 255
  if (!parsed.has(colour)) parsed.set(colour, [channel(1), channel(3), channel(5)])
  return parsed.get(colour)!
}

export const rgba = (colour: string, alpha = 1): number[] => [...rgb(colour), alpha]
