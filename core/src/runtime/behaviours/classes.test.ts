import { describe, expect, test } from 'vitest'
import { bot, FIELD, npc, play } from '../../analysis/testing/play.ts'
import { actorAt } from '../../analysis/trace/index.ts'
import { groundDistance } from '../../space/index.ts'
import { box, levelOf } from '../../testing/index.ts'
import { CLASS_NAMES } from '../tuning/index.ts'

const field = await levelOf([FIELD])
const TANK = bot('tank', -3, 0, { class: 'paladin', role: 'tank' })
const BOSS = npc('boss', 0, 0, { class: 'warrior' })
const attack = (actor, target) => ({ atMs: 0, type: 'attack', actor, target })
const joining = (name, x, events = [], tuning = {}) =>
  play(field, { actors: [TANK, bot('bot', x, 4, { class: name, leader: 'tank' }), BOSS], events }, tuning)
const duel = (name, x, tuning = {}) =>
  play(field, { actors: [bot('bot', x, 0, { class: name }), BOSS], events: [attack('boss', 'bot')] }, tuning)
const steps = (run, actor, by) => run.recordsOf(actor, 'position').filter((record) => record.by === by)

test.each(CLASS_NAMES)('a %s jitters under off, and under enforce fights in range without', async (name) => {
  const off = (await joining(name, -12, [], { arbiter: { mode: 'off' } })).metrics.actors.bot
  expect(off.jitterEpisodes).toBeGreaterThan(0)
  expect(off.flipPairs[0].sources).toContain('COMBAT_MOVEMENT_STRATEGY')

  const { metrics } = await joining(name, -12)
  expect(metrics.total.jitterEpisodes).toBe(0)
  expect(metrics.actors.bot.inRangeMs).toBeGreaterThan(7000)
})

describe('abilities', () => {
  test.each([
    ['warrior', 'charge', -20],
    ['monk', 'roll', -30],
    ['demonHunter', 'rush', -20],
    ['evoker', 'flight', -50],
  ])('a %s is in range sooner for its %s, which is traced as a dash', async (name, ability, x) => {
    const run = await joining(name, x)
    const without = await joining(name, x, [], {
      classes: { [name]: { abilities: { [ability]: { enabled: false } } } },
    })
    expect(run.recordsOf('bot', 'ability')[0]).toMatchObject({ ability })
    expect(steps(run, 'bot', 'dash').length).toBeGreaterThan(5)
    expect(steps(without, 'bot', 'dash')).toEqual([])
    expect(run.metrics.actors.bot.inRangeMs).toBeGreaterThan(without.metrics.actors.bot.inRangeMs + 700)
  })

  test('a rogue creeps behind its target at a slower pace', async () => {
    const { positionAt, recordsOf } = await joining('rogue', -20)
    expect(recordsOf('bot', 'ability')).toMatchObject([{ ability: 'stealth' }])
    expect(groundDistance(positionAt('bot', 1000), positionAt('bot', 2000))).toBeCloseTo(4.9, 1)
    expect(positionAt('bot')[0] - positionAt('boss')[0]).toBeCloseTo(3, 0)
  })

  test('a mage can kite a mob as fast as she is only because she slows it', async () => {
    expect((await duel('mage', -15)).metrics.actors.boss.inRangeMs).toBe(0)
    const slowless = { classes: { mage: { abilities: { slow: { enabled: false } } } } }
    const { positionAt } = await duel('mage', -15, slowless)
    expect(groundDistance(positionAt('bot', 6000), positionAt('boss', 6000))).toBeLessThan(9)
  })

  test('a death knight pulls its target to itself', async () => {
    const [pulled] = steps(await duel('deathKnight', -25), 'boss', 'pull')
    expect(groundDistance(pulled.position, [-25, 0, 0])).toBeLessThan(3)
  })

  test('a demon hunter leaps away from a melee attacker', async () => {
    const { recordsOf } = await duel('demonHunter', -4)
    expect(Math.min(...recordsOf('bot', 'position').map(({ position }) => position[0]))).toBeLessThan(-12)
  })

  test("an attacked druid's form makes it a tank", async () => {
    const { recordsOf } = await duel('druid', -15)
    const reasons = recordsOf('bot', 'request').flatMap(({ behaviour, reason }) =>
      behaviour === 'rolePositioning' ? reason : [],
    )
    expect([...new Set(reasons)]).toEqual(['the healer place at boss', 'the tank place at boss'])
  })

  test('a shaman places a totem once it stands in combat', async () => {
    const { recording, recordsOf, positionAt, metrics } = await joining('shaman', -25)
    const totem = recording.actors.find(({ id }) => id === 'bot-totem')
    expect(recordsOf('bot-totem', 'spawn')[0].atMs).toBeGreaterThan(1000)
    expect(actorAt(recording, totem, 0)).toBeUndefined()
    expect(groundDistance(positionAt('bot-totem'), positionAt('bot'))).toBeLessThan(2)
    expect(metrics.actors['bot-totem'].distanceYards).toBe(0)
  })

  test('a hunter leaves its dead zone, and its pet goes in', async () => {
    const tuning = { behaviours: { rolePositioning: { enabled: false }, combatMovement: { enabled: false } } }
    const { positionAt, recordsOf } = await joining('hunter', -4, [], tuning)
    expect(recordsOf('bot', 'request').at(-1)).toMatchObject({
      behaviour: 'positionFinder',
      source: 'COMBAT_AI',
    })
    expect(groundDistance(positionAt('bot'), [0, 0, 0])).toBeGreaterThan(20)
    expect(groundDistance(positionAt('bot-pet'), positionAt('boss'))).toBeLessThan(4.5)
  })

  test.each([
    ['warlock', 'pet'],
    ['rogue', 'bot'],
  ])('for a %s, the %s runs in and interrupts a cast, unless it is feared', async (name, who) => {
    const pet = bot('pet', -20, 2, { kind: 'summon', owner: 'bot' })
    const actors = [bot('bot', -20, 0, { class: name }), pet, npc('boss', 0, 0)]
    const cast = { atMs: 0, type: 'cast', caster: 'boss', durationMs: 4000 }
    const fear = { atMs: 0, type: 'aura', aura: 'fear', target: who, durationMs: 5000 }
    const run = await play(field, { actors, events: [cast] })
    expect(run.recordsOf(who, 'request')[0].source).toBe('INTERRUPT_POSITIONING')
    expect(run.recordsOf('boss', 'cast')[1].outcome).toBe('interrupted')
    expect((await play(field, { actors, events: [cast, fear] })).recordsOf('boss', 'cast')[1].outcome).toBe(
      'finished',
    )
  })

  test('a class can be given an ability, and denied a behaviour, in the tuning', async () => {
    const paladin = { abilities: { steed: { kind: 'dash' } }, without: ['combatMovement'] }
    const run = await joining('paladin', -20, [], { classes: { paladin } })
    expect(steps(run, 'bot', 'dash')).not.toEqual([])
    expect(run.statistics.bot.bySource.COMBAT_MOVEMENT_STRATEGY).toBeUndefined()
  })

  test('a caster whose target is behind a wall finds a spot in sight', async () => {
    const walled = await levelOf([FIELD, box([-8, 0, -6], [-7, 4, 6])])
    const behaviours = { rolePositioning: { enabled: false }, combatMovement: { enabled: false } }
    const scenario = {
      actors: [bot('bot', -12, 0, { class: 'priest' }), npc('boss', 0, 0)],
      events: [attack('bot', 'boss')],
    }
    const [x, , z] = (await play(walled, scenario, { behaviours })).positionAt('bot')
    expect(walled.collision.hasSight([x, 2, z], [0, 2, 0])).toBe(true)
  })
})
