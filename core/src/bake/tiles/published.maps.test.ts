import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { Tile } from '../../runtime/navigation/index.ts'
import { pathLength, toLocal } from '../../space/index.ts'
import { levelOf, readMapFile, sharedMap } from '../../testing/index.ts'

const dungeon = await readMapFile(sharedMap('recast-dungeon/dungeon.obj'))
const published = JSON.parse(readFileSync(sharedMap('recast-dungeon/published-paths.json'), 'utf8'))

describe("recast4j's published results on the dungeon", () => {
  it('has the published polygons and vertices in each tile of 32 cells', async () => {
    const { navmesh } = await levelOf(dungeon, { bake: { tileCells: 32 } })
    const counts = Object.fromEntries(
      navmesh.data.tiles
        .map((bytes) => new Tile(bytes))
        .map((tile) => [`${tile.x},${tile.z}`, `${tile.count('polygons')}/${tile.count('vertices')}`]),
    )
    expect(counts).toMatchObject({
      '7,8': '1/5',
      '6,9': '2/7',
      '2,9': '2/9',
      '4,3': '3/6',
      '2,8': '5/17',
      '0,8': '6/15',
    })
  })

  it.each([32, 64])('finds the published paths, within 3%%, with tiles of %i cells', async (tileCells) => {
    const { navmesh, frame } = await levelOf(dungeon, { bake: { tileCells } })
    expect(published).toHaveLength(3)
    for (const { start, goal, partial, points } of published) {
      const path = navmesh.findPath(toLocal(frame, start), toLocal(frame, goal))
      expect(path.status).toBe(partial ? 'partial' : 'complete')
      expect(Math.abs(path.lengthYards / pathLength(points) - 1)).toBeLessThan(0.03)
    }
  })
})

describe('the dungeon in other units and places', () => {
  const measure = async (worldUnitsPerYard, offsetYards) => {
    // Four decimals is what exporters write.
    const positions = dungeon.positions.map((value) =>
      Number(((value + offsetYards) * worldUnitsPerYard).toFixed(4)),
    )
    const { navmesh, frame, bakes } = await levelOf(
      { ...dungeon, positions },
      { world: { worldUnitsPerYard } },
    )
    const place = (point) =>
      toLocal(
        frame,
        point.map((value) => (value + offsetYards) * worldUnitsPerYard),
      )
    const lengths = published.map(
      ({ start, goal }) => navmesh.findPath(place(start), place(goal)).lengthYards,
    )
    return [bakes[0].stats.walkableSquareYards, ...lengths]
  }

  it.each([
    ['metres', 0.9144, 0],
    ['centimetres', 91.44, 0],
    ['yards, 17,000 yd out', 1, 17_000],
  ])(
    'has the same walkable area and path lengths, within 1%%, in %s',
    async (_, unitsPerYard, offsetYards) => {
      const inYards = await measure(1, 0)
      const other = await measure(unitsPerYard, offsetYards)
      other.forEach((value, index) => expect(Math.abs(value / inYards[index] - 1)).toBeLessThan(0.01))
    },
  )
})
