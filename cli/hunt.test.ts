import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { drover, editFile, sampleCopy } from './testing/drover.ts'

function withArbiterOff() {
  const folder = sampleCopy()
  for (const name of readdirSync(join(folder, 'scenarios'))) rmSync(join(folder, 'scenarios', name))
  editFile(join(folder, 'tuning.json'), ['arbiter', 'mode'], 'off')
  return folder
}

test('a saved fault fails simulate until its cause is mended, and no file is written over', async () => {
  const folder = withArbiterOff()
  const junit = join(folder, '..', 'hunt.xml')
  const found = await drover('hunt', folder, '--runs', '2', '--jobs', '1', '--junit', junit, '--json')
  const [{ name, scenario, file }] = found.json.faults
  expect([found.status, readdirSync(join(folder, 'scenarios'))]).toEqual([1, []])
  expect(JSON.parse(readFileSync(join(folder, file), 'utf8'))).toEqual(scenario)
  expect(readFileSync(junit, 'utf8')).toContain(`name="${name}"><failure`)

  const own = join(folder, 'scenarios', `${name}.json`)
  const ownText = JSON.stringify({ ...scenario, description: 'Mine.' })
  writeFileSync(own, ownText)
  const saved = await drover('hunt', folder, '--runs', '2', '--jobs', '2', '--save', '--json')
  expect(saved.json.faults.map((fault) => fault.scenario)).toEqual(
    found.json.faults.map((fault) => fault.scenario),
  )
  expect(readFileSync(own, 'utf8')).toBe(ownText)

  const simulate = () => drover('simulate', folder, join(folder, saved.json.faults[0].file))
  expect((await simulate()).status).toBe(1)
  editFile(join(folder, 'tuning.json'), ['arbiter', 'mode'], 'enforce')
  expect((await simulate()).status).toBe(0)
})

test.skipIf(process.platform === 'win32')(
  'Ctrl+C ends a hunt with a report of what it has found',
  async () => {
    const script = fileURLToPath(new URL('../out/cli/drover.js', import.meta.url))
    const child = spawn(process.execPath, [script, 'hunt', withArbiterOff(), '--runs', '128', '--json'])
    child.stderr.on('data', (data) => String(data).includes('Playing') && child.kill('SIGINT'))
    const [stdout, [status]] = await Promise.all([text(child.stdout), once(child, 'exit')])
    expect([status, JSON.parse(stdout)]).toMatchObject([1, { isComplete: false, runs: 32 }])
  },
)

test('a shard that is not one of its number is refused', async () => {
  const { status, stderr } = await drover('hunt', 'anywhere', '--shard', '5/4')
  expect([status, stderr]).toEqual([2, expect.stringContaining('K from 1 to N')])
})
