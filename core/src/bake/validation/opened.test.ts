import { expect, it } from 'vitest'
import { Tile } from '../../runtime/navigation/index.ts'
import { box, levelOf, serverFiles } from '../../testing/index.ts'
import { openedProject } from '../../testing/server/index.ts'

it("ranks a server's tiles with no map, names them by their files, and suggests no bake setting", async () => {
  const hut = box([4, 0, 4], [10, 4, 10])
  const { navmesh } = await levelOf([box([0, -1, 0], [36, 0, 30]), hut, box([-8, -9, 0], [0, -8, 8])])
  const isMoved = (tile) => tile.x === 1 && tile.z === 0
  const tiles = navmesh.data.tiles
    .map((bytes) => new Tile(bytes))
    .map((tile) => (isMoved(tile) ? tile.moved([0, 0, 0], 1, [-0.05, 0, 0]) : tile).bytes)
  const { project, pipeline } = await openedProject(serverFiles({ ...navmesh.data, tiles }))

  const findings = await pipeline.validate(project)
  expect(findings.slice(0, 2)).toMatchObject([
    { code: 'broken-seam', message: expect.stringMatching(/5294040\.mmtile and 5294039\.mmtile meet/) },
    { code: 'island', severity: 'warning', message: expect.stringContaining('may fall or be feared 8 yd') },
  ])
  expect(findings.filter(({ parts }) => parts)).toMatchObject([{ parts: [{}, {}] }])
  expect(findings.filter(({ remedy, fix }) => fix ?? /bake\.|agent's/.test(remedy))).toEqual([])
})
