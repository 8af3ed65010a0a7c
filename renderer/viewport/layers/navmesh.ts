import type { NavMeshSurface } from '@drover/core/internal/navmesh'
import { Hexagon } from 'lucide-react'
import type { Look, Painter } from '../drawing/painter.ts'
import { rgba } from '../drawing/shapes.ts'
import { keptFor, type Layer } from '../layer.ts'

export const NAVMESH_COLOUR = '#0f86c6'
const EDGE_COLOUR = '#8fdcff'
/** A navmesh only roughly follows the ground, and would otherwise sink into it in places. */
const LIFT_YARDS = 0.45

function tinted(colour: string, alpha: number, blendOrder: number): Look {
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

function createParts(painter: Painter, { triangles, joins, borders }: NavMeshSurface) {
  const parts = [
    painter.create(tinted(NAVMESH_COLOUR, 0.36, 1), { positions: triangles }),
    painter.create({ ...tinted(EDGE_COLOUR, 0.1, 2), lines: true }, { positions: joins }),
    painter.create({ ...tinted(EDGE_COLOUR, 0.75, 3), lines: true }, { positions: borders }),
  ]
  return { parts, dispose: () => parts.forEach((part) => part.dispose()) }
}

export const navmeshLayer: Layer = {
  id: 'navmesh',
  toggle: { label: 'Navmesh', icon: Hexagon },
  create({ painter }) {
    const partsFor = keptFor((surface: NavMeshSurface) => createParts(painter, surface))
    return ({ baked, cutYards }) =>
      partsFor(baked?.agents[0]?.surface)?.parts.forEach((part) => part.draw({ cutYards }))
  },
}
