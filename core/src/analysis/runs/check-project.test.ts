import { expect, test } from 'vitest'
import { defaultTuning } from '../../runtime/tuning/index.ts'
import { levelOf } from '../../testing/index.ts'
import { bot, FIELD, go, npc, play } from '../testing/play.ts'
import { checkProject } from './index.ts'

const level = await levelOf([FIELD])

async function check(scenario, options = {}) {
  const text = JSON.stringify({ formatVersion: 1, durationMs: 8000, actors: [npc('bot', 0, 0)], ...scenario })
  const documents = { 'scenarios/one.json': text }
  const { passed, suites } = await checkProject({
    findings: [],
    level,
    tuning: defaultTuning,
    documents,
    ...options,
  })
  return { passed, ...suites.at(-1) }
}
const toAndFro = (turns) =>
  Array.from({ length: turns + 1 }, (_, index) => go(index * 500, 'QUEST', index % 2 ? -60 : 60))

test('an expectation must hold on each of eight seeds, and those that fail it are named', async () => {
  const scenario = {
    seed: 11,
    actors: [bot('bot', 0, 0)],
    events: [{ atMs: 0, type: 'aura', aura: 'fear', target: 'bot', durationMs: 8000 }],
  }
  const walked = async (seed) =>
    (await play(level, { durationMs: 8000, ...scenario }, {}, seed)).metrics.total.distanceYards
  const seeds = [11, 12, 13, 14, 15, 16, 17, 18]
  const yards = await Promise.all(seeds.map(walked))
  const limited = {
    ...scenario,
    expect: [{ type: 'metric', metric: 'distanceYards', atLeast: yards[0], atMost: yards[0] }],
  }
  const failedSeeds = seeds.filter((_, index) => yards[index] !== yards[0])

  expect(await check(limited)).toMatchObject({
    passed: false,
    seeds,
    cases: [{ failedSeeds, message: expect.stringContaining(`on seed ${failedSeeds[0]} (`) }],
  })
  expect(await check(limited, { seeds: 1 })).toMatchObject({ passed: true, seeds: [11] })
})

test('a stuck actor fails a scenario that expects nothing, unless it demands one', async () => {
  const events = [{ atMs: 0, type: 'obstacle', position: [10, 0, 0], durationMs: 8000 }, go(0, 'QUEST', 20)]
  expect(await check({ events })).toMatchObject({
    passed: false,
    cases: [{ name: 'stuck 1', status: 'failed' }, { status: 'untested' }],
  })
  const demand = { type: 'metric', metric: 'stuckMs', atLeast: 2000 }
  expect((await check({ events, expect: [demand] })).passed).toBe(true)
})

test.each([
  [5, 'warning'],
  [6, 'failed'],
])('jitter of %i turns is a case marked %s', async (turns, status) => {
  const { passed, cases } = await check({ events: toAndFro(turns) })
  expect(cases[0]).toMatchObject({ name: 'jitter 1', status })
  expect(passed).toBe(status === 'warning')
})
