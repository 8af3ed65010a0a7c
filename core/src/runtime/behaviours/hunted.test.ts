// Faults that hunts found in the behaviours and in path following, each as its smallest scenario.
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { bot, FIELD, npc, play } from '../../analysis/testing/play.ts'
import { groundDistance } from '../../space/index.ts'
import { box, levelOf, readMapFile } from '../../testing/index.ts'

const field = await levelOf([FIELD])
const send = (actor, source, x, z, atMs = 0) => ({ atMs, type: 'request', actor, source, point: [x, 0, z] })

test('a bot that reaches the flag does not let following pull it away', async () => {
  const objective = { flag: [12, 0, 0], base: [12, 0, 30] }
  for (const seed of [1, 2, 3, 4]) {
    const actors = [bot('you', 0, 0), bot('runner', 2, 2, { class: 'monk', leader: 'you', objective })]
    const { problems, recordsOf } = await play(field, { seed, actors })
    expect([problems, recordsOf('runner', 'errand').map(({ done }) => done)]).toEqual([
      [],
      ['flag', 'capture'],
    ])
  }
})

test('a pet does not run to and fro as its place swings round its owner', async () => {
  const scenario = {
    actors: [bot('you', -27.4, -15.8), bot('hunter', -24.6, -14.8, { class: 'hunter', leader: 'you' })],
    events: [send('you', 'QUEST', -15, -28.2, 550)],
  }
  expect((await play(field, scenario)).problems).toEqual([])
})

test('a retreat does not follow a dash at once', async () => {
  const { problems, recordsOf } = await play(field, {
    actors: [bot('a', 0, 0, { class: 'demonHunter' }), npc('ogre', 15, 0, { class: 'warrior' })],
  })
  const [rush, retreat] = recordsOf('a', 'ability')
  expect([problems, rush.ability, retreat.ability]).toEqual([[], 'rush', 'retreat'])
  expect(retreat.atMs - rush.atMs).toBeGreaterThanOrEqual(4000)
})

test.each([
  ['bot', 'BOSS_MECHANIC'],
  ['npc', 'QUEST'],
])('a %s with a class goes round an obstacle under %s', async (kind, source) => {
  const { problems, positionAt } = await play(field, {
    durationMs: 4000,
    actors: [bot('a', 0, 0, { kind, class: 'monk' })],
    events: [{ atMs: 0, type: 'obstacle', position: [6, 0, 0], durationMs: 9000 }, send('a', source, 14, 0)],
  })
  expect([problems, groundDistance(positionAt('a'), [14, 0, 0]) < 1]).toEqual([[], true])
})

test('a bot leaves a hazard by a way that bends', async () => {
  const corridor = await levelOf([box([-1.5, -1, -1.5], [5, 0, 1.5]), box([2, -1, 1.5], [5, 0, 30])])
  const { problems, positionAt } = await play(corridor, {
    durationMs: 5000,
    actors: [bot('a', 0, 0, { class: 'priest' })],
    events: [{ atMs: 0, type: 'hazard', under: 'a', radiusYards: 7, durationMs: 5000 }],
  })
  expect([problems, positionAt('a')[2] > 6]).toEqual([[], true])
})

test('all of a packed raid get out of a hazard', async () => {
  const { problems, metrics } = await play(field, {
    durationMs: 5000,
    actors: [bot('raid', 0, 0, { class: 'priest', count: 40, spacingYards: 1.4 })],
    events: [{ atMs: 200, type: 'hazard', position: [0, 0, 0], radiusYards: 4, durationMs: 5000 }],
  })
  expect(problems).toEqual([])
  expect(Math.max(...Object.values(metrics.actors).map(({ hazardMs }) => hazardMs))).toBeLessThan(1000)
})

test('a kiter in a small room does not run from wall to wall', async () => {
  const room = await levelOf([box([-4.5, -1, -4.5], [4.5, 0, 4.5])])
  const actors = [bot('a', 2, 1, { class: 'mage' }), npc('ogre', -2, -1, { class: 'warrior' })]
  const { problems } = await play(room, { durationMs: 20_000, actors })
  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([])
})

test.each([0, 600])(
  'a bot leaves a hazard though an obstacle covers its nearest way out at %i ms',
  async (atMs) => {
    const { problems, positionAt } = await play(field, {
      durationMs: 6000,
      actors: [bot('a', 1, 0, { class: 'monk' })],
      events: [
        { atMs: 0, type: 'hazard', position: [0, 0, 0], radiusYards: 7, durationMs: 9000 },
        { atMs, type: 'obstacle', position: [8, 0, 0], radiusYards: 3, durationMs: 9000 },
      ],
    })
    expect([problems, groundDistance(positionAt('a'), [0, 0, 0]) > 7]).toEqual([[], true])
  },
)

test.each([1, 2, 3, 5])(
  'a bot that is set down at the rim of a %i yd obstacle goes round it',
  async (radiusYards) => {
    const { problems, recordsOf, positionAt } = await play(field, {
      durationMs: 5000,
      actors: [bot('a', -radiusYards - 0.01, 0, { class: 'monk' })],
      events: [
        { atMs: 0, type: 'obstacle', position: [0, 0, 0], radiusYards, durationMs: 9000 },
        send('a', 'BOSS_MECHANIC', radiusYards + 3, 0),
      ],
    })
    expect([problems, recordsOf('a', 'position').filter(({ by }) => by === 'relocation')]).toEqual([[], []])
    expect(groundDistance(positionAt('a'), [radiusYards + 3, 0, 0])).toBeLessThan(1)
  },
)

test('a bot that swerves round another does not rejoin its path through an obstacle', async () => {
  const { problems } = await play(field, {
    durationMs: 6000,
    seed: 513_936_430,
    actors: [
      bot('bystander', 2.0091, 2.2913),
      bot('other', 10.8741, 1.1873),
      bot('a', 13.8897, 4.724, { class: 'hunter' }),
      npc('ogre', -0.9679, 2.662),
    ],
    events: [
      { atMs: 200, type: 'obstacle', position: [1.0803, 0, 0.9105], radiusYards: 1, durationMs: 9000 },
      send('a', 'INTERRUPT_POSITIONING', 3.429, -8.6929, 250),
      { atMs: 900, type: 'pull', actor: 'ogre', target: 'a' },
    ],
  })
  expect(problems).toEqual([])
})

test('a tank that stopped short of a place that was taken goes on to it once it is free', async () => {
  const room = await levelOf([box([-10, -1, -10], [10, 0, 10])], { bake: { gridOrigin: [-10, -1, -10] } })
  const { problems, positionAt } = await play(room, {
    durationMs: 12_000,
    seed: 301_392_796,
    actors: [
      bot('leader', -0.2844, 1.9299, { class: 'druid', role: 'tank' }),
      bot('follower-2', -2.4463, 5.8124, { class: 'evoker', leader: 'leader' }),
      bot('follower-3', 2.7945, 2.1354, { class: 'monk', leader: 'leader' }),
      npc('monster', -8.0027, 9.2, { class: 'mage' }),
    ],
  })
  expect([problems, groundDistance(positionAt('leader'), positionAt('monster')) < 5]).toEqual([[], true])
})

test('a hunter whose spot is taken finds another outside its dead zone', async () => {
  const map = new URL('../../../../resources/samples/dungeon/maps/dungeon.obj', import.meta.url)
  const dungeon = await levelOf(await readMapFile(fileURLToPath(map)), {
    bake: { gridOrigin: [-67, -9, -29] },
  })
  const { problems } = await play(dungeon, {
    durationMs: 12_000,
    seed: 2_945_498_914,
    actors: [
      bot('leader', -52.3, -23.3, { class: 'paladin' }),
      bot('follower', -53.119, -23.174, { class: 'hunter', leader: 'leader' }),
      bot('follower-2', -55.4896, -23.1381, { class: 'druid', role: 'melee', leader: 'leader' }),
      bot('follower-3', -52.3, -23.3, { class: 'hunter', leader: 'leader' }),
      bot('follower-4', -53.4031, -21.4277, { class: 'druid', role: 'ranged', leader: 'leader' }),
      npc('monster-2', -65.2, -11.6, { class: 'warrior' }),
    ],
  })
  expect(problems).toEqual([])
})

test('a fighter goes round to the rim nearest to a target in an obstacle, and closes in once that has gone', async () => {
  const { problems, positionAt } = await play(field, {
    durationMs: 8000,
    actors: [bot('a', -12, 0, { kind: 'npc', class: 'warrior' }), npc('ogre', 2, 0.5)],
    events: [
      { atMs: 0, type: 'obstacle', position: [0, 0, 0], radiusYards: 6, durationMs: 6000 },
      { atMs: 0, type: 'attack', actor: 'a', target: 'ogre' },
    ],
  })
  const yardsAt = (atMs) => groundDistance(positionAt('a', atMs), positionAt('ogre'))
  expect([problems, yardsAt(5900) < 4.5, yardsAt(8000) < 3.1]).toEqual([[], true, true])
})
