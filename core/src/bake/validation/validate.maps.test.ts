import { expect, it } from 'vitest'
import { play } from '../../analysis/testing/play.ts'
import { distance } from '../../space/index.ts'
import { levelOf, readMapFile, sharedMap } from '../../testing/index.ts'
import { findingsOf } from './testing/findings.ts'

const baked = async (map, settings) => levelOf(await readMapFile(sharedMap(map)), settings)

it('finds where the navmesh of recast-undulating lies under the ground', async () => {
  const findings = await findingsOf(await baked('recast-undulating/undulating.obj'))
  const buried = findings.filter(({ code }) => code === 'through-geometry')
  expect(buried).toMatchObject([{ message: expect.stringMatching(/lies 1\.[5-7] yd under the floor/) }])
  // The deepest point, by 400 rays on each triangle of the navmesh.
  expect(distance(buried[0].position, [5047.9, -0.7, 5017])).toBeLessThan(1)
})

it("gives, for each jam of a server's agent on sauerbraten-pandora, a route on which the simulation sticks", async () => {
  const agents = [{ radiusYards: 0.3, climbYards: 1.6, slopeDegrees: 60 }]
  const level = await baked('sauerbraten-pandora/pandora.obj', { world: { worldUnitsPerYard: 18 }, agents })
  const jams = (await findingsOf(level)).filter(({ code }) => code === 'body-blocked')
  expect(jams).not.toEqual([])
  for (const { message } of jams) {
    const [position, point] = [...message.matchAll(/\((.+?)\)/g)].map(([, text]) => text.split(',').map(Number))
    const { problems } = await play(level, {
      actors: [{ id: 'hero', kind: 'player', position }],
      events: [{ atMs: 0, type: 'request', actor: 'hero', source: 'QUEST', point }],
    })
    expect(problems.map(({ code }) => code)).toContain('stuck')
  }
})
