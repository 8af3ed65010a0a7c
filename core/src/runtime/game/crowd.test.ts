import { Raw } from 'recast-navigation'
import { describe, expect, test, vi } from 'vitest'
import { bot, FIELD, npc, play } from '../../analysis/testing/play.ts'
import { loadLevel } from '../../crowd.ts'
import { DroverError, parseTuning } from '../../index.ts'
import { distance, roundWorld } from '../../space/index.ts'
import { box, levelOf } from '../../testing/index.ts'
import { CLASS_NAMES } from '../tuning/index.ts'
import { World } from '../crowd/index.ts'
import { crowdOf, eventsOf, field, fileOf, go } from './testing/stage.ts'

test.each([
  ['in yards', { worldUnitsPerYard: 1 }, ([x, y, z]) => [x, y, z]],
  [
    'in centimetres with Z up',
    { worldUnitsPerYard: 91.44, axes: 'z-up' },
    ([x, y, z]) => [x, -z, y].map((each) => each * 91.44),
  ],
])('a game on the exported level, %s, has the positions of the simulation', async (_, world, at) => {
  const solids = [FIELD, box([6, 0, -9], [7, 4, 3])]
  const settings = {
    world,
    maps: [{ file: 'maps/test.obj', unitsPerYard: 1 }],
    doors: [
      {
        id: 'gate',
        position: at([6.5, 0, 6]),
        widthYards: 6,
        heightYards: 4,
        depthYards: 0.4,
        turnDegrees: 90,
        open: true,
      },
    ],
  }
  const scenario = {
    seed: 5,
    actors: [
      { id: 'party', kind: 'bot', class: 'hunter', leader: 'you', count: 3, position: at([-6, 0, 0]) },
      { id: 'you', kind: 'player', position: at([0, 0, 0]) },
      { id: 'boss', kind: 'npc', class: 'warrior', position: at([14, 0, 6]) },
    ],
    events: [
      { atMs: 0, ...go('you', at([12, 0, 0])) },
      { atMs: 2500, type: 'shout', caster: 'boss', radiusYards: 30, durationMs: 3000 },
      { atMs: 3000, type: 'door', door: 'gate', open: false },
      { atMs: 6000, type: 'remove', actor: 'party-2' },
      { atMs: 7000, type: 'hazard', under: 'party-2', durationMs: 900 },
    ],
  }
  const level = await levelOf(solids, settings)
  const simulated = await play(level, scenario)
  expect(simulated.records.filter(({ type }) => type === 'flee').length).toBeGreaterThan(2)

  const crowd = crowdOf({ level: await loadLevel(await fileOf(solids, settings)), seed: 5 })
  const actors = scenario.actors.map((entry) => crowd.add(entry))
  for (let nowMs = 0; nowMs < 10_000; nowMs += 50) {
    for (const { atMs, ...command } of scenario.events) if (atMs === nowMs) crowd.apply(command)
    // Frames of any length come to the same ticks.
    for (const ms of [16.7, 0, 13.3, 20]) crowd.step(ms)
    for (const { id, position } of nowMs % 500 === 0 ? actors : [])
      expect(roundWorld(level.world, position)).toEqual(simulated.positionAt(id, nowMs + 50))
  }
})

test('a position is that of the last tick, and the interpolated one moves with every frame', () => {
  const crowd = crowdOf()
  const healer = crowd.add(bot('healer', 0, 0))
  crowd.apply(go('healer', [30, 0, 0]))
  crowd.step(120)
  expect([crowd.nowMs, healer.position[0], healer.interpolatedPosition[0]]).toEqual([
    100,
    expect.closeTo(0.7),
    expect.closeTo(0.49),
  ])
  expect(healer).toMatchObject({
    source: 'QUEST',
    isMoving: true,
    facing: [expect.closeTo(1), 0, expect.closeTo(0)],
  })
})

describe('misuse is refused with its remedy, and changes nothing', () => {
  test.each([
    ['unknown-actor', (crowd) => crowd.apply(go('heeler', [1, 0, 0]))],
    [
      'unknown-actor',
      (crowd) =>
        crowd.apply({ type: 'aura', aura: 'fear', target: 'healer', caster: 'nobody', durationMs: 99 }),
    ],
    ['unknown-actor', (crowd) => crowd.remove('nobody')],
    ['unknown-source', (crowd) => crowd.apply(go('healer', [1, 0, 0], 'toString'))],
    ['unknown-door', (crowd) => crowd.apply({ type: 'door', door: 'gate', open: true })],
    ['unknown-key', (crowd) => crowd.apply({ atMs: 500, ...go('healer', [1, 0, 0]) })],
    ['unknown-agent', (crowd) => crowd.add(bot('other', 0, 0, { agent: 'ogre' }))],
    ['bad-value', (crowd) => crowd.apply(go('healer', [NaN, 0, 0]))],
    ['bad-value', (crowd) => crowd.apply({ type: 'dance' })],
    ['bad-value', (crowd) => crowd.add(bot('other', Infinity, 0))],
    ['bad-value', (crowd) => crowd.add(null)],
    ['bad-value', (crowd) => crowd.setTuning({ ...crowd.tuning, priorities: { QUEST: 900 } })],
    ['bad-value', (crowd) => crowd.setTuning(undefined)],
    ['bad-value', (crowd) => crowd.listen(() => undefined, ['deth'])],
    ['one-of', (crowd) => crowd.apply({ type: 'request', actor: 'healer', source: 'QUEST' })],
    ['wrong-kind', (crowd) => crowd.apply({ type: 'input', actor: 'healer', keys: [] })],
    ['off-mesh', (crowd) => crowd.add(bot('other', 900, 0))],
    ['no-room', (crowd) => crowd.add(bot('other', 0, 0, { count: 50, spacingYards: 100 }))],
    ['repeated-id', (crowd) => crowd.add(bot('healer', 5, 0))],
    ['not-external', (crowd) => crowd.get('healer').setPosition([1, 0, 0])],
    ...[-1, NaN, Infinity, 60_001, '16', undefined].map((ms) => ['bad-time-step', (crowd) => crowd.step(ms)]),
  ])('%s (%#)', (code, misuse) => {
    const crowd = crowdOf()
    const healer = crowd.add(bot('healer', 0, 0))
    crowd.apply(go('healer', [30, 0, 0]))
    let error
    try {
      misuse(crowd)
    } catch (thrown) {
      error = thrown
    }
    expect(error).toBeInstanceOf(DroverError)
    expect(error).toMatchObject({ code, problems: [{ remedy: expect.stringMatching(/^[A-Z].+[.?]$/) }] })
    crowd.step(1000)
    expect([crowd.actors, healer.position[0]]).toEqual([[healer], expect.closeTo(7)])
  })

  test('a level without physics takes only a player that the game moves, and a disposed one takes nothing', async () => {
    const level = await loadLevel(await fileOf(), { physics: false })
    const crowd = crowdOf({ level })
    expect(() => crowd.add(bot('you', 0, 0, { kind: 'player' }))).toThrow('{ external: true }')
    crowd.add(bot('you', 0, 0, { kind: 'player' }), { external: true })
    level.dispose()
    level.dispose()
    expect(() => crowd.step(50)).toThrow(expect.objectContaining({ code: 'disposed' }))
  })
})

describe('a new tuning', () => {
  function marching() {
    const crowd = crowdOf()
    const mage = crowd.add(bot('mage', -20, 0, { class: 'mage' }))
    crowd.add(npc('dummy', 20, 0))
    crowd.apply({ type: 'attack', actor: 'mage', target: 'dummy' })
    crowd.step(1000)
    return { crowd, mage }
  }

  test('takes effect in the next tick, and the walk goes on', () => {
    const { crowd, mage } = marching()
    const before = mage.position
    crowd.setTuning(parseTuning({ actors: { speedYardsPerSecond: 14 } }))
    crowd.step(50)
    expect(distance(mage.position, before)).toBeCloseTo(0.7)
  })

  test('reorders the request that is in force', () => {
    const { crowd, mage } = marching()
    expect(mage.source).toBe('ROLE_POSITIONING')
    crowd.setTuning(parseTuning({ priorities: { ROLE_POSITIONING: 20 } }))
    crowd.apply(go('mage', [-40, 0, 0]))
    expect(mage.source).toBe('QUEST')
  })

  test('changes what behaviours want, and ends those that it switches off', () => {
    const { crowd, mage } = marching()
    crowd.setTuning(parseTuning({ behaviours: { rolePositioning: { rangedYards: 25 } } }))
    crowd.step(5000)
    expect(distance(mage.position, [20, 0, 0])).toBeCloseTo(25, 0)
    crowd.setTuning(parseTuning({ behaviours: { rolePositioning: { enabled: false } } }))
    expect(mage.source).toBeUndefined()
  })

  test('ends a request and a post whose source it lacks', () => {
    const crowd = crowdOf({ tuning: parseTuning({ sources: { ESCORT: { priority: 200 } } }) })
    const guard = crowd.add(bot('guard', 0, 0, { class: 'paladin' }))
    crowd.apply(go('guard', [30, 0, 0], 'ESCORT'))
    crowd.apply({ type: 'post', actor: 'guard', source: 'ESCORT', point: [-30, 0, 0] })
    crowd.setTuning(parseTuning({}))
    crowd.step(500)
    expect([guard.source, guard.position[0]]).toEqual([undefined, 0])
  })
})

describe('listeners', () => {
  test('hear only their types, may call the crowd, and can stop', () => {
    const crowd = crowdOf()
    const heard = eventsOf(crowd, ['death', 'remove', 'spawn'])
    const stop = crowd.listen(({ actor }) => crowd.remove(actor), ['death'])
    crowd.add(bot('g', 0, 0, { count: 2 }))
    crowd.apply({ type: 'death', actor: 'g-1' })
    stop()
    crowd.apply({ type: 'death', actor: 'g-2' })
    expect(heard.map(({ type, actor }) => `${type} ${actor}`)).toEqual([
      'spawn g-1',
      'spawn g-2',
      'death g-1',
      'remove g-1',
      'death g-2',
    ])
  })

  test('that throw lose nobody an event, and spoil no tick', () => {
    const crowd = crowdOf()
    const stop = crowd.listen(() => JSON.parse('{'))
    const ticks = eventsOf(crowd, ['tick'])
    expect(() => crowd.step(50)).toThrow(SyntaxError)
    expect(() => crowd.step(50)).toThrow(SyntaxError)
    stop()
    crowd.step(0)
    expect(ticks.map(({ atMs }) => atMs)).toEqual([50, 100])
  })

  test('that join late are told the state and the path that each actor has', () => {
    const crowd = crowdOf()
    crowd.listen(() => undefined)
    crowd.add(bot('healer', 0, 0))
    crowd.apply(go('healer', [30, 0, 0]))
    crowd.step(500)
    const events = eventsOf(crowd, ['state', 'path'])
    crowd.step(500)
    expect(events).toMatchObject([{ type: 'state', source: 'QUEST' }, { type: 'path' }])
  })
})

describe('coming and going', () => {
  test('a follower whose leader is unknown is told of once, and takes up with each leader of that name', () => {
    const crowd = crowdOf()
    const priest = crowd.add(bot('priest', 0, 0, { class: 'priest', leader: 'you' }))
    expect(() => crowd.step(500)).toThrow('The leader of "priest": There is no actor "you".')
    crowd.step(500)
    for (const x of [20, -20]) {
      crowd.add(bot('you', x, 0))
      crowd.step(8000)
      expect(distance(priest.position, [x, 0, 0])).toBeLessThan(4)
      crowd.remove('you')
    }
  })

  test("whoever takes a removed actor's row inherits no chaser, and no aura", () => {
    const crowd = crowdOf()
    const hound = crowd.add(npc('hound', 0, 0))
    const fox = crowd.add(bot('fox', 30, 0))
    crowd.apply({ type: 'request', actor: 'hound', source: 'QUEST', chase: { target: 'fox' } })
    crowd.apply({ type: 'aura', aura: 'root', target: 'fox', durationMs: 60_000 })
    crowd.step(500)
    crowd.remove('fox')
    const next = crowd.add(bot('fox', -30, 0))
    crowd.step(1000)
    expect([hound.position[0], hound.source, next.control]).toEqual([
      expect.closeTo(3.5),
      undefined,
      undefined,
    ])
    expect(fox).toMatchObject({ hasLeft: true, position: [30, 0, 0], isMoving: false })
  })

  test('an hour of it holds no more at its end than halfway, in WebAssembly or out of it', () => {
    const worlds = new Set()
    const { admit } = World.prototype
    vi.spyOn(World.prototype, 'admit').mockImplementation(function (actor) {
      admit.call(worlds.add(this) && this, actor)
    })
    const crowd = crowdOf()
    crowd.add(npc('boss', 0, 0, { class: 'warrior' }))
    const sizes = []
    for (let second = 0; second < 3600; second++) {
      const [id, leader] = [`bot${second}`, `bot${second - 1}`]
      const manner =
        second % 60 === 0 ? { kind: 'player' } : { class: CLASS_NAMES[second % CLASS_NAMES.length], leader }
      crowd.add(bot(id, 8, (second % 9) - 4, manner))
      crowd.apply({ type: 'shout', caster: 'boss', durationMs: 500 })
      crowd.apply({ type: 'hazard', under: id, durationMs: 1500 })
      if (second >= 4) crowd.remove(`bot${second - 4}`)
      crowd.step(1000)
      if (second === 1559 || second === 3509)
        sizes.push([reachableFrom([...worlds][0]), Raw.Module.HEAPU8.length])
    }
    expect(crowd.actors.length).toBeLessThan(10)
    expect(sizes[1][0]).toBeLessThan(1.5 * sizes[0][0])
    expect(sizes[1][1]).toBe(sizes[0][1])
  })

  /** How many objects its public fields lead to, the level's aside. */
  function reachableFrom(root) {
    const seen = new Set([root])
    for (const object of seen) {
      const members =
        object instanceof Map || object instanceof Set
          ? [...object]
          : ArrayBuffer.isView(object)
            ? []
            : Object.values(object)
      for (const member of members)
        if (typeof member === 'object' && member && member !== field) seen.add(member)
    }
    return seen.size
  }
})
