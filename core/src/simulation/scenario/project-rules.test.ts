import { expect, test } from 'vitest'
import { parseTuning } from '../../runtime/tuning/index.ts'
import { checkProjectRules, scenarioFormat } from './index.ts'

const BOT = { id: 'bot', kind: 'bot', class: 'rogue', position: [0, 0, 0] }
const RUNNER = { actors: [{ ...BOT, objective: { flag: [9, 0, 0], base: [0, 0, 0] } }] }
const source = 'PVP_OBJECTIVE'

function losersOf(tuning, parts = {}) {
  const scenario = scenarioFormat.schema.parse({
    formatVersion: 1,
    durationMs: 1000,
    actors: [BOT],
    ...parts,
  })
  return checkProjectRules(parseTuning(tuning), [scenario]).map(({ sources }) => sources[0])
}

test.each([
  ['is new', {}, {}],
  ['has changed another priority', { priorities: { KITING: 165 } }, {}],
  ['has switched the objective off', { behaviours: { objective: { enabled: false } } }, RUNNER],
])('a project that %s has no note about the objective', (_, tuning, scenario) => {
  expect(losersOf(tuning, scenario)).toEqual([])
})

test.each([
  ['a bot has an objective', {}, RUNNER],
  [
    'an event asks under it',
    {},
    { events: [{ atMs: 0, type: 'request', actor: 'bot', source, point: [1, 0, 0] }] },
  ],
  ['another behaviour asks under it', { behaviours: { quest: { source } } }, {}],
  ['an own behaviour asks under it', { ownBehaviours: { go: { source, goal: { toward: 'home' } } } }, {}],
  ['its priority was changed', { priorities: { PVP_OBJECTIVE: 115 } }, {}],
  ["its rival's priority was changed", { priorities: { COMBAT_MOVEMENT_STRATEGY: 125 } }, {}],
  ['the rule was made graver', { rules: { objectiveOverGeneric: { severity: 'error' } } }, {}],
])('the objective is reported when %s', (_, tuning, scenario) => {
  expect(losersOf(tuning, scenario)).toEqual([source])
})
