import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { defaultTuning, parseTuning } from '../tuning/index.ts'
import { Arbiter } from './index.ts'
import { PuppetMover, stage, to } from './testing/stage.ts'

const TIED = { priorities: { QUEST: 40, LOOT: 40, EXPLORATION: 40 } }
const chase = (rangeYards) => ({
  source: 'COMBAT_AI',
  goal: { kind: 'chase', targetId: 'leader', rangeYards },
})

describe('deciding', () => {
  test('a boss mechanic displaces a quest, as one conflict', () => {
    const { arbiter, ask, ends } = stage()
    expect([ask('QUEST', [100, 200, 30]), ask('BOSS_MECHANIC', [50, 50, 30])]).toEqual([
      'accepted',
      'accepted',
    ])
    expect(arbiter.currentSource).toBe('BOSS_MECHANIC')
    expect(arbiter.statistics.conflictsResolved).toBe(1)
    expect(ends).toEqual([['QUEST', 'displaced']])
    expect(arbiter.hasPending).toBe(false)
  })

  test('a lower source is outranked without a search for its path', () => {
    const { arbiter, ask, mover } = stage()
    ask('KITING', [9, 0, 0])
    expect(arbiter.request(to('QUEST', [-200, 0, 0]))).toMatchObject({
      outcome: 'outranked',
      blockedBy: 'KITING',
    })
    expect(mover.plans).toBe(1)
  })

  test('nearly the same point 50 ms later is a duplicate, and the walk is not restarted', () => {
    const { arbiter, ask, wait, mover } = stage()
    ask('COMBAT_AI', [100, 200, 30])
    wait(50)
    expect(ask('COMBAT_AI', [100.1, 200.1, 30])).toBe('duplicate')
    expect(arbiter.statistics).toMatchObject({ rejected: 1, duplicates: 1, executed: 1 })
    expect(mover.started).toHaveLength(1)
  })

  test('a repeat after the window renews the walk; a goal that has crept away is planned again', () => {
    const { ask, wait, mover } = stage()
    ask('QUEST', [9, 0, 0])
    wait(100)
    expect(ask('QUEST', [9, 0, 0])).toBe('duplicate')
    wait(1)
    expect(ask('QUEST', [9.2, 0, 0])).toBe('accepted')
    expect(mover.started).toHaveLength(1)
    wait(101)
    ask('QUEST', [9.4, 0, 0])
    expect(mover.started).toHaveLength(2)
  })

  test('only the last ten accepted goals make duplicates', () => {
    const { ask } = stage()
    for (let x = 10; x <= 20; x++) ask('QUEST', [x, 0, 0])
    expect([ask('QUEST', [11, 0, 0]), ask('QUEST', [10, 0, 0])]).toEqual(['duplicate', 'accepted'])
  })

  test('a chase repeats only with the same target and range', () => {
    const { arbiter } = stage()
    const outcomes = [2, 2, 3].map((range) => arbiter.request(chase(range)).outcome)
    expect(outcomes).toEqual(['accepted', 'duplicate', 'accepted'])
  })

  test('a point that the game goes on to change is not mistaken for a repeat', () => {
    const { ask } = stage()
    const point = [9, 0, 0]
    ask('QUEST', point)
    point[0] = 20
    expect(ask('QUEST', point)).toBe('accepted')
  })

  test('distances are in yards whatever the world unit', () => {
    const { arbiter, ask, wait, mover } = stage({}, 91.44)
    ask('QUEST', [914.4, 0, 0])
    expect(ask('QUEST', [934, 0, 0])).toBe('duplicate')
    expect(arbiter.distanceToTargetYards).toBeCloseTo(10)
    mover.at = [880, 0, 0]
    wait(50)
    expect(arbiter.currentSource).toBeUndefined()
  })

  test('an unreachable goal disturbs nothing, and is not searched for again for a second', () => {
    const { arbiter, ask, wait, mover } = stage()
    ask('QUEST', [9, 0, 0])
    expect(ask('KITING', [-200, 0, 0])).toBe('unreachable')
    wait(1000)
    expect(ask('KITING', [-200, 0, 0])).toBe('unreachable')
    expect([mover.plans, arbiter.currentSource, arbiter.isMoving]).toEqual([2, 'QUEST', true])
    wait(1)
    ask('KITING', [-200, 0, 0])
    expect(mover.plans).toBe(3)
  })

  test('a force beats priority and duplicates, and yields only to another force', () => {
    const { arbiter, ask } = stage()
    ask('BOSS_MECHANIC', [9, 0, 0])
    expect(ask('IDLE', [5, 0, 0], { force: true })).toBe('accepted')
    expect(ask('IDLE', [5, 0, 0], { force: true })).toBe('accepted')
    expect([ask('DEATH_RECOVERY', [7, 0, 0]), ask('IDLE', [7, 0, 0])]).toEqual(['outranked', 'outranked'])
    expect(ask('LOOT', [7, 0, 0], { force: true })).toBe('accepted')
    expect(arbiter.statistics.emergencyOverrides).toBe(3)
  })

  test('no unforced request ever displaces a higher one', () => {
    const { priorities } = defaultTuning
    const step = fc.record({
      source: fc.constantFrom(...Object.keys(priorities)),
      x: fc.integer({ min: -120, max: 3 }),
      action: fc.constantFrom('ask', 'ask', 'ask', 'hold', 'force', 'cancel', 'arrive'),
      ms: fc.nat(700),
    })
    const property = fc.property(fc.array(step, { minLength: 30 }), (steps) => {
      const { arbiter, ask, wait, mover } = stage()
      for (const { source, x, action, ms } of steps) {
        const before = arbiter.activeRequest
        if (action === 'cancel') arbiter.cancel(source)
        else if (action === 'arrive') mover.stop()
        else {
          const outcome = ask(source, [x, 0, 0], { hold: action === 'hold', force: action === 'force' })
          if (outcome === 'accepted') expect(arbiter.currentSource).toBe(source)
          const isProtected = before && (before.force || priorities[before.source] > priorities[source])
          if (isProtected && action !== 'force') expect(arbiter.activeRequest).toBe(before)
        }
        wait(ms)
      }
    })
    fc.assert(property, { seed: 1, numRuns: 200 })
  })
})

describe('the queue', () => {
  test('equals wait, one a source, and move up oldest first', () => {
    const { arbiter, ask, mover } = stage(TIED)
    ask('QUEST', [9, 0, 0])
    const outcomes = [ask('LOOT', [1, 0, 0]), ask('EXPLORATION', [2, 0, 0]), ask('LOOT', [3, 0, 0])]
    expect(outcomes).toEqual(['queued', 'queued', 'queued'])
    arbiter.cancel('QUEST')
    expect([arbiter.currentSource, arbiter.targetPosition]).toEqual(['LOOT', [3, 0, 0]])
    arbiter.cancel('LOOT')
    arbiter.cancel('EXPLORATION')
    expect(mover.started.map(({ source }) => source)).toEqual(['QUEST', 'LOOT', 'EXPLORATION'])
  })

  test('a higher waiting source moves up before an older one', () => {
    const { arbiter, ask } = stage({ priorities: { LOOT: 40, FORMATION: 155 } })
    for (const source of ['QUEST', 'LOOT', 'KITING', 'FORMATION']) ask(source, [9, 0, 0])
    arbiter.cancel('KITING')
    expect(arbiter.currentSource).toBe('FORMATION')
  })

  test('an unreachable goal is refused, not queued', () => {
    const { ask } = stage(TIED)
    ask('QUEST', [9, 0, 0])
    expect(ask('LOOT', [-200, 0, 0])).toBe('unreachable')
  })

  test('a request is dropped after two seconds of waiting', () => {
    const { arbiter, ask, wait, ends } = stage(TIED)
    ask('QUEST', [9, 0, 0])
    ask('LOOT', [1, 0, 0])
    wait(1950)
    expect(arbiter.hasPending).toBe(true)
    wait(50)
    expect([arbiter.hasPending, ends]).toEqual([false, [['LOOT', 'timed-out']]])
  })

  test("cancelling removes a source's queued request and its duplicate history", () => {
    const { arbiter, ask } = stage(TIED)
    ask('QUEST', [9, 0, 0])
    ask('LOOT', [1, 0, 0])
    arbiter.cancel('LOOT')
    arbiter.cancel('QUEST')
    expect([arbiter.currentSource, arbiter.isMoving]).toEqual([undefined, false])
    expect([ask('QUEST', [5, 0, 0]), ask('QUEST', [9, 0, 0])]).toEqual(['accepted', 'accepted'])
  })
})

describe('ending', () => {
  test('a point ends within half a yard, and the queue moves up', () => {
    const { arbiter, ask, wait, mover } = stage(TIED)
    ask('QUEST', [9, 0, 0])
    ask('LOOT', [1, 0, 0])
    mover.at = [8.4, 0, 0]
    wait(50)
    expect(arbiter.currentSource).toBe('QUEST')
    mover.at = [8.5, 0, 0]
    wait(50)
    expect(arbiter.currentSource).toBe('LOOT')
  })

  test('a follow outlasts arrival, and ends when its target is gone', () => {
    const { arbiter, wait, mover, ends } = stage()
    arbiter.follow('leader', 3)
    mover.at = [10, 0, 0]
    mover.stop()
    wait(10_000)
    expect(arbiter.currentSource).toBe('FOLLOW')
    mover.others.clear()
    wait(50)
    expect(ends).toEqual([['FOLLOW', 'target-gone']])
    expect(arbiter.follow('leader', 3).outcome).toBe('unreachable')
  })

  test('a lost path ends the request and counts as a failure on that goal', () => {
    const { ask, wait, mover, ends } = stage()
    ask('QUEST', [9, 0, 0])
    mover.state = 'lost'
    wait(50)
    expect(ends).toEqual([['QUEST', 'path-lost']])
    expect(ask('QUEST', [9, 0, 0])).toBe('unreachable')
  })

  test('a hold keeps lower sources out after arrival, until it goes two seconds unrenewed', () => {
    const { ask, wait, mover, ends } = stage()
    ask('ROLE_POSITIONING', [9, 0, 0], { hold: true })
    wait(5000)
    ask('ROLE_POSITIONING', [9, 0, 0], { hold: true })
    mover.at = [9, 0, 0]
    wait(1950)
    expect(ask('COMBAT_MOVEMENT_STRATEGY', [1, 0, 0])).toBe('outranked')
    wait(50)
    expect([ends, mover.started.length]).toEqual([[['ROLE_POSITIONING', 'lapsed']], 1])
  })

  test('an actor knocked off its held spot walks back at the next renewal', () => {
    const { ask, wait, mover } = stage()
    ask('ROLE_POSITIONING', [0, 0, 0], { hold: true })
    wait(200)
    mover.at = [5, 0, 0]
    ask('ROLE_POSITIONING', [0, 0, 0], { hold: true })
    expect(mover.started).toHaveLength(2)
  })

  test('combat positioning starts in the tick in which following is cancelled', () => {
    const { arbiter, ask } = stage()
    arbiter.follow('leader', 3)
    arbiter.cancel('FOLLOW')
    expect(ask('ROLE_POSITIONING', [9, 0, 0])).toBe('accepted')
    expect([arbiter.isMoving, arbiter.statistics.conflictsResolved]).toEqual([true, 0])
  })
})

describe('asking about it', () => {
  test('the short forms move and stop under COMBAT_AI', () => {
    const { arbiter, wait } = stage()
    arbiter.moveTo([3, 0, 4])
    expect([arbiter.currentSource, arbiter.distanceToTargetYards]).toEqual(['COMBAT_AI', 5])
    expect(['QUEST', 'COMBAT_AI', 'BOSS_MECHANIC'].map((name) => arbiter.wouldAccept(name))).toEqual([
      false,
      true,
      true,
    ])
    wait(500)
    arbiter.stop()
    wait(300)
    expect([arbiter.currentSource, arbiter.msSinceLastMovement]).toEqual([undefined, 300])
  })

  test('statistics count by source, keep the last fifty results, and reset', () => {
    const { arbiter, ask } = stage()
    for (let x = 1; x <= 45; x++) ask('KITING', [x, 0, 0])
    for (let x = 1; x <= 15; x++) ask('LOOT', [x, 0, 0])
    const { recent, ...counts } = arbiter.statistics
    expect(counts).toMatchObject({
      total: 60,
      accepted: 45,
      rejected: 15,
      acceptanceRate: 0.75,
      executionRate: 0.75,
    })
    expect(counts.bySource.LOOT).toMatchObject({ requests: 15, executions: 0 })
    expect([recent.length, recent[0].position]).toEqual([50, [11, 0, 0]])
    expect(recent.at(-1)).toMatchObject({
      source: 'LOOT',
      outcome: 'outranked',
      atMs: 0,
      position: [15, 0, 0],
    })
    arbiter.resetStatistics()
    expect(arbiter.statistics).toMatchObject({ total: 0, acceptanceRate: 0, recent: [] })
  })

  test('bad input is refused by name', () => {
    const { ask } = stage()
    expect(() => ask('KITTING', [0, 0, 0])).toThrow('Did you mean "KITING"?')
    expect(() => ask('toString', [0, 0, 0])).toThrow('There is no source')
    expect(() => ask('KITING', [0, NaN, 0])).toThrow('no usable goal')
    expect(() => stage({}, 0)).toThrow('worldUnitsPerYard')
  })
})

test('a source that a new tuning lacks is ended, even if it asks again on being cancelled', () => {
  const ends = []
  const arbiter = new Arbiter({
    tuning: parseTuning({ sources: { ESCORT: { priority: 50 } } }),
    worldUnitsPerYard: 1,
    now: () => 0,
    mover: new PuppetMover(),
    onEnd: (request, cause) => ends.push(cause) === 1 && arbiter.request(request),
  })
  arbiter.request(to('ESCORT', [9, 0, 0]))
  arbiter.setTuning(defaultTuning)
  expect([ends, arbiter.currentSource, arbiter.isMoving]).toEqual([
    ['cancelled', 'cancelled'],
    undefined,
    false,
  ])
})
