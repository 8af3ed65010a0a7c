import { expect, test } from 'vitest'
import { bot } from '../../analysis/testing/play.ts'
import { parseTuning } from '../../index.ts'
import { distance } from '../../space/index.ts'
import { crowdOf, eventsOf, go } from './testing/stage.ts'

const escort = (think) => ({
  sources: { ESCORT: 200 },
  behaviours: [{ name: 'escort', source: 'ESCORT', suits: ({ id }) => id === 'guard', think }],
})

test("a game's behaviour competes under the game's source, lets go, and outlasts a new tuning", () => {
  let isNeeded = true
  const crowd = crowdOf(escort(() => (isNeeded ? { chase: { target: 'king', rangeYards: 3 } } : undefined)))
  const requests = eventsOf(crowd, ['request'])
  const guard = crowd.add(bot('guard', 0, 0, { class: 'paladin', quest: [[-30, 0, 0]] }))
  const king = crowd.add(bot('king', 20, 0))
  crowd.step(1000)
  crowd.setTuning(parseTuning({ behaviours: { loot: { enabled: false } } }))
  crowd.step(3000)
  expect([guard.source, distance(guard.position, king.position)]).toEqual(['ESCORT', expect.closeTo(3, 0)])
  expect(requests).toContainEqual(expect.objectContaining({ source: 'QUEST', blockedBy: 'ESCORT' }))
  expect(
    requests.filter(({ behaviour }) => behaviour === 'escort').every(({ actor }) => actor === 'guard'),
  ).toBe(true)

  isNeeded = false
  crowd.step(300)
  expect(guard.source).toBe('QUEST')
})

test("a tuning that declares the game's source decides its priority", () => {
  const crowd = crowdOf({
    ...escort(() => ({ point: [30, 0, 0] })),
    tuning: parseTuning({ sources: { ESCORT: { priority: 5 } } }),
  })
  const guard = crowd.add(bot('guard', 0, 0))
  crowd.step(100)
  expect(guard.source).toBe('ESCORT')
  crowd.apply(go('guard', [-30, 0, 0]))
  expect(guard.source).toBe('QUEST')
})

test.each([
  ['throws', () => JSON.parse('{'), SyntaxError],
  ['wants what cannot be', () => ({ point: [NaN, 0, 0] }), 'point[0] cannot be NaN'],
  ['changes the crowd', (crowd) => crowd.remove('other'), 'while it thinks'],
])('a behaviour that %s is heard of once the tick is whole', (_, misstep, error) => {
  const crowd = crowdOf(escort(() => misstep(crowd)))
  crowd.add(bot('guard', 0, 0))
  const other = crowd.add(bot('other', 0, 9))
  crowd.apply(go('other', [30, 0, 9]))
  expect(() => crowd.step(50)).toThrow(error)
  expect([crowd.nowMs, other.position[0]]).toEqual([50, expect.closeTo(0.35)])
})

test('a behaviour whose source nobody declared is refused at once', () => {
  expect(() => crowdOf({ ...escort(() => undefined), sources: {} })).toThrow('There is no source "ESCORT"')
})
