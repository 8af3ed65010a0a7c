// Writes the sample dungeon's map: `npx tsx --conditions drover-source scripts/make-dungeon.ts`. Y is up, in yards.
//
//   guard room  x -66..-42, z -10..10   where the party starts, with a store room to its north (-z)
//   chasm       x -42..-22              crossed by a bridge, z -2.5..2.5
//   great hall  x -22..38,  z -28..28   the boss's room, with two rows of pillars
//   ledge       x  30..38,  z -28..28   4 yd up, along the hall's east wall, reached by a ramp at its south end
import { box, pillar, ramp, type Solid } from '@drover/core/internal/bake/geometry'
import { writeSampleMap } from './sample-map.ts'

const WALL_HEIGHT = 5
const CHASM_DEPTH = 9

type Span = readonly [from: number, to: number]

const block = ([x0, x1]: Span, [z0, z1]: Span, [y0, y1]: Span): Solid => box([x0, y0, z0], [x1, y1, z1])
const floor = (x: Span, z: Span): Solid => block(x, z, [-CHASM_DEPTH, 0])
const wall = (x: Span, z: Span, height = WALL_HEIGHT): Solid => block(x, z, [-CHASM_DEPTH, height])

/** A shaft on a low plinth. Its top is too narrow to stand on, so it bakes no island. */
const column = (x: number, z: number): Solid[] => [
  wall([x - 1.4, x + 1.4], [z - 1.4, z + 1.4], 1.2),
  pillar([x, 1.2, z], 1.05, 5.3),
]

const parts: Record<string, Solid[]> = {
  guard_room: [
    floor([-66, -42], [-10, 10]),
    wall([-67, -66], [-25, 11]),
    wall([-66, -42], [10, 11]),
    wall([-66, -60], [-11, -10]),
    wall([-55, -42], [-11, -10]),
    wall([-43, -42], [-10, -3.5]),
    wall([-43, -42], [3.5, 10]),
    wall([-65.5, -64], [3, 9], 1.2),
  ],
  store_room: [
    floor([-66, -49], [-24, -10]),
    wall([-66, -48], [-25, -24]),
    wall([-49, -48], [-24, -11]),
    block([-65.5, -63.5], [-23.5, -21.5], [0, 2]),
    block([-63.2, -61.6], [-23.5, -21.9], [0, 1.4]),
    pillar([-51, 0, -22], 0.9, 1.6),
    pillar([-51, 0, -19.8], 0.9, 1.6),
  ],
  bridge: [
    block([-42, -22], [-2.5, 2.5], [-1, 0]),
    ...[-37, -27].map((x) => block([x - 1, x + 1], [-1.8, 1.8], [-CHASM_DEPTH, -1])),
    ...[-41.5, -32, -22.5].flatMap((x) =>
      [-2.8, 2.8].map((z) => block([x - 0.3, x + 0.3], [z - 0.3, z + 0.3], [-1, 1.3])),
    ),
  ],
  great_hall: [
    floor([-22, 38], [-28, 28]),
    wall([-22, -21], [-28, -4]),
    wall([-22, -21], [4, 28]),
    wall([-22, 39], [-29, -28]),
    wall([-22, 39], [28, 29]),
    wall([38, 39], [-28, 28], WALL_HEIGHT + 3),
    ...[-10, 4, 18].flatMap((x) => [...column(x, -15), ...column(x, 15)]),
  ],
  ledge: [block([30, 38], [-28, 28], [0, 4]), ramp([16, 0, 22], [30, 4, 28], '+x')],
}

writeSampleMap('dungeon', parts)
