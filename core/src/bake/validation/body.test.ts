import { expect, it } from 'vitest'
import { play } from '../../analysis/testing/play.ts'
import { parseTuning } from '../../runtime/tuning/index.ts'
import { distance } from '../../space/index.ts'
import { box, levelOf, ramp } from '../../testing/index.ts'
import { validate } from './index.ts'
import { findingsOf, fixed } from './testing/findings.ts'

const floor = box([0, -1, 0], [16, 0, 6])
const spawns = [{ id: 'start', position: [3, 0, 3] }]

async function send(level, point, tuning) {
  const { problems, positionAt } = await play(
    level,
    {
      durationMs: 8000,
      actors: [{ id: 'hero', kind: 'player', position: [3, 0, 3] }],
      events: [{ atMs: 0, type: 'request', actor: 'hero', source: 'QUEST', point }],
    },
    tuning,
  )
  return { isStuck: problems.some(({ code }) => code === 'stuck'), at: positionAt('hero') }
}

it('reports where the simulation jams on a slope, with a fix after which it does not', async () => {
  const map = [floor, ramp([16, 0, 0], [20, 6, 6], '+x'), box([20, 5, 0], [28, 6, 6])]
  const settings = { spawns, agents: [{ slopeDegrees: 65, climbYards: 1.2 }] }
  const tuning = { actors: { jumpYards: 0 } }
  const jamsOn = async (level) =>
    (await validate(level.project, level.geometry, level, { tuning: parseTuning(tuning) })).filter(
      ({ code }) => code === 'body-blocked',
    )
  const level = await levelOf(map, settings)
  const [run, findings] = [await send(level, [24, 6, 3], tuning), await jamsOn(level)]
  expect(run.isStuck).toBe(true)
  expect(findings).toMatchObject([
    {
      severity: 'error',
      message: expect.stringContaining('rises at 56°'),
      fix: { title: 'Set agents[0].slopeDegrees to 45' },
    },
  ])
  expect(distance(findings[0].position, run.at)).toBeLessThan(findings[0].radiusYards)
  expect(await jamsOn(await levelOf(map, fixed(settings, findings[0].fix)))).toEqual([])
})

it.each([
  ['a wall', [box([8, 0, 0], [8.2, 4, 6])], 'against a wall'],
  ['a low beam', [box([8, 1.5, 0], [9, 4, 6])], 'under a ceiling that is 1.5 yd high'],
  ['a slit', [box([8, 0, 0], [9, 4, 2.7]), box([8, 0, 3.3], [9, 4, 6])], 'jams '],
  ['a post that a player steps round', [box([8, 0, 2.8], [8.4, 4, 3.2])], undefined],
  ['a hurdle that a player hops', [box([8, 0, 0], [8.4, 1.1, 6])], undefined],
])('agrees with the simulation about %s that the navmesh does not know', async (_, solids, words) => {
  const { navmesh, navmeshes } = await levelOf([floor], { spawns })
  const level = { ...(await levelOf([floor, ...solids], { spawns })), navmesh, navmeshes }
  const jams = (await findingsOf(level)).filter(({ code }) => code === 'body-blocked')
  const { isStuck, at } = await send(level, [13, 0, 3])
  expect([isStuck, jams.length]).toEqual(words ? [true, 1] : [false, 0])
  for (const { message, position, radiusYards } of jams) {
    expect(message).toContain(words)
    expect(distance(position, at)).toBeLessThan(radiusYards)
  }
})
