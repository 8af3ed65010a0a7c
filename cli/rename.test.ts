import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { drover, editFile, sampleCopy } from './testing/drover.ts'

test('a rename reaches every file or none, and a scenario moves to its new file', async () => {
  const project = sampleCopy()
  const [fight, broken] = ['boss-fight', 'void-zone'].map((name) => join(project, `scenarios/${name}.json`))
  editFile(join(project, 'tuning.json'), ['sources'], { ESCORT: { priority: 70 } })
  editFile(fight, ['expect', 0], { type: 'source', actor: 'boss', source: 'ESCORT' })
  const before = readFileSync(fight, 'utf8')

  const sound = readFileSync(broken)
  writeFileSync(broken, '{')
  const refused = await drover('rename', project, 'source', 'ESCORT', 'GUARD')
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining('scenarios/void-zone.json') })
  expect(readFileSync(fight, 'utf8')).toBe(before)

  writeFileSync(broken, sound)
  const { json } = await drover('rename', project, 'source', 'ESCORT', 'GUARD', '--json')
  expect(json).toEqual({ uses: 1, files: ['tuning.json', 'scenarios/boss-fight.json'], removed: [] })

  await drover('rename', project, 'scenario', 'boss-fight', 'finale')
  expect(existsSync(fight)).toBe(false)
  expect(readFileSync(join(project, 'scenarios/finale.json'), 'utf8')).toBe(before.replace('ESCORT', 'GUARD'))
})
