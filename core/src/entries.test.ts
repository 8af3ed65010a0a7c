// A program written against a release must keep working, so a name may be added here and never removed.
import { expect, it } from 'vitest'

it('keeps the exports of @drover/core', async () => {
  expect(Object.keys(await import('./index.ts')).sort()).toEqual([
    'Arbiter',
    'DroverError',
    'FearPlanner',
    'MovementController',
    'checkRules',
    'defaultTuning',
    'parseTuning',
    'tierOf',
  ])
})

it('keeps the exports of @drover/core/navmesh', async () => {
  expect(Object.keys(await import('./navmesh.ts'))).toEqual(['loadNavMesh'])
})
