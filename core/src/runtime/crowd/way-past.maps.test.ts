import { expect, test } from 'vitest'
import { play } from '../../analysis/testing/play.ts'
import { drawsFor } from '../../random/index.ts'
import { distance, toWorld } from '../../space/index.ts'
import { levelOf, readMapFile, sharedMap } from '../../testing/index.ts'
import { middleOf } from '../navigation/index.ts'

const ROUTES = 15

test.each([
  [
    'warkarma-dungeon/game-level-transformed.glb',
    91.44,
    [
      [
        [-857, -172, -5570],
        [-598, -226, -6194],
      ],
    ],
  ],
  [
    'sauerbraten-pandora/pandora.obj',
    18,
    [
      [
        [436, 259, -121],
        [487, 288, -244],
      ],
    ],
  ],
  ['navcat-bridges/bridges.glb', 0.9144, []],
])("a player's body gets past what catches it on %s", async (map, worldUnitsPerYard, known) => {
  const level = await levelOf(await readMapFile(sharedMap(map)), { world: { worldUnitsPerYard } })
  const [island] = level.navmesh.graph.islands().sort((a, b) => b.length - a.length)
  const draw = drawsFor(map)
  const anywhere = () =>
    toWorld(level.frame, level.navmesh.nearest(middleOf(island[Math.floor(draw(0, island.length))])).position)

  for (const [position, point] of [
    ...known,
    ...Array.from({ length: ROUTES }, () => [anywhere(), anywhere()]),
  ]) {
    const { problems, positionAt } = await play(level, {
      durationMs: 40_000,
      actors: [{ id: 'hero', kind: 'player', position }],
      events: [{ atMs: 0, type: 'request', actor: 'hero', source: 'QUEST', point }],
    })
    expect(problems).toEqual([])
    expect(distance(positionAt('hero'), point) / worldUnitsPerYard).toBeLessThan(1.5)
  }
})
