import { join } from 'node:path'
import { expect, it } from 'vitest'
import { drover, editFile, flatProject } from './testing/drover.ts'

it('exits 1 on an error until it is waived, and on a warning only when strict', async () => {
  const project = await flatProject()
  const file = join(project, 'drover.json')
  expect((await drover('validate', project, '--strict')).status).toBe(0)
  editFile(file, ['markers'], [{ id: 'castaway', position: [45, 0, 0] }])
  expect([
    (await drover('validate', project)).status,
    (await drover('validate', project, '--strict')).status,
  ]).toEqual([0, 1])

  editFile(file, ['markers'], [{ id: 'lost', position: [36, 0, 0] }])
  const { status, json } = await drover('validate', project, '--json')
  expect([status, json.findings[0]]).toEqual([
    1,
    expect.objectContaining({ code: 'marker-off-mesh', severity: 'error', position: [36, 0, 0], line: 6 }),
  ])

  editFile(
    file,
    ['waivers'],
    [{ code: 'marker-off-mesh', subject: 'lost', reason: 'A flying mount lands here' }],
  )
  expect(await drover('validate', project, '--json')).toMatchObject({
    status: 0,
    json: { waived: [{ waived: 'A flying mount lands here' }] },
  })
})
