import { doorsOf } from '@drover/core/internal/runtime/navigation'
import type { Shape } from '../drawing/painter.ts'
import { lathe } from '../drawing/shapes.ts'
import { instanceOf, SOLID } from '../drawing/solids.ts'
import type { Layer } from '../layer.ts'

const DOOR_COLOUR = '#b9824a'

/** A unit cube on its base: four sides, turned from a diamond to lie along the axes. */
function cube(): Shape {
  const { positions, indices } = lathe(
    [
      [0.5, 0],
      [0.5, 1],
      [0, 1],
    ],
    4,
  )
  for (let at = 0; at < positions.length; at += 3) {
    const [x, z] = [positions[at]!, positions[at + 2]!]
    positions[at] = x - z
    positions[at + 2] = x + z
  }
  return { positions, indices }
}

/** The doors that are closed at the playhead. */
export const doorLayer: Layer = {
  id: 'doors',
  create({ painter }) {
    const leaves = painter.create(SOLID, cube())
    return ({ level, recording, timeMs }) => {
      if (!level) return
      const changes = recording?.doors ?? []
      const closed = doorsOf(level.project, level.frame).filter(
        ({ id, startsOpen }) =>
          !(changes.findLast(({ door, atMs }) => door === id && atMs <= timeMs)?.open ?? startsOpen),
      )
      leaves.drawEach(
        closed.flatMap(({ base, sizeYards, turnRadians }) =>
          instanceOf(base, sizeYards, -turnRadians, DOOR_COLOUR),
        ),
      )
    }
  },
}
