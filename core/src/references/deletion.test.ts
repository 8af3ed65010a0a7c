import fc from 'fast-check'
import { expect, test } from 'vitest'
import { planDeletion } from './deletion.ts'
import { KEEP, read } from './testing/keep.ts'

const RAID = 'scenarios/raid.json'

function deleting(file, ...paths) {
  const { uses, rewrites } = planDeletion(KEEP, file, paths)
  const texts = { ...KEEP, ...rewrites }
  return {
    texts,
    said: uses.map(({ title, fate }) => `${title} ${fate}`),
    uses,
    project: read(texts, 'drover.json'),
    tuning: read(texts, 'tuning.json'),
    raid: read(texts, RAID),
  }
}

test('a door is used by its events, and not by a zone of the same name', () => {
  const { uses, raid } = deleting('drover.json', ['doors', 0])
  expect(uses).toEqual([{ file: RAID, line: 14, title: 'The door event at 2.5 s', fate: 'is deleted too' }])
  expect(raid.events.map(({ type }) => type)).toEqual(['input', 'request', 'post', 'aura'])
  expect(raid.expect).toHaveLength(2)
})

test('what nothing uses goes without a question', () => {
  expect(deleting('drover.json', ['links', 0], ['bake', 'bounds'], ['maps', 0])).toMatchObject({
    uses: [],
    project: { links: [], maps: [] },
  })
})

test('an agent takes along what is for it alone, and a route keeps the position of a marker that goes', () => {
  const { said, project, raid } = deleting('drover.json', ['agents', 1])
  expect(said).toEqual([
    'The area volume “mud” no longer lists “ogre”',
    'The marker “den” is deleted too',
    'The waiver of island is deleted too',
    'The actor “boss” walks as the first agent',
    'The route “den” keeps the position of “den”',
    'The waiver of marker-off-mesh is deleted too',
  ])
  expect(project).toMatchObject({
    areaVolumes: [{ agents: ['human'] }],
    markers: [],
    routes: [{ to: [9, 0, 3] }],
    waivers: [{ code: 'route-missing' }],
  })
  expect(raid.actors[2].agent).toBeUndefined()
})

test('the first agent is used by every actor that names none', () => {
  expect(deleting('drover.json', ['agents', 0]).said).toContain(
    '3 actors with no agent named will walk as “ogre”',
  )
})

test('a source leaves the tuning and the scenarios, and stays in a variant that declares it', () => {
  const { said, tuning, texts } = deleting('tuning.json', ['sources', 'ESCORT'])
  expect(said).toEqual([
    'The arbiter’s opt-in list no longer lists “ESCORT”',
    'The rule “escortFirst” is deleted too',
    'The rule “fightFirst” no longer lists “ESCORT”',
    'The behaviour “kiting” returns to its default source',
    'The behaviour “rally” is deleted too',
    'The request event for “boss” at 0.1 s is deleted too',
  ])
  expect(tuning.rules.fightFirst.lower).toEqual(['LOOT'])
  expect(texts['tuning.json'] + texts[RAID]).not.toContain('ESCORT')
  expect(texts['variants/old.json']).toBe(KEEP['variants/old.json'])
})

test('an actor takes along only what cannot do without it', () => {
  expect(deleting(RAID, ['actors', 2]).said).toEqual([
    'The request event for “boss” at 0.1 s is deleted too',
    'The aura event at 5 s loses its caster',
  ])
  expect(deleting(RAID, ['actors', 0]).raid.actors[0].leader).toBeUndefined()
  expect(deleting(RAID, ['actors', 1]).raid).toMatchObject({
    events: [{ type: 'input' }, { type: 'door' }],
    expect: [{ type: 'reaches' }],
  })
})

test('what is deleted together is no use of each other', () => {
  expect(deleting('drover.json', ['spawns', 0], ['routes', 0]).said).toEqual([
    'The waiver of route-missing is deleted too',
  ])
})

test('a scenario with an error stops the deletion of what it might use', () => {
  expect(() => planDeletion({ ...KEEP, [RAID]: '{' }, 'drover.json', [['zones', 0]])).toThrow(
    `${RAID} cannot follow`,
  )
})

test('whatever is deleted, every file opens, names nothing that is gone, and keeps its comments', () => {
  const lists = ['agents', 'areas', 'doors', 'zones', 'areaVolumes', 'links', 'spawns', 'markers', 'routes']
  const property = fc.property(fc.subarray(lists), fc.nat(1), (chosen, agent) => {
    const { project, raid, texts } = deleting(
      'drover.json',
      ...chosen.map((list) => [list, list === 'agents' ? agent : 0]),
    )
    for (const entry of [...raid.actors, ...raid.events, ...raid.expect, ...project.waivers])
      for (const key of ['door', 'zone', 'agent'].filter((each) => entry[each]))
        expect(project[`${key}s`].map(({ id }) => id)).toContain(entry[key])
    for (const { code } of project.waivers.filter(({ subject }) => subject))
      expect(project[`${code.split('-')[0]}s`]).toHaveLength(1)
    expect(texts['drover.json'] + texts[RAID]).toMatch(/\/\/ The keep[^]*\/\/ Walk in/)
  })
  fc.assert(property, { seed: 1, numRuns: 40 })
})
