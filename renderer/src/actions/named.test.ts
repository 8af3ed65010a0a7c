import { expect, test, vi } from 'vitest'
import { documents, scenarioOf } from '../state/documents/index.ts'
import { SCENARIO } from '../state/testing/open-project.ts'
import { renameEverywhere } from './named.ts'

vi.mock('../state/host/index.ts', () => ({ host: {} }))
vi.mock('../state/engine.ts', () => import('../state/testing/engine.ts'))

test('an actor of a scenario whose file ends in .JSON can be renamed', () => {
  documents.load({ 'scenarios/a.JSON': SCENARIO }, {})
  renameEverywhere({ kind: 'actor', name: 'a', scenario: 'a' }, 'b')
  expect(scenarioOf(documents, 'a').actors[0].id).toBe('b')
})
