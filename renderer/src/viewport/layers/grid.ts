import { Grid3x3 } from 'lucide-react'
import { groundYardsOf } from '../../state/level/level.ts'
import type { Look } from '../drawing/painter.ts'
import { QUAD } from '../drawing/shapes.ts'
import type { Layer } from '../layer.ts'

const GROUND: Look = {
  blendOrder: 0,
  vertex: `
    uniform vec3 centre;
    uniform float reachYards;
    void main() { put(centre + vec3(position.x * 2.0 - 1.0, 0.0, position.y) * reachYards, -0.002 * reachYards); }`,
  fragment: `
    uniform vec3 centre;
    uniform float reachYards;
    void main() {
      float fade = 1.0 - smoothstep(0.3, 1.0, distance(place, centre) / reachYards);
      gl_FragColor = vec4(0.6, 0.68, 0.8, yardGrid() * fade * 0.16);
    }`,
}

/** The plane under the map. The map layer carries the same lines across its floors. */
export const gridLayer: Layer = {
  id: 'grid',
  toggle: { label: 'Yard grid', icon: Grid3x3 },
  create({ painter, orbit }) {
    const plane = painter.create(GROUND, QUAD)
    return ({ level }) => {
      const [x, , z] = orbit.target
      plane.draw({ centre: [x, level ? groundYardsOf(level) : 0, z], reachYards: orbit.distanceYards * 1.5 })
    }
  },
}
