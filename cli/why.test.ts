import { expect, it } from 'vitest'
import { drover, flatProject } from './testing/drover.ts'

it('explains a spot, and says what was tried', async () => {
  const project = await flatProject()
  expect((await drover('why', project, '--at=0,0,0')).status).toBe(0)
  const { status, stdout } = await drover('why', project, '--at=-29.5,0,0')
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(
      /radius\nNot walkable: it is .* from an edge.*\nTried on that tile, and works: Set /,
    ),
  ])
})
