import { expect, it } from 'vitest'
import { drover, flatProject } from './testing/drover.ts'

it('takes and gives world coordinates, and lengths in yards', async () => {
  const { status, json } = await drover(
    'path',
    await flatProject('ft', 3),
    '--from=-30,0,0',
    '--to=30,0,0',
    '--json',
  )
  expect([status, json.status, json.points.at(-1)]).toEqual([0, 'complete', [30, 0, 0]])
  expect(json.lengthYards).toBeCloseTo(20, 1)
})

it.each([
  ['45,0,0', 'partial'],
  ['0,50,0', 'off-mesh'],
])('to %s is %s, and exits 1', async (goal, expected) => {
  const { status, json } = await drover('path', await flatProject(), '--from=0,0,0', `--to=${goal}`, '--json')
  expect([status, json.status]).toEqual([1, expected])
})
