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

it('changes only what a JSON file names, unless it replaces, which keeps each old tuning', async () => {
  const [project, file] = [sampleCopy(), join(scratch(), 'part.json')]
  const ours =
    '{ "formatVersion": 1, "sources": { "MINE": { "priority": 5 } }, "priorities": { "KITING": 156 } }'
  writeFileSync(join(project, 'tuning.json'), ours)
  writeFileSync(file, '{ "formatVersion": 1, "priorities": { "KITING": 165 } }')
  await drover('import', project, file)
  const merged = ours.replace('156', '165')
  expect(textOf(project, 'tuning.json')).toBe(merged)

  expect((await drover('import', project, file, '--replace')).stdout).toContain(
    'is kept as variants/before-import.json',
  )
  const replaced = textOf(project, 'tuning.json')
  expect(replaced).not.toContain('MINE')
  const { json } = await drover(
    'import',
    project,
    join(project, 'variants/before-import.json'),
    '--replace',
    '--json',
  )
  expect(textOf(project, 'tuning.json')).toContain('MINE')
  expect([textOf(project, 'variants/before-import.json'), textOf(project, json.backup)]).toEqual([
    merged,
    replaced,
  ])
})

it('applies the 24 sources, under which a scenario still passes', async () => {
  const project = sampleCopy()
  expect((await drover('import', project, '--preset', '24-sources')).status).toBe(0)
  expect((await drover('simulate', project, 'void-zone')).status).toBe(0)
})

it.each([
  [['import'], /either a file or --preset/],
  [['import', 'a.bin', '--replace'], /--replace is for a tuning/],
  [['import', 'no-such.csv'], /no-such.csv: There is no such file/],
])('refuses %j', async ([command, ...rest], message) => {
  expect(await drover(command, sampleCopy(), ...rest)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  })
})
