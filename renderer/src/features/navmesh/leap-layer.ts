import type { Arc } from '@drover/core/internal/runtime/navigation'
import { add, cross, length, scale, subtract, type Vec3 } from '@drover/core/internal/space'
import { Redo } from 'lucide-react'
import { viewedAgent } from '../../state/results/navmesh.ts'
import { LEAP_COLOURS } from '../../state/source-colours.ts'
import { groundDrawer, tinted } from '../../viewport/drawing/ground.ts'
import type { Layer } from '../../viewport/layer.ts'

const SHAFT_YARDS = 0.09
const HEAD = { radiusYards: 0.3, lengthYards: 0.7 }

/** The drops and jumps that the bake has placed, as arrows. A jump has a head at each end. */
export const leapLayer: Layer = {
  id: 'leaps',
  toggle: { label: 'Drops and jumps', icon: Redo },
  create({ painter }) {
    const draw = groundDrawer(painter, (arcs: readonly Arc[]) =>
      Object.entries(LEAP_COLOURS).flatMap(([kind, colour]) => {
        const own = arcs.filter((arc) => arc.kind === kind)
        const look = tinted(colour, 1, 4)
        // From far off an arrow is thinner than a pixel, and the line still shows.
        const lines = own.flatMap(({ points }) =>
          points.slice(1).flatMap((point, at) => [points[at]!, point]),
        )
        return [
          [look, Float32Array.from(own.flatMap(arrowOf).flat())],
          [{ ...look, lines: true }, Float32Array.from(lines.flat())],
        ] as const
      }),
    )
    return ({ cutYards }) => draw(viewedAgent()?.arcs, cutYards)
  },
}

function arrowOf({ kind, points }: Arc): Vec3[] {
  const shaft = points.slice(1).flatMap((point, at) => cone(points[at]!, point, SHAFT_YARDS, SHAFT_YARDS))
  const head = (before: Vec3, tip: Vec3): Vec3[] =>
    cone(add(tip, scale(unit(subtract(before, tip)), HEAD.lengthYards)), tip, HEAD.radiusYards, 0)
  return [
    ...shaft,
    ...head(points.at(-2)!, points.at(-1)!),
    ...(kind === 'jump' ? head(points[1]!, points[0]!) : []),
  ]
}

/** The triangles of a four-sided cone or tube, which is never upright. */
function cone(from: Vec3, to: Vec3, fromYards: number, toYards: number): Vec3[] {
  const way = subtract(to, from)
  const side = unit(cross(way, [0, 1, 0]))
  const up = unit(cross(side, way))
  const ring = [side, up, scale(side, -1), scale(up, -1)]
  return ring.flatMap((spoke, at) => {
    const next = ring[(at + 1) % ring.length]!
    const [a, b] = [add(from, scale(spoke, fromYards)), add(from, scale(next, fromYards))]
    const [c, d] = [add(to, scale(next, toYards)), add(to, scale(spoke, toYards))]
    return [a, c, b, a, d, c]
  })
}

const unit = (way: Vec3): Vec3 => scale(way, 1 / length(way))
