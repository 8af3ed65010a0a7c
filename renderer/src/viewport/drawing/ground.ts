import { keptFor } from '../layer.ts'
import type { Drawable, Look, Painter } from './painter.ts'
import { rgba } from './shapes.ts'

/** A navmesh only roughly follows the ground, and would otherwise sink into it in places. */
const LIFT_YARDS = 0.45

export function tinted(colour: string, alpha: number, blendOrder: number): Look {
  return {
    blendOrder,
    vertex: `void main() { put(position, ${LIFT_YARDS} + 0.001 * distance(eye, position)); }`,
    fragment: `
      uniform float cutYards;
      void main() {
        if (place.y > cutYards) discard;
        gl_FragColor = vec4(${rgba(colour, alpha).join(', ')});
      }`,
  }
}

/** Gives a function that draws what `partsOf` makes of a value, and makes it afresh only for another value. */
export function groundDrawer<Value>(
  painter: Painter,
  partsOf: (value: Value) => (readonly [Look, Float32Array])[],
): (value: Value | undefined, cutYards: number) => void {
  const kept = keptFor((value: Value) => {
    const parts = partsOf(value).flatMap(([look, positions]): Drawable | [] =>
      positions.length > 0 ? painter.create(look, { positions }) : [],
    )
    return { parts, dispose: () => parts.forEach((part) => part.dispose()) }
  })
  return (value, cutYards) => kept(value)?.parts.forEach((part) => part.draw({ cutYards }))
}

export const patchDrawer = (painter: Painter, alpha: number, blendOrder: number) =>
  groundDrawer(painter, (patches: readonly { colour: string; triangles: Float32Array }[]) =>
    patches.map(({ colour, triangles }) => [tinted(colour, alpha, blendOrder), triangles]),
  )
