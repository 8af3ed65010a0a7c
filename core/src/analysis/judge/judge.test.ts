import { expect, test } from 'vitest'
import { defaultTuning } from '../../runtime/tuning/index.ts'
import { scenarioFormat } from '../../simulation/scenario/index.ts'
import { levelOf } from '../../testing/index.ts'
import { recordScenario, runScenario } from '../runs/index.ts'
import { bot, FIELD, play } from '../testing/play.ts'

const field = await levelOf([FIELD])
const actors = [bot('bot', 0, 0)]
const go = (atMs, x, z = 0, source = 'QUEST') => ({
  atMs,
  type: 'request',
  actor: 'bot',
  source,
  point: [x, 0, z],
})
const toAndFro = (...times) => times.map((atMs, index) => go(atMs, index % 2 ? -60 : 60))

test.each([
  ['three reversals within 3 s', toAndFro(0, 1000, 2000, 4000), 1],
  ['three reversals over 3.05 s', toAndFro(0, 1000, 2000, 4050), 0],
  ['two reversals', toAndFro(0, 500, 1000), 0],
  ['two spells apart', toAndFro(0, 200, 400, 600, 800, 5000, 5200, 5400), 2],
  ['right angles', [go(0, 60), go(200, 0, 60), go(400, -60), go(600, 0, -60), go(800, 60)], 0],
  ['reversals with a stand between', [go(0, 2), go(900, 0), go(1800, 2), go(2700, 0)], 1],
])('jitter: %s', async (_, events, episodes) => {
  expect((await play(field, { actors, events })).metrics.total.jitterEpisodes).toBe(episodes)
})

test('turns under fear are no jitter', async () => {
  const events = [{ atMs: 0, type: 'aura', aura: 'fear', target: 'bot', durationMs: 10_000 }]
  const { metrics } = await play(
    field,
    { actors, events },
    { fear: { quietMinYards: 3, waitMinMs: 0, waitMaxMs: 0 } },
  )
  expect(metrics.total.distanceYards).toBeGreaterThan(30)
  expect(metrics.total.jitterEpisodes).toBe(0)
})

test('flips name their pair, and a slow return is no flip', async () => {
  const events = [0, 500, 1000, 1500, 4000].map((atMs, index) =>
    go(atMs, 70, index, index % 2 ? 'LOOT' : 'QUEST'),
  )
  const { metrics } = await play(field, { actors, events }, { arbiter: { mode: 'off' } })
  expect(metrics.actors.bot).toMatchObject({
    sourceChangesPerMinute: 24,
    flipPairs: [{ sources: ['QUEST', 'LOOT'], count: 2 }],
  })
})

test('time in a hazard runs until the bot is out, and its reaction until it starts', async () => {
  const events = [
    { atMs: 1000, type: 'hazard', under: 'bot', radiusYards: 3.4, durationMs: 5000 },
    go(1400, 20),
  ]
  const { metrics } = await play(field, { actors, events })
  expect(metrics.total).toMatchObject({ hazardReactionMs: 400, hazardMs: 900 })
})

test('each kind of expectation can pass and can fail, and says what happened', async () => {
  const both = (expectation, good, bad) =>
    [good, bad].map((limit) => ({ actor: 'bot', ...expectation, ...limit }))
  const { expectations } = await play(field, {
    actors,
    events: [go(1000, 14)],
    expect: [
      ...both({ type: 'source', source: 'QUEST' }, { byMs: 1000 }, { byMs: 950 }),
      ...both({ type: 'reaches', position: [14, 0, 0] }, { byMs: 3000 }, { byMs: 2000 }),
      ...both({ type: 'metric', metric: 'distanceYards' }, { atMost: 14 }, { atMost: 13 }),
    ],
  })
  expect(expectations.map(({ passed }) => passed)).toEqual([true, false, true, false, true, false])
  expect(expectations.filter(({ passed }) => !passed).map(({ message }) => message)).toEqual([
    'QUEST did not have "bot" by 0.95 s; no source did.',
    '"bot" did not reach (14, 0, 0) by 2 s: it came within 7 yd at 2 s, not 1 yd.',
    'distanceYards of "bot" was 13.65 yd, over the limit of 13 yd from 2.9 s.',
  ])
})

test('a long run reports its progress, and stops when it is aborted', async () => {
  const scenario = scenarioFormat.schema.parse({ formatVersion: 1, durationMs: 400_000, actors })
  const [abort, shares] = [new AbortController(), []]
  const onProgress = (share) => void (shares.push(share) === 2 && abort.abort())
  await expect(
    runScenario(field, defaultTuning, scenario, { signal: abort.signal, onProgress }),
  ).rejects.toThrow('aborted')
  expect(shares).toEqual([0.25, 0.5])
})

test('a run is refused only if its recording is over the limit, and each remedy brings it under', async () => {
  const run = (count, durationMs) => {
    const written = { formatVersion: 1, durationMs, actors: [bot('bots', 0, 0, { count })] }
    return recordScenario(field, defaultTuning, scenarioFormat.schema.parse(written), {
      mostRecordingBytes: 4 * 41 * 38,
    })
  }
  await expect(run(4, 2050)).rejects.toThrow('Lower durationMs to 2000 or less, or have at most 3 actors')
  expect((await run(4, 2000)).recording.frameCount).toBe(41)
  expect((await run(3, 2050)).recording.actors).toHaveLength(3)
})
