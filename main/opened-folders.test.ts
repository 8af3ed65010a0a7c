import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { OpenedFolders } from './opened-folders.ts'

let root, keep, art, folders, ask

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'drover-'))
  ask = vi.fn(async (_, path) => path.endsWith('.bin'))
  ;[keep, art, folders] = [join(root, 'keep'), join(root, 'art'), new OpenedFolders(ask)]
  mkdirSync(keep)
  mkdirSync(art)
  for (const file of ['keep/drover.json', 'art/level.gltf', 'art/level.bin'])
    writeFileSync(join(root, file), file)
})
afterEach(() => rmSync(root, { recursive: true }))

test('nothing is read from a folder that was not opened', async () => {
  await expect(folders.read(keep, 'drover.json')).rejects.toThrow('not an open project')
})

test('a project opens by its folder or by its drover.json', async () => {
  const opened = { kind: 'project', folder: { path: keep, name: 'keep' } }
  expect(await folders.open(keep)).toEqual(opened)
  expect(await folders.open(join(keep, 'drover.json'))).toEqual(opened)
})

test("a map's companions can be read, and its folder cannot be written", async () => {
  expect(await folders.open(join(art, 'level.gltf'))).toMatchObject({ kind: 'map', fileName: 'level.gltf' })
  expect(String(await folders.read(art, 'level.bin'))).toBe('art/level.bin')
  await expect(folders.save(art, { 'level.bin': '' }, [])).rejects.toThrow('not an open project')
})

test('a save writes and removes inside the project only', async () => {
  await folders.open(keep)
  await folders.save(keep, { 'scenarios/a.json': '{}' }, ['drover.json'])
  expect([existsSync(join(keep, 'scenarios/a.json')), existsSync(join(keep, 'drover.json'))]).toEqual([
    true,
    false,
  ])
  await expect(folders.save(keep, {}, ['../art/level.bin'])).rejects.toThrow('leads outside')
  expect(existsSync(join(art, 'level.bin'))).toBe(true)
})

test('a stored path that leads outside is read only with consent, which is asked for once', async () => {
  await folders.open(keep)
  const reads = await Promise.all([1, 2].map(() => folders.read(keep, '../art/level.bin')))
  expect(reads.map(String)).toEqual(['art/level.bin', 'art/level.bin'])
  for (let twice = 0; twice < 2; twice++)
    await expect(folders.read(keep, '../art/level.gltf')).rejects.toThrow('leads outside')
  expect(ask.mock.calls).toEqual([
    [keep, '../art/level.bin'],
    [keep, '../art/level.gltf'],
  ])
  await expect(folders.save(keep, { '../art/level.bin': '' }, [])).rejects.toThrow('leads outside')
})

test('a path that does not exist is named', async () => {
  await expect(folders.open(join(root, 'gone'))).rejects.toThrow(/no file or folder ".*gone"/)
})
