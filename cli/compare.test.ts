import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { drover, editFile, sampleCopy, scratch } from './testing/drover.ts'

const QUICK = ['--scenario', 'void-zone', '--seeds', '3']
const OFF =
  '{ "formatVersion": 1, "arbiter": { "mode": "off" }, "behaviours": { "aggro": { "leashYards": 90 } } }'

test('compare finds no difference between a tuning and itself, in any scenario', async () => {
  const project = sampleCopy()
  const { status, json } = await drover(
    'compare',
    project,
    '--against',
    join(project, 'tuning.json'),
    '--seeds',
    '1',
    '--json',
  )
  expect([status, json.verdict]).toEqual([0, 'identical'])
  expect(json.scenarios.length).toBeGreaterThan(1)
  const simulated = await drover('simulate', project, 'void-zone', '--json')
  const { metrics } = json.scenarios.find(({ name }) => name === 'void-zone')
  for (const [name, value] of Object.entries(simulated.json.metrics.total))
    expect(metrics[name]).toMatchObject({ before: value, after: value })
})

test('compare shows the jitter go, alike against a mode, a variant or a file, on one worker or three', async () => {
  const [project, file] = [sampleCopy(), join(scratch(), 'old.json')]
  mkdirSync(join(project, 'variants'))
  for (const path of [file, join(project, 'variants/old.json')]) writeFileSync(path, OFF)
  const against = async (name, jobs) => ({
    ...(await drover('compare', project, '--against', name, '--jobs', jobs, ...QUICK, '--json')).json,
    against: '',
  })

  const mode = await against('off', '1')
  expect(mode.metrics.jitterEpisodes).toMatchObject({ after: 0, verdict: 'better' })
  expect(await against('old', '3')).toEqual(mode)
  expect(await against(file, '2')).toEqual(mode)
})

test('compare exits 1 when an expectation is lost, and says which and where the runs part', async () => {
  const project = sampleCopy()
  writeFileSync(join(project, 'tuning.json'), OFF)
  const { status, stdout } = await drover('compare', project, '--against', 'enforce', ...QUICK)
  expect(status).toBe(1)
  expect(stdout).toMatch(/^ {2}Jitter .* worse$/m)
  expect(stdout).toMatch(/LOST +Held on 3 → 0 of 3 seeds.*jitterEpisodes/)
  expect(stdout).toMatch(/Verdict: (worse|mixed)\n {2}Worse: +expectation \d of void-zone/)
  expect(stdout).toMatch(/First differs at [\d.]+ s on seed 1: "\w+"/)
})

test('compare refuses bad input with its place and a remedy', async () => {
  const project = sampleCopy()
  const refusal = async (...args) => {
    const { status, stderr } = await drover('compare', project, '--against', ...args)
    expect(status).toBe(2)
    return stderr
  }
  expect(await refusal('enforse')).toContain('Did you mean "enforce"?')
  expect(await refusal('off', '--scenario', 'void-zon')).toContain('Did you mean "void-zone"?')
  writeFileSync(join(project, 'bad.json'), '{ "formatVersion": 1,\n"feer": {} }')
  expect(await refusal('bad.json')).toMatch(/bad\.json:2:1: .*"fear"/)
  editFile(join(project, 'scenarios/void-zone.json'), ['expect', 0, 'source'], 'ESCORT')
  expect(await refusal('off', ...QUICK)).toMatch(
    /scenarios\/void-zone\.json:\d+:\d+: There is no source "ESCORT"/,
  )
  for (const name of ['boss-fight', 'void-zone']) writeFileSync(join(project, `scenarios/${name}.json`), '{')
  expect(await refusal('off')).toMatch(/boss-fight\.json:1[^]*void-zone\.json:1/)
  rmSync(join(project, 'scenarios'), { recursive: true })
  expect(await refusal('off')).toContain('has no scenario')
})
