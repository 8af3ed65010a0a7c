import { expect, test } from 'vitest'
import { eventSchema } from '../../runtime/commands/index.ts'
import { defaultTuning } from '../../runtime/tuning/index.ts'
import { applyEdits, editDocument, parseDocument, valueOrThrow } from '../../settings/index.ts'
import { expectationSchema } from './expectation-schema.ts'
import {
  actorChanges,
  addPlayer,
  starterActor,
  eventChanges,
  keepTake,
  moveEntry,
  scenarioFormat,
  starterEvent,
  starterExpectation,
} from './index.ts'

const TEXT = `{
  "formatVersion": 1,
  "durationMs": 9000,
  "actors": [
    { "id": "you", "kind": "player", "position": [0, 0, 0] },
    { "id": "mages", "kind": "bot", "class": "mage", "role": "ranged", "count": 2, "leader": "you", "position": [1, 0, 0] },
    { "id": "boss", "kind": "npc", "position": [9, 0, 0] }
  ],
  "events": [
    // Walk in.
    { "atMs": 0, "type": "input", "actor": "you", "keys": ["forward"] }, // briskly
    { "atMs": 100, "type": "request", "actor": "boss", "source": "QUEST", "chase": { "target": "mages-2" } },
    { "atMs": 5000, "type": "aura", "aura": "fear", "target": "mages", "caster": "boss", "durationMs": 900 }
  ],
  "expect": [{ "type": "still", "actor": "mages", "fromMs": 8000 }]
}`
const read = (text) => valueOrThrow(parseDocument(text, 'test.json', scenarioFormat))
const scenario = read(TEXT)
const changed = (list, index, values) =>
  read(
    Object.entries(values).reduce(
      (text, [key, value]) => editDocument(text, [list, index, key], value),
      TEXT,
    ),
  )[list][index]

test.each(['\n', '\r\n'])('a moved entry takes its comments along, with line ends of %j', (lineEnd) => {
  const text = TEXT.replaceAll('\n', lineEnd)
  const moved = moveEntry(text, scenario, 'events', 0, 2)
  expect(read(moved).events.map(({ type }) => type)).toEqual(['request', 'aura', 'input'])
  expect(moved).toMatch(/900 },\s+\/\/ Walk in.\s+{.*"forward"] } \/\/ briskly/)
  expect(moveEntry(moved, read(moved), 'events', 2, 0)).toBe(text)
})

test('a take replaces the keys, ends the scenario, and loses no comment', () => {
  const inputs = [{ atMs: 50, type: 'input', actor: 'you', keys: ['left'], headingDegrees: 12.5 }]
  const kept = keepTake(TEXT, scenario, { playerId: 'you', durationMs: 3000, inputs })
  expect(read(kept)).toMatchObject({ durationMs: 3000, events: [{ type: 'request' }, inputs[0]], expect: [] })
  expect(kept).toContain('// Walk in.')
})

test('every kind of event and expectation starts valid, whoever is selected', () => {
  const typesOf = (union) => union.options.map(({ shape }) => shape.type.value)
  for (const actorId of [undefined, 'you', 'mages', 'mages-2', 'boss']) {
    const occasion = { scenario, actorId, atMs: 0, doors: ['gate'], zones: ['pit'] }
    const events = typesOf(eventSchema).map((type) => starterEvent(type, occasion))
    const expectations = typesOf(expectationSchema).map((type) => starterExpectation(type, occasion))
    expect(read(JSON.stringify({ ...scenario, events, expect: expectations })).events).toHaveLength(18)
  }
  expect(() => starterEvent('door', { scenario, atMs: 0, doors: [] })).toThrow('no door')
})

test('a new actor has a free name, and a new player leads the bots that follow nobody', () => {
  expect(starterActor(scenario, { kind: 'bot', class: 'mage', count: 3 }, [0, 0, 0]).id).toBe('mages2')
  const text = applyEdits(
    TEXT,
    [
      ['actors', 1, 'leader'],
      ['events', 0],
      ['actors', 0],
    ].map((path) => ({ path, value: undefined })),
  )
  expect(read(addPlayer(text, read(text))).actors).toMatchObject([
    { leader: 'player' },
    { id: 'boss' },
    { kind: 'player', position: [1, 0, 0] },
  ])
})

test('a change takes with it what would make the entry invalid', () => {
  const [, mages] = scenario.actors
  expect(changed('actors', 1, actorChanges(mages, 'kind', 'npc', defaultTuning))).not.toHaveProperty('leader')
  expect(changed('actors', 1, actorChanges(mages, 'class', 'rogue', defaultTuning))).not.toHaveProperty(
    'role',
  )
  expect(changed('events', 1, eventChanges(scenario.events[1], 'point', [1, 0, 1]))).not.toHaveProperty(
    'chase',
  )
  expect(changed('events', 2, eventChanges(scenario.events[2], 'aura', 'speed')).speedFactor).toBe(0.5)
})
