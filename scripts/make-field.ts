// Writes the sample field's map: `npx tsx --conditions drover-source scripts/make-field.ts`. Y is up, in yards.
//
//   meadow  within 40 yd of the origin   level, for a raid, with a ruin to the north-west
//   downs   out to ±90                   rolling ground with firs and rocks
import { box, pillar, type Solid } from '@drover/core/internal/bake/geometry'
import { drawsFor } from '@drover/core/internal/random'
import { cos, length, sin, type Vec3 } from '@drover/core/internal/space'
import { tapered, writeSampleMap } from './sample-map.ts'

const HALF_YARDS = 90
const CELL_YARDS = 3
const MEADOW_YARDS = 40
/** Far enough apart that no gap between two is a squeeze. */
const SCATTER_YARDS = 15

function heightAt(x: number, z: number): number {
  const out = Math.min(1, Math.max(0, (length([x, 0, z]) - MEADOW_YARDS) / 40))
  return out * out * (3 - 2 * out) * (3 + 3 * sin(x / 19) * cos(z / 23) + sin((x + z) / 13))
}

function ground(): Solid {
  const side = (2 * HALF_YARDS) / CELL_YARDS + 1
  const corners: Vec3[] = []
  const faces: number[][] = []
  for (let here = 0; here < side * side; here++) {
    const [x, z] = [
      (here % side) * CELL_YARDS - HALF_YARDS,
      Math.floor(here / side) * CELL_YARDS - HALF_YARDS,
    ]
    corners.push([x, heightAt(x, z), z])
    const behind = here - side
    if (behind >= 0 && here % side > 0) faces.push([behind - 1, here - 1, behind], [behind, here - 1, here])
  }
  return { corners, faces }
}

const fir = ([x, y, z]: Vec3, size: number): Solid[] => [
  pillar([x, y - 1, z], 0.5, 4.5, 6),
  tapered(pillar([x, y + 3.5, z], 2.6 * size, 5 * size), 0.1),
  tapered(pillar([x, y + 3.5 + 2.5 * size, z], 1.9 * size, 4.5 * size), 0.03),
]
const rock = ([x, y, z]: Vec3, size: number): Solid =>
  tapered(pillar([x, y - 1, z], 2 * size, 4 * size, 5), 0.3)
const wall = (x0: number, z0: number, x1: number, z1: number, height: number): Solid =>
  box([x0, 0, z0], [x1, height, z1])

const trees: Solid[] = []
const rocks: Solid[] = []
const draw = drawsFor('field')
for (let column = -75; column <= 75; column += SCATTER_YARDS) {
  for (let row = -75; row <= 75; row += SCATTER_YARDS) {
    const [x, z, size, kind] = [column + draw(-4, 4), row + draw(-4, 4), draw(0.85, 1.3), draw(0, 1)]
    if (length([x, 0, z]) < MEADOW_YARDS + 8) continue
    if (kind < 0.6) trees.push(...fir([x, heightAt(x, z), z], size))
    else if (kind < 0.85) rocks.push(rock([x, heightAt(x, z), z], size))
  }
}

writeSampleMap('field', {
  ground: [ground()],
  trees,
  rocks,
  ruin: [
    // Its corners have fallen in, so there is none that could trap a feared bot.
    wall(-32, -22.5, -31, -15, 4.5),
    wall(-28, -26, -24, -25, 5.5),
    wall(-24, -26, -21, -25, 2.5),
    wall(-27.5, -14, -24.5, -13, 2),
    pillar([-20.5, 0, -15.5], 0.7, 4),
    pillar([-15, 0, -25.5], 0.7, 2.2),
  ],
})
