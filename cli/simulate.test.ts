import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished, vi } from 'vitest'
import { drover, flatProject } from './testing/drover.ts'

const scenario = {
  formatVersion: 1,
  durationMs: 20_000,
  actors: [
    { id: 'healer', kind: 'bot', position: [0, 0, 0] },
    { id: 'boss', kind: 'npc', position: [5, 0, 0] },
  ],
  events: [
    { atMs: 0, type: 'request', actor: 'healer', source: 'QUEST', point: [30, 0, 0] },
    { atMs: 1000, type: 'aura', aura: 'fear', target: 'healer', caster: 'boss', durationMs: 8000 },
  ],
  expect: [],
}
const withScenario = async (changes) => {
  const project = await flatProject()
  writeFileSync(join(project, 'scenarios/scare.json'), JSON.stringify({ ...scenario, ...changes }, null, 1))
  return project
}

it('writes a trace of positions, requests and flee decisions', async () => {
  const project = await withScenario()
  const trace = join(project, 'run.jsonl')
  expect((await drover('simulate', project, 'scare', '--trace', trace)).status).toBe(0)
  const records = readFileSync(trace, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  const first = (type, fromMs = 0) =>
    records.find((record) => record.type === type && record.actor === 'healer' && record.atMs >= fromMs)
  expect(first('request')).toMatchObject({ atMs: 0, source: 'QUEST', outcome: 'accepted' })
  expect(first('position', 50)).toMatchObject({ atMs: 50, position: [0.35, 0, 0] })
  expect(first('flee')).toMatchObject({
    atMs: 1000,
    band: 'near',
    outcome: 'moving',
    drawnYards: expect.any(Number),
  })
})

it('gives one hash for one seed, by name or by path, and another for another', async () => {
  const project = await withScenario()
  const hash = async (name, seed) =>
    (await drover('simulate', project, name, '--seed', seed, '--json')).json.traceHash
  const first = await hash('scare', '1')
  expect(await hash(join(project, 'scenarios/scare.json'), '1')).toBe(first)
  expect(await hash('scare', '2')).not.toBe(first)
})

it('exits 1 when an expectation fails', async () => {
  const project = await withScenario({
    expect: [{ type: 'reaches', actor: 'boss', position: [20, 0, 20] }],
  })
  expect(await drover('simulate', project, 'scare')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('FAIL'),
  })
})

it('names the line of an actor who is off the navmesh', async () => {
  const project = await withScenario({
    actors: [scenario.actors[0], { ...scenario.actors[1], position: [5, 40, 0] }],
  })
  expect(await drover('simulate', project, 'scare')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/error: scenarios\/scare\.json:17:\d+: .*"boss"/),
  })
})

it("explain refuses a run whose recording is larger than the machine's memory, before it starts", async () => {
  const project = await withScenario({
    durationMs: 3_600_000,
    actors: [{ id: 'crowd', kind: 'bot', position: [0, 0, 0], count: 500, spacingYards: 0.5 }],
    events: [],
  })
  const smallMachine = join(project, 'small-machine.cjs')
  writeFileSync(smallMachine, "require('node:os').totalmem = () => 1e9")
  vi.stubEnv('NODE_OPTIONS', `--require ${JSON.stringify(smallMachine)}`)
  onTestFinished(() => void vi.unstubAllEnvs())

  const { status, stderr } = await drover('explain', project, 'scare', '--actor', 'crowd-1', '--at', '0')
  expect(status).toBe(2)
  expect(stderr).toMatch(/scenarios\/scare\.json:3:\d+: /)
  expect(stderr).toMatch(/500 actors.*1\.4 GB.*durationMs to 2631000/s)
})
