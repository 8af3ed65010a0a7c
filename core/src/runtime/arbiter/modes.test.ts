import { expect, test } from 'vitest'
import { stage, to } from './testing/stage.ts'

test.each(['off', 'observe'])('under %s the last reachable command wins', (mode) => {
  const { arbiter, ask } = stage({ arbiter: { mode } })
  ask('BOSS_MECHANIC', [9, 0, 0], { force: true })
  expect(arbiter.wouldAccept('IDLE')).toBe(true)
  expect([ask('IDLE', [1, 0, 0]), ask('QUEST', [-200, 0, 0])]).toEqual(['accepted', 'unreachable'])
  expect([arbiter.currentSource, arbiter.statistics.conflictsResolved]).toEqual(['IDLE', 0])
})

test.each([
  ['off', [undefined, undefined, undefined, undefined], 0],
  ['observe', [undefined, 'outranked', 'duplicate', undefined], 2],
])('under %s, what would have been refused is %j', (mode, verdicts, count) => {
  const { arbiter } = stage({ arbiter: { mode } })
  const results = ['KITING', 'LOOT', 'LOOT', 'QUEST'].map((source) => arbiter.request(to(source, [9, 0, 0])))
  expect(results.map(({ wouldBe }) => wouldBe)).toEqual(verdicts)
  expect(arbiter.statistics.wouldRefuse).toBe(count)
})

test('under opt-in, unlisted sources command directly, are named, and hold no claim', () => {
  const { arbiter, ask } = stage({ arbiter: { mode: 'opt-in', optIn: ['KITING', 'LOOT'] } })
  expect([ask('KITING', [9, 0, 0]), ask('LOOT', [1, 0, 0])]).toEqual(['accepted', 'outranked'])
  expect(arbiter.request(to('QUEST', [2, 0, 0]))).toMatchObject({ outcome: 'accepted', direct: true })
  expect(ask('LOOT', [1, 0, 0])).toBe('accepted')
  expect(arbiter.statistics).toMatchObject({
    directCommands: 1,
    bySource: { QUEST: { direct: 1 }, LOOT: { direct: 0 } },
  })
})

test('under enforce a direct command is carried out, with one warning a source', () => {
  const { arbiter, ask, warnings } = stage()
  ask('KITING', [9, 0, 0])
  arbiter.command(to('QUEST', [1, 0, 0]))
  arbiter.command(to('QUEST', [2, 0, 0]))
  expect(arbiter.currentSource).toBe('QUEST')
  expect(warnings).toEqual([expect.stringContaining('QUEST commands an actor directly')])
})

test('under strict a direct command throws and moves nothing', () => {
  const { arbiter, mover } = stage({ arbiter: { strict: true } })
  expect(() => arbiter.command(to('QUEST', [1, 0, 0]))).toThrow('deprecated')
  expect(mover.started).toEqual([])
})
