import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { drover, sampleCopy, scratch } from './testing/drover.ts'

const QUICK = ['--spacing', '12', '--json']

test('audit-fear gives the same hotspots on one thread and on three, and writes its report', async () => {
  const [project, out] = [sampleCopy(), join(scratch(), 'fear.html')]
  const one = await drover('audit-fear', project, ...QUICK, '--jobs', '1')
  const three = await drover('audit-fear', project, ...QUICK, '--jobs', '3', '--out', out)
  expect(one.status).toBe(1)
  expect(one.json.samples).toBe(one.json.spots * 16)
  expect(one.json.hotspots[0]).toMatchObject({ kind: expect.any(String), position: { length: 3 } })
  expect(three.json).toEqual({ ...one.json, report: out })
  expect(readFileSync(out, 'utf8')).toBe(readFileSync(one.json.report, 'utf8'))
  expect(readFileSync(out, 'utf8')).toContain('data:image/png;base64,')
})

test('a saved hotspot is a scenario that fails, and never replaces another', async () => {
  const project = sampleCopy()
  const save = () => drover('audit-fear', project, ...QUICK, '--save-scenario', '1', '--fail-on', 'none')
  const [first, second] = [await save(), await save()]
  expect(first.status).toBe(0)
  expect(second.json.scenario).toBe(first.json.scenario.replace('.json', '-2.json'))
  const replay = await drover('simulate', project, first.json.scenario, '--json')
  expect(replay.status).toBe(1)
  expect(replay.json.expectations).toMatchObject([{ passed: false }])
})

test.each([
  [['--victim-agent', 'ogre'], /no agent "ogre"/],
  [['--fail-on', 'frozn'], /frozen/],
  [['--spacing', '0.01'], /at least 0.5/],
  [['--spacing', '12', '--save-scenario', '9999'], /no hotspot of rank 9999/],
])('audit-fear %j is refused', async (flags, message) => {
  const { status, stderr } = await drover('audit-fear', sampleCopy(), ...flags)
  expect(status).toBe(2)
  expect(stderr).toMatch(message)
})

test("the report never replaces one of the project's files", async () => {
  const project = sampleCopy()
  const { status } = await drover('audit-fear', project, '--out', join(project, 'tuning.json'))
  expect(status).toBe(2)
  expect(existsSync(join(project, '.drover/fear-audit.html'))).toBe(false)
})
