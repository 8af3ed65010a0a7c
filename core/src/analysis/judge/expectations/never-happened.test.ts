import { expect, test } from 'vitest'
import { levelOf } from '../../../testing/index.ts'
import { bot, FIELD, go, npc, play } from '../../testing/play.ts'

const field = await levelOf([FIELD])
const actors = [bot('bot', 0, 0, { class: 'mage' }), npc('boss', 9, 0)]
const hazard = (x) => ({ atMs: 0, type: 'hazard', position: [x, 0, 0], durationMs: 900 })
const fear = (extras) => ({ atMs: 0, type: 'aura', aura: 'fear', target: 'bot', durationMs: 900, ...extras })
const limit = (metric) => ({ type: 'metric', metric, atMost: 1e6 })
const walk = [go(0, 'QUEST', 5)]

test.each([
  [limit('hazardReactionMs'), [hazard(50)], [hazard(0)]],
  [limit('hazardMs'), walk, [hazard(50)]],
  [limit('frozenMs'), walk, [fear()]],
  [limit('inRangeMs'), walk, [{ atMs: 0, type: 'attack', actor: 'bot', target: 'boss' }]],
  [limit('jitterEpisodes'), [], walk],
  [limit('stuckMs'), [], walk],
  [limit('flips'), [], walk],
  [limit('starvedSources'), [], walk],
  [limit('sourceChangesPerMinute'), [], walk],
  [{ type: 'flight', never: 'fallback' }, [fear()], [fear({ caster: 'boss' })]],
  [{ type: 'flight', never: 'no-way-back' }, [fear({ cower: true })], [fear()]],
  [{ type: 'flight', never: 'through-barrier' }, walk, [fear()]],
  [{ type: 'still', while: 'root' }, walk, [fear({ aura: 'root' })]],
])('%j fails with nothing to judge, and passes with something', async (expectation, without, given) => {
  const expected = [{ ...expectation, actor: 'bot' }, ...(expectation.type === 'metric' ? [expectation] : [])]
  const failuresOf = async (events) =>
    (await play(field, { durationMs: 1000, actors, events, expect: expected })).failures
  expect(await failuresOf(without)).toEqual(expected.map(() => expect.stringContaining('never happened')))
  expect(await failuresOf(given)).toEqual([])
})

test("one member's hazard is enough to judge a group, and a player's jitter is never judged", async () => {
  const { expectations } = await play(field, {
    actors: [
      bot('g', 0, 0, { class: 'mage', count: 3, spacingYards: 20 }),
      bot('bot', 40, 0, { kind: 'player' }),
    ],
    events: [hazard(0), ...walk],
    expect: [
      { ...limit('hazardReactionMs'), actor: 'g' },
      { ...limit('jitterEpisodes'), actor: 'bot' },
    ],
  })
  expect(expectations.map(({ passed }) => passed)).toEqual([true, false])
})
