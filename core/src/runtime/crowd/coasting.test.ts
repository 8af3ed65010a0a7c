import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { World } from './index.ts'
import { bot, go, npc, play } from '../../analysis/testing/play.ts'
import { box, levelOf } from '../../testing/index.ts'
import { MovementController } from '../controller/index.ts'
import { ARBITER_MODES, CLASS_NAMES } from '../tuning/index.ts'

const level = await levelOf([box([-30, -1, -15], [-3, 0, 15]), box([3, -1, -15], [30, 0, 15])], {
  links: [{ id: 'jump', from: [-4, 0, 0], to: [4, 0, 0] }],
})
const DURATION_MS = 12_000
const BOTS = ['lead', 'bot-1', 'bot-2', 'bot-3']

function scenarios() {
  const point = fc
    .tuple(fc.constantFrom(-1, 1), fc.integer({ min: 6, max: 27 }), fc.integer({ min: -12, max: 12 }))
    .map(([side, x, z]) => [side * x, 0, z])
  const event = fc
    .record({
      atMs: fc.noBias(fc.nat(DURATION_MS)),
      pair: fc.shuffledSubarray([...BOTS, 'boar', 'witch'], { minLength: 2, maxLength: 2 }),
      member: fc.constantFrom(...BOTS),
      point,
      source: fc.constantFrom('QUEST', 'FORMATION', 'FOLLOW'),
      flag: fc.boolean(),
    })
    .chain(({ atMs, pair: [actor, target], member, point, source, flag }) =>
      fc
        .constantFrom(
          { type: 'request', actor, source, point, hold: flag, sprint: !flag },
          { type: 'request', actor, source, follow: { target } },
          { type: 'cancel', actor, source },
          { type: 'post', actor: member, point },
          { type: 'order', leader: 'lead', order: flag ? 'stop' : 'follow' },
          { type: 'order', leader: 'lead', order: 'pull', position: point },
          { type: 'aura', aura: flag ? 'fear' : 'stun', target, caster: actor, durationMs: 1500 },
          { type: 'aura', aura: 'speed', speedFactor: 2, target, durationMs: 700 },
          { type: 'hazard', position: point, radiusYards: 8, durationMs: 2000 },
          { type: 'attack', actor, target },
          { type: flag ? 'damage' : 'heal', target, percent: 80 },
          { type: flag ? 'death' : 'remove', actor },
          { type: 'cast', caster: actor, durationMs: 900 },
        )
        .map((fields) => ({ atMs, ...fields })),
    )
  const className = fc.constantFrom(...CLASS_NAMES)
  return fc
    .tuple(className, className, point, point, fc.array(event, { minLength: 6, maxLength: 14 }))
    .map(([leads, follows, goal, [x, , z], events]) => ({
      durationMs: DURATION_MS,
      events,
      actors: [
        bot('lead', -20, 0, { class: leads, quest: [goal] }),
        bot('bot', -24, 0, { class: follows, leader: 'lead', count: 3, graveyard: [-27, 0, 12] }),
        npc('boar', x, z, { class: 'warrior' }),
        npc('witch', 20, -10, { class: 'mage' }),
      ],
    }))
}

/** Plays a scenario as it is, and again with every actor's behaviours and controller updated in every tick. */
async function expectNoDifference(scenario, tuning) {
  const coasting = await play(level, scenario, tuning)
  const { advanceClock } = World.prototype
  vi.spyOn(World.prototype, 'advanceClock').mockImplementation(function (ms) {
    advanceClock.call(this, ms)
    for (const actor of this.actors) actor?.markDirty()
  })
  const updated = await play(level, scenario, tuning)
  vi.restoreAllMocks()
  expect(coasting.traceHash).toBe(updated.traceHash)
  return coasting
}

test('passing over behaviours and controllers changes no run', async () => {
  const behaviours = { aggro: { aggroYards: 10, leashYards: 14 } }
  const property = fc.asyncProperty(
    scenarios(),
    fc.constantFrom('enforce', ...ARBITER_MODES),
    async (scenario, mode) => {
      await expectNoDifference(scenario, { arbiter: { mode }, behaviours })
    },
  )
  await fc.assert(property, { seed: 1, numRuns: 60, endOnFailure: true })
})

test('a coasting actor still has its queue time out, and its holds end', async () => {
  const events = [
    go(0, 'QUEST', -20, { hold: true }),
    go(3000, 'QUEST', -22, { hold: true }),
    go(4000, 'QUEST', -22),
    go(4500, 'QUEST', 28),
    go(5000, 'LOOT', -22),
  ]
  const scenario = { durationMs: 20_000, actors: [bot('bot', -24, 0, { speedYardsPerSecond: 4 })], events }
  const { recordsOf } = await expectNoDifference(scenario, { priorities: { LOOT: 40 } })
  expect(recordsOf('bot', 'end').map(({ cause }) => cause)).toEqual([
    'lapsed',
    'arrived',
    'timed-out',
    'arrived',
  ])
})

test('a party that waits for a pull still sees the monster come', async () => {
  const actors = [
    bot('lead', -20, 0, { kind: 'player' }),
    bot('bot', -24, 0, { class: 'warrior', leader: 'lead' }),
    npc('boar', 25, 0, { class: 'warrior' }),
  ]
  const events = [
    { atMs: 0, type: 'order', leader: 'lead', order: 'pull', position: [-8, 0, 0] },
    { atMs: 500, type: 'attack', actor: 'boar', target: 'lead' },
  ]
  const { recordsOf } = await expectNoDifference({ actors, events })
  expect(recordsOf('bot', 'target')[0].atMs).toBeGreaterThan(2000)
})

test("a march needs few of its controllers' updates", async () => {
  const update = vi.spyOn(MovementController.prototype, 'update')
  const actors = [
    bot('lead', -20, 0, { class: 'mage', quest: [[25, 0, 0]] }),
    bot('bot', -24, 0, { class: 'mage', leader: 'lead', count: 3 }),
  ]
  const { positionAt, recording } = await play(level, { actors })
  expect(positionAt('bot-3')[0]).toBeGreaterThan(15)
  expect(update.mock.calls.length).toBeLessThan(recording.frameCount / 10)
})
