import { expect, test } from 'vitest'
import { rename } from './rename.ts'
import { KEEP, read } from './testing/keep.ts'

const renamed = (kind, old, name, texts = KEEP) => ({
  ...texts,
  ...rename(texts, { kind, name: old, scenario: 'raid' }, name).rewrites,
})
const replacing = (pattern, text) =>
  Object.fromEntries(Object.entries(KEEP).map(([file, old]) => [file, old.replace(pattern, text)]))

test.each([
  ['source', 'ESCORT', 'GUARD', /(?<!"help": )"ESCORT"/g],
  ['behaviour', 'rally', 'muster', /"rally"/g],
  ['agent', 'ogre', 'troll', /"ogre"/g],
  ['spawn', 'start', 'camp', /"start"/g],
  ['area', 'mud', 'bog', /(?<=area": |areas": \[{ "id": )"mud"/g],
  ['door', 'gate', 'the "big" one', /(?<=door": |doors": \[{ "id": )"gate"/g],
  ['zone', 'gate', 'pen', /(?<=zone": |zones": \[{ "id": )"gate"/g],
  ['marker', 'den', 'lair', /(?<=to": |markers": \[{ "id": |off-mesh", "subject": )"den"/g],
  ['route', 'den', 'way', /(?<=routes": \[{ "id": |missing", "subject": )"den"/g],
])('a renamed %s changes its uses in every file, and no other character', (kind, old, name, pattern) => {
  expect(renamed(kind, old, name)).toEqual(replacing(pattern, JSON.stringify(name)))
})

test('the members of a group follow its name, in its own scenario alone', () => {
  const texts = { ...KEEP, 'scenarios/other.json': KEEP['scenarios/raid.json'] }
  expect(renamed('actor', 'mages', ' casters ', texts)).toEqual({
    ...texts,
    ...replacing(/"mages/g, '"casters'),
  })
})

test('the agent that a project leaves unwritten can be renamed', () => {
  const texts = {
    'drover.json': '{ "formatVersion": 1, "world": { "worldUnitsPerYard": 1 } }',
    'scenarios/raid.json': KEEP['scenarios/raid.json'].replace('ogre', 'default'),
  }
  const after = renamed('agent', 'default', 'human', texts)
  expect(read(after, 'drover.json').agents[0].id).toBe('human')
  expect(read(after, 'scenarios/raid.json').actors[2].agent).toBe('human')
})

test('a scenario or a variant moves to its new file', () => {
  expect(rename(KEEP, { kind: 'variant', name: 'old' }, 'older').rewrites).toStrictEqual({
    'variants/old.json': undefined,
    'variants/older.json': KEEP['variants/old.json'],
  })
})

test.each([
  ['agent', 'ogre', 'human', 'has this name already'],
  ['agent', 'ogre', 'big ogre', 'letters, digits'],
  ['marker', 'den', 'start', 'The spawn "start"'],
  ['door', 'gate', ' ', 'cannot be empty'],
  ['door', 'gat', 'port', 'Did you mean "gate"'],
  ['source', 'ESCORT', 'QUEST', 'built-in source'],
  ['source', 'ESCORT', 'guard', 'capitals'],
  ['source', 'QUEST', 'ERRAND', 'name is fixed'],
  ['actor', 'boss', 'mages-1', 'member of a group'],
  ['scenario', 'raid', 'Siege', 'has this name already'],
  ['scenario', 'raid', 'Raid', 'more than the case'],
  ['scenario', 'raid', '../raid', 'letters, digits'],
])('the %s %s cannot become "%s"', (kind, old, name, message) => {
  const texts = { ...KEEP, 'scenarios/siege.json': KEEP['scenarios/raid.json'] }
  expect(() => renamed(kind, old, name, texts)).toThrow(message)
})

test('a name that only a variant has taken is refused', () => {
  const variant = KEEP['tuning.json'].replace('/* ours */', '"GUARD": { "priority": 1 },')
  expect(() => renamed('source', 'ESCORT', 'GUARD', { ...KEEP, 'variants/old.json': variant })).toThrow(
    'in variants/old.json',
  )
})

test('a file with an error stops a rename that could reach it, and no other', () => {
  const texts = { ...KEEP, 'scenarios/broken.json': '{\n"formatVersion": 1,,' }
  expect(() => renamed('door', 'gate', 'port', texts)).toThrow(/scenarios\/broken.json cannot follow.*line 2/)
  expect(read(renamed('spawn', 'start', 'camp', texts), 'drover.json').routes[0].from).toBe('camp')
})
