import { FLOOR_SIDE, type Geometry } from '@drover/core/internal/geometry'
import { useView } from '../../view/view-store.ts'
import type { Look } from '../drawing/painter.ts'
import { keptFor, type Layer } from '../layer.ts'
import { gridLayer } from './grid.ts'

const STONE: Look = {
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
      float height = (place.y - lowYards) / max(highYards - lowYards, 4.0);
      vec3 base = mix(vec3(0.38, 0.39, 0.43), vec3(0.47, 0.48, 0.50), level) * mix(0.8, 1.25, height);
      float light = 0.62 + 0.36 * dot(normal, normalize(vec3(-0.55, 0.7, 0.45))) + 0.12 * dot(normal, normalize(eye - place));
      gl_FragColor = vec4(base * light * (1.0 - 0.34 * grid), 1.0);
    }`,
}

export const mapLayer: Layer = {
  id: 'map',
  create({ painter }) {
    const meshFor = keptFor((geometry: Geometry) =>
      painter.create(STONE, { positions: geometry.vertices, indices: withBackFaces(geometry) }),
    )
    return ({ geometry, cutYards }) => {
      const [lowYards = 0, highYards = 0] = [geometry?.bounds.min[1], geometry?.bounds.max[1]]
      const gridStrength = Number(!useView.getState().hiddenLayers.includes(gridLayer.id))
      meshFor(geometry)?.draw({ cutYards, lowYards, highYards, gridStrength })
    }
  },
}

/** Back faces are culled so that interiors show, and so a two-sided triangle is drawn twice. */
function withBackFaces({ indices, floorSides }: Geometry): Uint32Array {
  const count = floorSides.reduce((sum, side) => sum + Number(side === FLOOR_SIDE.both), 0)
  if (count === 0) return indices
  const all = new Uint32Array(indices.length + count * 3)
  all.set(indices)
  let end = indices.length
  floorSides.forEach((side, triangle) => {
    if (side !== FLOOR_SIDE.both) return
    for (let corner = 2; corner >= 0; corner--) all[end++] = indices[triangle * 3 + corner]!
  })
  return all
}
