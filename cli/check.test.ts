import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { drover, editFile, sampleCopy } from './testing/drover.ts'

test('the sample passes, and with two priorities swapped its rule and its scenario fail, in JUnit too', async () => {
  const folder = sampleCopy()
  const report = join(folder, 'report.xml')
  expect(await drover('check', folder, '--strict', '--json')).toMatchObject({
    status: 0,
    json: { passed: true },
  })

  editFile(join(folder, 'tuning.json'), ['priorities'], { BOSS_MECHANIC: 120, COMBAT_MOVEMENT_STRATEGY: 240 })
  const { status, stdout } = await drover('check', folder, '--junit', report)
  expect(status).toBe(1)
  expect(stdout).toMatch(/FAIL {2}tuning.json:\d+:\d+: BOSS_MECHANIC \(120\) does not outrank/)
  const xml = readFileSync(report, 'utf8')
  expect(xml).toMatch(
    /file="scenarios\/void-zone.json" line="\d+"><failure message="hazardMs of &quot;healer&quot;/,
  )
  expect(Number(/failures="(\d+)"/.exec(xml)[1])).toBe(xml.match(/<failure /g).length)
})

test('a project without a scenario says that nothing was tested, and fails when strict', async () => {
  const folder = sampleCopy()
  rmSync(join(folder, 'scenarios'), { recursive: true })
  expect(await drover('check', folder)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('UNTESTED  There is no scenario'),
  })
  expect((await drover('check', folder, '--strict')).status).toBe(1)
})

test('a scenario that no longer fits fails while the rest run, and one that cannot be read is bad input', async () => {
  const folder = sampleCopy()
  const file = join(folder, 'scenarios/boss-fight.json')
  editFile(file, ['actors', 0, 'position'], [900, 0, 0])
  const { status, stdout } = await drover('check', folder)
  expect(status).toBe(1)
  expect(stdout).toMatch(/FAIL {2}scenarios\/boss-fight.json:\d+.*not on the navmesh[^]*void-zone\n {2}pass/)

  writeFileSync(file, '{ "formatVersion": 1, "durationMs": }')
  expect(await drover('check', folder)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('boss-fight.json:1'),
  })
})
