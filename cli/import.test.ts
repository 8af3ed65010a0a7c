import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { drover, sampleCopy, scratch } from './testing/drover.ts'

const textOf = (...path) => readFileSync(join(...path), 'utf8')

it('lists the changes, and applies them unless it is a dry run', async () => {
  const [project, table] = [sampleCopy(), join(scratch(), 'table.csv')]
  const before = textOf(project, 'tuning.json')
  writeFileSync(table, 'Source;Priority\nKiting;165\n')
  expect((await drover('import', project, table, '--dry-run')).stdout).toContain(
    'priorities.KITING: 155 -> 165',
  )
  expect(textOf(project, 'tuning.json')).toBe(before)
  expect((await drover('import', project, table, '--json')).json.changes).toMatchObject([
    { setting: 'priorities.KITING', before: 155, after: 165 },
  ])
  expect(textOf(project, 'tuning.json')).toBe(before.replace('"KITING": 155', '"KITING": 165'))
})

it('applies the 24 sources, under which a scenario still passes', async () => {
  const project = sampleCopy()
  expect((await drover('import', project, '--preset', '24-sources')).status).toBe(0)
  expect((await drover('simulate', project, 'void-zone')).status).toBe(0)
})

it.each([
  [['import'], /either a file or --preset/],
  [['import', 'no-such.csv'], /no-such.csv: There is no such file/],
])('refuses %j', async ([command, ...rest], message) => {
  expect(await drover(command, sampleCopy(), ...rest)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  })
})
