import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, onTestFinished, test } from 'vitest'
import { WebSocket } from 'ws'
import { TraceRecorder } from '@drover/core'
import { LiveLink } from '@drover/core/live'
import { drover, sampleCopy, scratch } from './testing/drover.ts'

const SCRIPT = fileURLToPath(new URL('../out/cli/drover.js', import.meta.url))
const until = (read) => expect.poll(read, { timeout: 40_000 })

async function listening(...args) {
  const child = spawn(process.execPath, [SCRIPT, 'live', ...args])
  onTestFinished(() => void child.kill('SIGKILL'))
  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr']) child[name].on('data', (text) => (output[name] += text))
  await until(() => output.stderr).toContain('Waiting for a game.')
  const code = /Pairing code: (\S+)/.exec(output.stdout + output.stderr)[1]
  return { child, output, code, closed: once(child, 'close') }
}

test('it tunes a game from the file, tells each problem as it happens, and gives the verdict at the end', async () => {
  const [project, trace] = [sampleCopy(), join(scratch(), 'seen.jsonl')]
  const { output, code, closed } = await listening(project, '--once', '--json', '--trace', trace)
  const [recorder, bands] = [new TraceRecorder(), []]
  const link = new LiveLink({
    code,
    recorder,
    WebSocket,
    onTuning: ({ fear }) => bands.push(fear.quietMinYards),
  })
  onTestFinished(() => link.close())
  const tune = (quietMinYards) =>
    writeFileSync(join(project, 'tuning.json'), JSON.stringify({ formatVersion: 1, fear: { quietMinYards } }))

  await until(() => bands).toEqual([28])
  tune(50)
  await until(() => output.stderr).toMatch(/not sent\. tuning\.json:1.*quietMaxYards/)
  tune(12)
  await until(() => bands).toEqual([28, 12])

  for (let atMs = 0; atMs <= 4000; atMs += 50)
    recorder.record({ type: 'position', atMs, actor: 'guard', position: [atMs < 2000 ? -10 : 10, 0, 0] })
  await until(() => output.stderr).toMatch(/^teleport: .*guard/m)
  link.close()
  expect((await closed)[0]).toBe(1)
  const { problems } = JSON.parse(output.stdout)
  expect(problems).toMatchObject([{ code: 'teleport', actor: 'guard' }])
  expect((await drover('review', project, trace, '--json')).json.problems).toEqual(problems)
})

test('to have seen no game is no pass', async () => {
  const { child, output, closed } = await listening(sampleCopy())
  child.kill('SIGINT')
  expect((await closed)[0]).toBe(2)
  expect(output.stderr).toContain('No game was seen')
})
