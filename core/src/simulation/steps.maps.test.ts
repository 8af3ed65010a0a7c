import { expect, test } from 'vitest'
import { checkRandomSteps } from '../analysis/testing/random-runs.ts'
import { levelOf, readMapFile, sharedMap } from '../testing/index.ts'

test.each(['recast-dungeon/dungeon.obj', 'dive-arena/level.glb'])(
  'on %s no actor outruns its speed or crosses a wall',
  async (file) => {
    const level = await levelOf(await readMapFile(sharedMap(file)), { world: { worldUnitsPerYard: 0.9144 } })
    expect((await checkRandomSteps(level, 40)).steps).toBeGreaterThan(10_000)
  },
)
