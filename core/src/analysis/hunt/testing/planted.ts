// Small games with a fault planted in them.
import type { Solid } from '../../../bake/geometry/index.ts'
import { formatDocument } from '../../../settings/index.ts'
import { box, levelOf, pillar, ramp } from '../../../testing/index.ts'
import type { HuntInput } from '../game.ts'

export const ARENA = [
  box([-30, -1, -25], [30, 0, 25]),
  pillar([-8, 0, 9], 1.5, 6),
  pillar([10, 0, -7], 1.5, 6),
]

/** Ground 6 yd up. At its east edge a slope of 52° leads down into a pit. */
export const PIT = [
  box([-30, -1, -20], [10, 6, 20]),
  ramp([10, 0, -8], [14.7, 6, 8], '-x'),
  box([10, -1, -8], [24, 0, 8]),
]
/** Fear paths on the first, and the second cannot climb that slope. */
export const SERVER_AND_PLAYER = [{ id: 'server', slopeDegrees: 60 }, { id: 'player' }]

/** Each of `files` is given as it would be written, less its `formatVersion`. */
export function gameOf(solids: readonly Solid[], files: Record<string, object> = {}): HuntInput {
  const project = {
    world: { worldUnitsPerYard: 1 },
    maps: [{ file: 'maps/test.obj' }],
    ...files['drover.json'],
  }
  const documents = Object.entries({ ...files, 'drover.json': project }).map(
    ([path, value]) => [path, formatDocument({ formatVersion: 1, ...value })] as const,
  )
  return {
    documents: Object.fromEntries(documents),
    async withLevel(settings, work) {
      const level = await levelOf(solids, { ...settings, bake: { ...settings.bake, gridOrigin: [0, 0, 0] } })
      return work(level).finally(() => level.dispose())
    },
  }
}
