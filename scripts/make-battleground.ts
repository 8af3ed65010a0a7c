// Writes the sample battleground's map: `npx tsx --conditions drover-source scripts/make-battleground.ts`.
// Y is up, in yards.
//
//   shelf      x -68..68, z -22..18   between a rock face to the north (-z) and a drop of 18 yd to the south
//   keeps      x ±46..±66, z -12..12  one at each end, with a gate toward the middle; the flag is in the east one
//   lookout    x -10..10, z 18..32    a spur over the drop
//   terrace    x -14..14, z -22..-13  3 yd up, with a ramp at each end
//   graveyard  x -44..-34, z -20..-16
import { box, pillar, ramp, type Solid } from '@drover/core/internal/geometry'
import { tapered, writeSampleMap } from './sample-map.ts'

const DROP = 18

type Span = readonly [from: number, to: number]

const block = ([x0, x1]: Span, [z0, z1]: Span, [y0, y1]: Span): Solid =>
  box([Math.min(x0, x1), y0, z0], [Math.max(x0, x1), y1, z1])
const tower = (x: number, z: number): Solid[] => [
  pillar([x, -DROP, z], 2.4, DROP + 8),
  tapered(pillar([x, 8, z], 2.9, 4.5), 0.05),
]
const boulder = (x: number, z: number, radius: number): Solid =>
  tapered(pillar([x, 0.02, z], radius, radius * 1.6, 6), 0.3)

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

const along = (from: number, step: number, count: number): number[] =>
  Array.from({ length: count }, (_, index) => from + index * step)

writeSampleMap('battleground', {
  shelf: [block([-68, 68], [-22, 18], [-DROP, 0]), block([-10, 10], [18, 32], [-DROP, 0])],
  rock_face: [
    block([-68, 68], [-26, -22], [-DROP, 9]),
    ...along(-64, 8, 17).map((x, index) =>
      tapered(pillar([x, -DROP, -28], 5.8, DROP + 14 + ((index * 7) % 9), 7), 0.15),
    ),
  ],
  sea_cliff: along(-63, 9, 15).map((x, index) =>
    tapered(pillar([x, -DROP, Math.abs(x) < 10 ? 32 : 18], 5, 11 + ((index * 5) % 6), 6), 0.15),
  ),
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
