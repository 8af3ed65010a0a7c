import { FLOOR_SIDE, type Geometry, type Part } from '@drover/core/internal/bake/geometry'
import type { Bounds } from '@drover/core/internal/space'
import type { Look, Shape } from './painter.ts'

export const STONE: Look = {
  vertex: 'void main() { put(position, 0.0); }',
  fragment: `
    uniform float cutYards;
    uniform float lowYards;
    uniform float highYards;
    uniform float gridStrength;
    void main() {
      vec3 normal = faceNormal();
      float level = smoothstep(0.55, 0.8, normal.y);
      float grid = yardGrid() * level * gridStrength;
      if (place.y > cutYards) discard;
      // Higher ground is lighter, which tells floors apart from above.
      float height = clamp((place.y - lowYards) / max(highYards - lowYards, 4.0), 0.0, 1.0);
      vec3 base = mix(vec3(0.38, 0.39, 0.43), vec3(0.47, 0.48, 0.50), level) * mix(0.8, 1.25, height);
      float light = 0.62 + 0.36 * dot(normal, normalize(vec3(-0.55, 0.7, 0.45))) + 0.12 * dot(normal, normalize(eye - place));
      gl_FragColor = vec4(base * light * (1.0 - 0.34 * grid), 1.0);
    }`,
}

export const stoneUniforms = ({ min, max }: Bounds, cutYards: number, hasGrid: boolean) => ({
  cutYards,
  lowYards: min[1],
  highYards: max[1],
  gridStrength: Number(hasGrid),
})

/** Back faces are culled so that interiors show, and so a two-sided triangle is drawn twice. */
export function stoneShape({ vertices, indices, floorSides }: Geometry, parts: readonly Part[]): Shape {
  const twoSided = floorSides.reduce((sum, side) => sum + Number(side === FLOOR_SIDE.both), 0)
  const drawn = new Uint32Array(indices.length + twoSided * 3)
  let filled = 0
  for (const { start, end } of parts) {
    drawn.set(indices.subarray(start * 3, end * 3), filled)
    filled += (end - start) * 3
    for (let triangle = start; twoSided > 0 && triangle < end; triangle++) {
      if (floorSides[triangle] !== FLOOR_SIDE.both) continue
      for (let corner = 2; corner >= 0; corner--) drawn[filled++] = indices[triangle * 3 + corner]!
    }
  }
  return { positions: vertices, indices: drawn.subarray(0, filled) }
}
