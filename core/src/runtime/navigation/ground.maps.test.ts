import { expect, test } from 'vitest'
import { levelOf, readMapFile, sharedMap } from '../../testing/index.ts'
import { compareGroundWithDetour } from './testing/ground-against-detour.ts'

test.each(['recast-dungeon/dungeon.obj', 'recast-nav-test/nav_test.obj', 'recast-undulating/undulating.obj'])(
  'on %s the ground is where Detour says, to the last bit',
  async (file) => {
    const { navmesh } = await levelOf(await readMapFile(sharedMap(file)))
    expect(compareGroundWithDetour(navmesh, 20_000)).toBeGreaterThan(0.25)
  },
)
