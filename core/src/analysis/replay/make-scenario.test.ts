import { beforeAll, expect, test } from 'vitest'
import { parseTuning } from '../../runtime/tuning/index.ts'
import { encodeText } from '../../text/index.ts'
import { levelOf } from '../../testing/index.ts'
import { reviewRecording } from '../review/index.ts'
import { bot, FIELD, go, npc, play } from '../testing/play.ts'
import { makeScenario } from './make-scenario.ts'

const GATE = { id: 'gate', position: [0, 0, 20], widthYards: 6, heightYards: 4, depthYards: 0.5 }

let level
beforeAll(async () => void (level = await levelOf([FIELD], { doors: [GATE] })))

function fileOf(name, text) {
  const bytes = encodeText(text)
  return {
    name,
    bytes: bytes.length,
    open: async function* () {
      yield bytes
    },
  }
}

/** Ten samples a second, from 100 s on the game's clock. Each mover gives its cells at a time in seconds, or nothing. */
function csv(columns, seconds, movers) {
  const rows = Array.from({ length: seconds * 10 + 1 }, (_, step) =>
    Object.entries(movers).flatMap(([id, cellsAt]) => {
      const cells = cellsAt(step / 10)
      return cells ? [[100_000 + step * 100, id, ...cells].join()] : []
    }),
  )
  return fileOf('logs/game.csv', [`atMs,actor,${columns}`, ...rows.flat(), ''].join('\n'))
}

async function scenarioOf(file, code, settings = {}) {
  const tuning = parseTuning(settings)
  const { problems, isInOrder } = await reviewRecording(level, tuning, file)
  const problem = problems.find((each) => each.code === code)
  const made = await makeScenario(level, tuning, file, problem, { isInOrder })
  const scenario = JSON.parse(made.text)
  return {
    ...made,
    ...scenario,
    scenario,
    problem,
    ofType: (type) => scenario.events.filter((event) => event.type === type),
  }
}

/** To and fro over three yards, at 6 yd/s, from the tenth second to the sixteenth. */
const swing = (s) => (s < 10 || s > 16 ? 0 : 3 - Math.abs((((s - 10) * 6) % 6) - 3))
const isOutward = (s) => Math.floor((s - 10) * 2 + 1e-6) % 2 === 0
const fought = (out, back) => (s) => [
  swing(s),
  0,
  0,
  ...(s < 10 || s >= 16 ? ['', '', '', ''] : isOutward(s) ? [30, 0, 0, out] : [-30, 0, 0, back]),
]
const WITH_GOALS = 'x,y,z,goalX,goalY,goalZ,source'

test('two sources that fight in a game fight in its scenario, until the arbiter settles it', async () => {
  const file = csv(WITH_GOALS, 30, { mage: fought('KITING', 'role_positioning') })
  const made = await scenarioOf(file, 'jitter', { arbiter: { mode: 'off' } })
  expect(made).toMatchObject({
    name: 'jitter-mage',
    reproduces: true,
    expect: [{ type: 'problem', never: 'jitter', actor: 'mage' }],
  })
  expect(made.description).toMatch(/^From game\.csv, starting at 10[67]/)
  expect(new Set(made.ofType('request').map(({ source }) => source))).toEqual(
    new Set(['KITING', 'ROLE_POSITIONING']),
  )
  expect((await play(level, made.scenario, { arbiter: { mode: 'enforce' } })).failures).toEqual([])
})

test('a source that the tuning lacks gets a stand-in, and the user is told', async () => {
  const made = await scenarioOf(csv(WITH_GOALS, 30, { mage: fought('flee', 'patrol') }), 'jitter')
  expect(made.ofType('request')[0]).toMatchObject({ source: 'QUEST', reason: 'flee' })
  expect(made.verdict).toContain('no source flee or patrol')
})

test('with positions alone, those nearby retrace their tracks at their own pace, pauses and all', async () => {
  const passer = (s) => [-10 + 3 * Math.min(s, 9) + 3 * Math.max(0, s - 12) - 20, 0, 8]
  const file = csv('x,y,z', 30, {
    mage: (s) => [swing(s), 0, 0],
    passer,
    leaver: (s) => s <= 13 && [5, 0, -6],
    latecomer: (s) => s >= 14 && [0, 0, -3],
    distant: () => [70, 0, 70],
  })
  const made = await scenarioOf(file, 'jitter')
  expect(made.actors.map(({ id }) => id).sort()).toEqual(['leaver', 'mage', 'passer'])
  expect(made.ofType('remove')).toMatchObject([{ actor: 'leaver' }])
  expect(made.reproduces).toBe(true)
  const startSeconds = Number(/starting at ([\d.]+)/.exec(made.description)[1]) - 100
  const { positionAt } = await play(level, made.scenario)
  for (let atMs = 0; atMs <= made.durationMs; atMs += 500)
    expect(Math.abs(positionAt('passer', atMs)[0] - passer(startSeconds + atMs / 1000)[0])).toBeLessThan(1)
})

test('a fault of the game’s own mover is said not to be reproduced, and a control comes along', async () => {
  const rooted = (s) => [s, 0, 0, s >= 5 && s < 8 ? 'root' : '']
  const made = await scenarioOf(csv('x,y,z,control', 12, { '../Guard #1': rooted }), 'moved-under-control')
  expect(made).toMatchObject({ name: 'moved-under-control-guard_1', reproduces: false })
  expect(made.ofType('aura')).toMatchObject([{ aura: 'root', durationMs: 3000 }])
  expect(made.verdict).toContain('do not have the problem')
})

test('an actor that stood in a hazard gets the behaviours that take it out', async () => {
  const made = await scenarioOf(
    csv('x,y,z,inHazard', 20, { mage: (s) => [0, 0, 0, s >= 5 && s < 15] }),
    'in-hazard',
  )
  expect(made.ofType('hazard')).toHaveLength(1)
  const { positionAt } = await play(level, made.scenario)
  expect(Math.hypot(...positionAt('mage'))).toBeGreaterThan(3)
})

test('a trace gives refused requests, fears with their casters, hazards and doors', async () => {
  const asking = Array.from({ length: 160 }, (_, n) =>
    [go(6000 + n * 100, 'LOOT', -20), go(6000 + n * 100, 'COMBAT_AI', 1, { hold: true })].reverse(),
  ).flat()
  const { text } = await play(level, {
    durationMs: 25_000,
    actors: [bot('bot', 0, 0), bot('victim', 0, -10), npc('boss', 0, -38)],
    events: [
      { atMs: 100, type: 'door', door: 'gate', open: true },
      { atMs: 1000, type: 'hazard', position: [15, 0, 15], radiusYards: 2, durationMs: 9000 },
      { atMs: 7000, type: 'aura', aura: 'fear', target: 'victim', caster: 'boss', durationMs: 2000 },
      ...asking,
    ],
  })
  const made = await scenarioOf(fileOf('run.jsonl', text), 'starved')
  expect(made.reproduces).toBe(true)
  expect(made.ofType('request').length).toBeLessThan(40)
  expect(made.ofType('door')).toEqual([{ atMs: 0, type: 'door', door: 'gate', open: true }])
  expect(made.ofType('hazard')).toMatchObject([{ atMs: 0, durationMs: 7000, position: [15, 0, 15] }])
  expect(made.ofType('aura')).toEqual([
    { atMs: 4000, type: 'aura', aura: 'fear', target: 'victim', caster: 'boss', durationMs: 2000 },
  ])
  expect(
    (await play(level, made.scenario, { priorities: { LOOT: 175 } })).problems.filter(
      ({ sources }) => sources[0] === 'LOOT',
    ),
  ).toEqual([])
})

test('a problem with no ground near it is refused', async () => {
  const file = csv('x,y,z', 10, { mage: () => [0, 0, 0], other: () => [1, 0, 5], lost: () => [120, 0, 0] })
  await expect(scenarioOf(file, 'off-navmesh')).rejects.toThrow(/"lost" was nowhere near the navmesh/)
})
