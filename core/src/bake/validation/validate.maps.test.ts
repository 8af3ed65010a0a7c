import { expect, it } from 'vitest'
import { play } from '../../analysis/testing/play.ts'
import { drawsFor } from '../../random/index.ts'
import { middleOf } from '../../runtime/navigation/index.ts'
import { parseTuning } from '../../runtime/tuning/index.ts'
import { distance, toWorld } from '../../space/index.ts'
import { levelOf, readMapFile, sharedMap } from '../../testing/index.ts'
import { validate } from './index.ts'
import { findingsOf } from './testing/findings.ts'

const baked = async (map, settings) => levelOf(await readMapFile(sharedMap(map)), settings)

it('finds where the navmesh of recast-undulating lies under the ground', async () => {
  const findings = await findingsOf(await baked('recast-undulating/undulating.obj'))
  const buried = findings.filter(({ code }) => code === 'through-geometry')
  expect(buried).toMatchObject([{ message: expect.stringMatching(/lies 1\.[5-7] yd under the floor/) }])
  // The deepest point, by 400 rays on each triangle of the navmesh.
  expect(distance(buried[0].position, [5047.9, -0.7, 5017])).toBeLessThan(1)
})

it('agrees with the simulation about where a player who cannot jump jams on navcat-bridges', async () => {
  const level = await baked('navcat-bridges/bridges.glb', { world: { worldUnitsPerYard: 0.9144 } })
  const tuning = { actors: { jumpYards: 0 } }
  const findings = await validate(level.project, level.geometry, level, { tuning: parseTuning(tuning) })
  const jams = findings.filter(({ code }) => code === 'body-blocked')
  async function stuckAt(position, point) {
    const actors = [{ id: 'hero', kind: 'player', position }]
    const events = [{ atMs: 0, type: 'request', actor: 'hero', source: 'QUEST', point }]
    const { problems } = await play(level, { actors, events }, tuning)
    return problems.find(({ code }) => code === 'stuck')?.position
  }

  expect(jams).not.toEqual([])
  for (const { message } of jams) {
    const ends = [...message.matchAll(/\((.+?)\)/g)].map(([, text]) => text.split(',').map(Number))
    expect(await stuckAt(...ends)).toBeDefined()
  }

  const { polygons } = level.navmesh.graph
  const draw = drawsFor('bridges')
  const anywhere = () =>
    toWorld(
      level.frame,
      level.navmesh.nearest(middleOf(polygons[Math.floor(draw(0, polygons.length))])).position,
    )
  for (let route = 0; route < 6; route++) {
    const at = await stuckAt(anywhere(), anywhere())
    if (at)
      expect(jams.some(({ position, radiusYards }) => distance(position, at) / 0.9144 < radiusYards)).toBe(
        true,
      )
  }
})
