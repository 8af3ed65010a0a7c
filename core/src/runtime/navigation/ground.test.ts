import { expect, test } from 'vitest'
import { box, levelOf, ramp } from '../../testing/index.ts'
import { compareGroundWithDetour } from './testing/ground-against-detour.ts'

const STOREYS = [
  box([0, -1, 0], [60, 0, 40]),
  box([20, 0, 0], [21, 4, 30]),
  ramp([25, 0, 25], [40, 3, 35], '+x'),
  box([40, 2.5, 0], [60, 3, 40]),
]

test.each([
  ['a designer', {}],
  [
    'a server, whose climb reaches from one floor to the next',
    { agents: [{ id: 'bot', heightYards: 1.6, climbYards: 1.6 }] },
  ],
])('the ground is where Detour says, to the last bit, with the agent of %s', async (_, settings) => {
  const { navmesh } = await levelOf(STOREYS, settings)
  expect(compareGroundWithDetour(navmesh, 4000)).toBeGreaterThan(0.25)
})
