import { spawn } from 'node:child_process'
import { once } from 'node:events'
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { access, open, rename } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { build } from 'vite'
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest'
import { ProjectFolder, watchProject } from './index.ts'

vi.mock('node:fs/promises', async (original) => {
  const real = await original()
  return { ...real, access: vi.fn(real.access), open: vi.fn(real.open), rename: vi.fn(real.rename) }
})

const OLD = { 'drover.json': 'old', 'tuning.json': 'old' }
const NEW = { 'drover.json': 'new', 'tuning.json': 'new' }
const KILLS = 40
let outside, folder

beforeEach(async () => {
  outside = mkdtempSync(join(tmpdir(), 'drover-'))
  folder = new ProjectFolder(join(outside, 'project'))
  await folder.write(OLD)
})
afterEach(() => rmSync(outside, { recursive: true }))

const inside = (path) => join(folder.path, path)
const failSecondCall = (call, code) =>
  call
    .mockImplementationOnce(call.getMockImplementation())
    .mockRejectedValueOnce(Object.assign(new Error(code), { code }))

it('writes an edited file as UTF-8 with all its characters, and leaves the bytes of an unedited one', async () => {
  const saved = Buffer.from('// Caf\xe9\x92s \x80\r\n{}', 'latin1')
  for (const path of Object.keys(OLD)) writeFileSync(inside(path), saved)
  const text = (await folder.documents())['tuning.json']
  await folder.write({ 'drover.json': text, 'tuning.json': `${text} // 龍` })
  expect(readFileSync(inside('tuning.json'), 'utf8')).toBe('// Café’s €\r\n{} // 龍')
  expect(readFileSync(inside('drover.json'))).toEqual(saved)
})

it('holds one whole save, whenever its writer is killed', { timeout: 180_000 }, async () => {
  const ssr = fileURLToPath(new URL('testing/save-for-ever.ts', import.meta.url))
  const rolldownOptions = { output: { entryFileNames: 'saver.mjs' } }
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: { ssr, outDir: join(outside, 'out'), rolldownOptions },
  })

  let halfDone = 0
  for (let kill = 0; kill < KILLS || halfDone === 0; kill++) {
    const saver = spawn(process.execPath, [join(outside, 'out/saver.mjs'), folder.path], {
      stdio: ['ignore', 'pipe', 'inherit'],
    })
    const exit = once(saver, 'exit')
    await Promise.race([once(saver.stdout, 'data'), exit])
    await sleep(kill % KILLS)
    saver.kill('SIGKILL')
    expect(await exit).toEqual([null, 'SIGKILL'])
    if (readdirSync(folder.path).some((name) => name.endsWith('.ready'))) halfDone++

    const texts = [...Object.values(await folder.documents()), String(await folder.read('maps/a.obj'))]
    expect(texts).toEqual(Array(5).fill(texts[0]))
  }
})

it.each([
  [open, 'ENOSPC', 'the disk is full'],
  [access, 'EACCES', 'permission is denied'],
  [open, 'EROFS', 'the disk is read-only'],
])('says why it cannot save, and leaves nothing behind (%#)', async (call, code, cause) => {
  failSecondCall(call, code)
  await expect(folder.write({ 'maps/a.obj': 'new', ...NEW })).rejects.toThrow(cause)
  expect(readdirSync(folder.path).sort()).toEqual(Object.keys(OLD))
  expect(await folder.documents()).toEqual(OLD)
})

it('keeps both versions of a file that was edited after a save was cut short', async () => {
  failSecondCall(rename, 'EIO')
  await expect(folder.write(NEW)).rejects.toThrow('cannot be written')
  writeFileSync(inside('tuning.json'), 'theirs')
  expect(await folder.documents()).toEqual({ ...NEW, 'tuning.json': 'theirs' })
  expect(readFileSync(inside('tuning.json.interrupted'), 'utf8')).toBe('new')
})

it('does not touch a file that has not changed', async () => {
  const { ino } = statSync(inside('drover.json'))
  await folder.write({ ...OLD, 'tuning.json': 'new' })
  expect(statSync(inside('drover.json')).ino).toBe(ino)
})

describe('a path that leads outside', () => {
  beforeEach(() => {
    writeFileSync(join(outside, 'secret'), 'secret')
    symlinkSync(outside, inside('link'), 'junction')
  })

  it.each(['../secret', '..\\secret', 'link/secret'])(
    'is read only with consent, and never written: %s',
    async (path) => {
      await expect(folder.read(path)).rejects.toMatchObject({
        code: 'outside-folder',
        problems: [{ file: path }],
      })
      const trusting = new ProjectFolder(folder.path, { mayReadOutside: (asked) => asked === path })
      expect(String(await trusting.read(path))).toBe('secret')
      await expect(trusting.write({ [path]: 'x' })).rejects.toThrow('leads outside')
      await expect(trusting.write({}, [path])).rejects.toThrow('leads outside')
    },
  )

  it.each(['../planted', 'link/planted', '.git/config'])(
    'is refused in an unfinished save: %s',
    async (path) => {
      mkdirSync(inside('.drover-save-x.ready'))
      writeFileSync(inside('.drover-save-x.ready/0'), 'planted')
      writeFileSync(
        inside('.drover-save-x.ready/list.json'),
        JSON.stringify({ formatVersion: 1, steps: [{ path, removes: false }] }),
      )
      await expect(folder.documents()).rejects.toMatchObject({
        code: 'outside-folder',
        problems: [{ remedy: 'Delete any .drover-save- folder.' }],
      })
    },
  )
})

it('reports documents and maps that change outside, and nothing else', async () => {
  const seen = { documents: [], maps: [] }
  const note = (changes) => Object.keys(seen).forEach((kind) => seen[kind].push(...changes[kind]))
  onTestFinished(await watchProject(folder, note, 10))
  mkdirSync(inside('maps/keep'), { recursive: true })
  for (const path of ['notes.txt', 'maps/keep/a.bin']) writeFileSync(inside(path), 'x')
  rmSync(inside('tuning.json'))
  await vi.waitFor(
    () => expect(seen).toEqual({ documents: ['tuning.json'], maps: ['maps/keep/a.bin'] }),
    10_000,
  )
})

it('keeps a file that is saved under one of its names and removed under another', async () => {
  symlinkSync(inside('tuning.json'), inside('Tuning.json'))
  await folder.write({ 'tuning.json': 'old' }, ['Tuning.json'])
  expect(readFileSync(inside('tuning.json'), 'utf8')).toBe('old')
})
