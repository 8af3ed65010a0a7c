import { expect, test } from 'vitest'
import { defaultTuning } from '../../runtime/tuning/index.ts'
import { checkValue, valueOrThrow } from '../../settings/index.ts'
import { checkScenario, scenarioFormat } from './index.ts'

const HEALER = { id: 'healer', kind: 'bot', position: [0, 0, 0] }
const BOSS = { id: 'boss', kind: 'npc', position: [5, 0, 0] }
const REQUEST = { atMs: 0, type: 'request', actor: 'healer', source: 'QUEST', point: [30, 0, 0] }
const FEAR = { atMs: 1000, type: 'aura', aura: 'fear', target: 'healer', caster: 'boss', durationMs: 8000 }

const check = (parts) =>
  checkValue({ formatVersion: 1, durationMs: 20000, actors: [HEALER, BOSS], ...parts }, scenarioFormat.schema)

test('the smallest useful scenario loads, with its defaults', () => {
  const scenario = valueOrThrow(check({ events: [REQUEST, FEAR], expect: [] }))
  expect(scenario).toMatchObject({ seed: 1, events: [{ hold: false }, { cower: false }] })
  expect(checkScenario(scenario, defaultTuning)).toEqual([])
})

test.each([
  [{ events: [{ ...FEAR, caster: 'bos' }] }, 'unknown-actor', 'events.0.caster'],
  [
    { events: [{ ...REQUEST, point: undefined, chase: { target: 'x' } }] },
    'unknown-actor',
    'events.0.chase.target',
  ],
  [{ events: [{ ...REQUEST, chase: { target: 'boss' } }] }, 'one-of', 'events.0'],
  [{ events: [{ atMs: 0, type: 'hazard', durationMs: 1 }] }, 'one-of', 'events.0'],
  [{ events: [{ ...FEAR, aura: 'speed' }] }, 'missing-key', 'events.0'],
  [
    { events: [{ atMs: 0, type: 'attack', actor: 'boss', target: 'healer' }] },
    'needs-class',
    'events.0.actor',
  ],
  [{ actors: [HEALER, HEALER] }, 'repeated-id', 'actors.1.id'],
  [{ actors: [{ ...HEALER, leader: 'boss' }, BOSS] }, 'needs-class', 'actors.0.leader'],
  [
    { expect: [{ type: 'source', actor: 'boss', source: 'IDLE', fromMs: 9, byMs: 5 }] },
    'bad-range',
    'expect.0.fromMs',
  ],
])('a fault is reported where it lies (%#)', (parts, code, path) => {
  expect(check(parts).problems.map((problem) => [problem.code, problem.path.join('.')])).toEqual([
    [code, path],
  ])
})

test('sources and roles are checked against the tuning, and an event after the end is a warning', () => {
  const actors = [{ ...HEALER, class: 'mage', role: 'tank' }]
  const scenario = valueOrThrow(check({ actors, events: [{ ...REQUEST, source: 'QEST', atMs: 20000 }] }))
  expect(
    checkScenario(scenario, defaultTuning).map(({ severity, path }) => [severity, path.join('.')]),
  ).toEqual([
    ['error', 'events.0.source'],
    ['error', 'actors.0.role'],
    ['warning', 'events.0.atMs'],
  ])
})

test.each([
  [950, []],
  [990, ['late-event']],
])('an event at %i ms of 1,000 is late only if no tick is left for it', (atMs, codes) => {
  const scenario = valueOrThrow(check({ durationMs: 1000, events: [{ ...REQUEST, atMs }] }))
  expect(checkScenario(scenario, defaultTuning).map(({ code }) => code)).toEqual(codes)
})
