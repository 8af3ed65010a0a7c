// Writes the sample battleground's map: `npx tsx --conditions drover-source scripts/make-battleground.ts`.
// Y is up, in yards.
//
//   shelf      x -68..68, z -22..18   between a rock face to the north (-z) and a drop of 18 yd to the south
//   keeps      x ±46..±66, z -12..12  one at each end, with a gate toward the middle; the flag is in the east one
//   lookout    x -10..10, z 18..32    a spur over the drop
//   terrace    x -14..14, z -22..-13  3 yd up, with a ramp at each end
//   graveyard  x -44..-34, z -20..-16
import { box, pillar, ramp, type Solid } from '@drover/core/internal/bake/geometry'
import { drawsFor } from '@drover/core/internal/random'
import type { Vec3 } from '@drover/core/internal/space'
import { tapered, writeSampleMap } from './sample-map.ts'

const DROP = 18
const FACET_YARDS = 4.5

type Span = readonly [from: number, to: number]
type Corner = readonly [x: number, z: number]

/** One line of a crag's cross-section. Its corners stray by up to `roughness`. */
interface Ledge {
  readonly out: number
  readonly y: number
  readonly roughness?: number
}

/** The shelf's southern edge, from east to west. */
const BRINK: readonly Corner[] = [
  [68, 18],
  [10, 18],
  [10, 32],
  [-10, 32],
  [-10, 18],
  [-68, 18],
]
const SEA_CLIFF: readonly Ledge[] = [
  { out: -1, y: -DROP },
  { out: -0.01, y: -0.5 },
  { out: 1.6, y: -5, roughness: 1.5 },
  { out: 3, y: -11.5, roughness: 2.2 },
  { out: 6, y: -DROP },
]

const along = (from: number, step: number, count: number): number[] =>
  Array.from({ length: count }, (_, index) => from + index * step)
const block = ([x0, x1]: Span, [z0, z1]: Span, [y0, y1]: Span): Solid =>
  box([Math.min(x0, x1), y0, z0], [Math.max(x0, x1), y1, z1])
const tower = (x: number, z: number): Solid[] => [
  pillar([x, -DROP, z], 2.4, DROP + 8),
  tapered(pillar([x, 8, z], 2.9, 4.5), 0.05),
]
const boulder = (x: number, z: number, radius: number): Solid =>
  tapered(pillar([x, 0.02, z], radius, radius * 1.6, 6), 0.3)

/** Broken rock along a straight line, standing out to its left. `ledges` run from its inner foot over to its outer. */
function crag([x0, z0]: Corner, [x1, z1]: Corner, ledges: readonly Ledge[]): Solid {
  const draw = drawsFor('crag', x0, z0)
  const yards = Math.hypot(x1 - x0, z1 - z0)
  const [alongX, alongZ] = [(x1 - x0) / yards, (z1 - z0) / yards]
  const facets = Math.round(yards / FACET_YARDS)
  const sections = along(0, yards / facets, facets + 1).map((far) =>
    ledges.map(({ out, y, roughness = 0 }): Vec3 => {
      const stray = (share: number): number => draw(-share, share) * roughness
      const [ahead, aside] = [far + stray(0.5), out + stray(0.6)]
      return [x0 + alongX * ahead + alongZ * aside, y + stray(1), z0 + alongZ * ahead - alongX * aside]
    }),
  )
  const ring = (section: number): number[] => ledges.map((_, ledge) => section * ledges.length + ledge)
  const sides = along(0, 1, facets).flatMap((section) =>
    ring(section).flatMap((corner, ledge, corners) => {
      const next = corners[(ledge + 1) % corners.length]!
      return [
        [corner, corner + ledges.length, next + ledges.length],
        [corner, next + ledges.length, next],
      ]
    }),
  )
  return { corners: sections.flat(), faces: [ring(0), ring(facets).reverse(), ...sides] }
}

function keep(side: number): Solid[] {
  const [front, back] = [46 * side, 66 * side]
  return [
    block([front, front + side], [-12, -4], [-DROP, 5]),
    block([front, front + side], [4, 12], [-DROP, 5]),
    block([front, front + side], [-4, 4], [4, 5]),
    block([back, back + 2 * side], [-13, 13], [-DROP, 5]),
    block([front, back], [-13, -12], [-DROP, 5]),
    block([front, back], [12, 13], [-DROP, 5]),
    ...[-12.5, 12.5].flatMap((z) => tower(front, z)),
    pillar([61 * side, 0, 0], 0.15, 7, 6),
    block([61 * side - 0.05, 61 * side + 0.05], [0.15, 2.6], [5.2, 6.8]),
  ]
}

writeSampleMap('battleground', {
  shelf: [block([-68, 68], [-22, 18], [-DROP, 0]), block([-10, 10], [18, 32], [-DROP, 0])],
  rock_face: [
    crag(
      [-68, -22],
      [68, -22],
      [
        { out: 0, y: -DROP },
        { out: 0, y: 6 },
        { out: 2, y: 10, roughness: 1.5 },
        { out: 5.5, y: 15, roughness: 3.5 },
        { out: 8, y: 4, roughness: 1.5 },
        { out: 11, y: -DROP },
      ],
    ),
  ],
  sea_cliff: [
    ...BRINK.slice(1).map((corner, index) => crag(BRINK[index]!, corner, SEA_CLIFF)),
    ...[-10, 10].map((x) => tapered(pillar([x, -DROP, 32], 6.3, DROP - 2), 0.05)),
  ],
  west_keep: keep(-1),
  east_keep: keep(1),
  terrace: [
    block([-14, 14], [-22, -13], [-DROP, 3]),
    ramp([-24, 0.02, -22], [-14, 3, -16], '+x'),
    ramp([14, 0.02, -22], [24, 3, -16], '-x'),
  ],
  boulders: [boulder(-26, 7, 2.6), boulder(24, -6, 2.2), boulder(30, 9, 2.8), boulder(-18, -7, 1.8)],
  graveyard: along(-42, 3.5, 4).map((x) => block([x - 0.5, x + 0.5], [-18.2, -17.9], [0, 1.3])),
})
