// Where a search looks next. What is proposed follows from the seed and the results so far, never from the workers.
import type { Draw } from '../../../random/index.ts'
import { shareOf, valueAt } from './dials.ts'
import type { Point, Space } from './space.ts'

const PROBE_STEPS = 16
const PARENTS = 3
/** The farthest step from a parent, as a share of a range, at the start of a search and at its end. */
const WIDEST_STEP = 0.5
const NARROWEST_STEP = 0.05
const SHARES_TAKEN_BACK = [0.5, 0.25]

const withValue = (point: Point, index: number, value: number): Point =>
  point.map((old, at) => (at === index ? value : old))
const pick = (draw: Draw, count: number): number => Math.floor(draw(0, count))

/** Each dial alone, as far each way as the rules allow. One of these undoes any single inversion. */
export function* probes(space: Space): Generator<Point> {
  for (const [index, dial] of space.dials.entries()) {
    const here = shareOf(dial, space.origin[index]!)
    for (const end of [1, 0]) {
      for (let step = 0; step < PROBE_STEPS; step++) {
        const point = withValue(space.origin, index, valueAt(dial, end + ((here - end) * step) / PROBE_STEPS))
        if (!space.tuningAt(point)) continue
        yield point
        break
      }
    }
  }
}

/** A Latin hypercube: every dial gets `count` evenly spaced values, paired at random with the others'. */
export function spread({ dials }: Space, count: number, draw: Draw): Point[] {
  const columns = dials.map((dial) =>
    Array.from({ length: count }, (_, index) => ({
      value: valueAt(dial, (index + 0.5) / count),
      order: draw(0, 1),
    })).sort((a, b) => a.order - b.order),
  )
  return Array.from({ length: count }, (_, row) => columns.map((column) => column[row]!.value))
}

/** Steps from the best so far, in one or two dials. They shorten as the search goes on. */
export function* neighbours(
  { dials }: Space,
  bestFirst: readonly Point[],
  shareDone: number,
  draw: Draw,
): Generator<Point> {
  const reach = WIDEST_STEP + (NARROWEST_STEP - WIDEST_STEP) * shareDone
  for (;;) {
    const parents = Math.min(PARENTS, bestFirst.length)
    let point = bestFirst[Math.min(pick(draw, parents), pick(draw, parents))]!
    for (let turns = 1 + pick(draw, 2); turns > 0; turns--) {
      const index = pick(draw, dials.length)
      const dial = dials[index]!
      point = withValue(point, index, valueAt(dial, shareOf(dial, point[index]!) + draw(-reach, reach)))
    }
    yield point
  }
}

/** `point` with one of its changes taken back, wholly or in part, for each of them. */
export function simplifications({ origin, dials }: Space, point: Point): Point[] {
  return dials.flatMap((dial, index) => {
    const [here, home] = [shareOf(dial, point[index]!), shareOf(dial, origin[index]!)]
    if (here === home) return []
    const partWay = SHARES_TAKEN_BACK.map((share) => valueAt(dial, here + (home - here) * share))
    return [origin[index]!, ...partWay].map((value) => withValue(point, index, value))
  })
}
