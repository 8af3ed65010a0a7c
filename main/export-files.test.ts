import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { ExportFiles } from './export-files.ts'

function setUp(allows) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'drover-')))
  onTestFinished(() => rmSync(root, { recursive: true }))
  const ask = vi.fn(async () => allows)
  return { root, project: join(root, 'project'), ask, files: new ExportFiles(ask) }
}

it('writes a chosen file and its companions, and nothing else', async () => {
  const { root, project, files } = setUp(false)
  const path = join(root, 'a.json')
  await expect(files.write(path, { 'a.json': '' })).rejects.toThrow('was not chosen')
  expect(await files.grant(path, project)).toMatchObject({ out: '../a.json', contents: undefined })
  for (const name of ['b.json', 'a./../b'])
    await expect(files.write(path, { [name]: '' })).rejects.toThrow('not named after')
  await files.write(path, { 'a.json': '1', 'a.schema.json': '2' })
  expect(readdirSync(root)).toEqual(['a.json', 'a.schema.json'])
})

it('reads and writes within a chosen folder, and nowhere else', async () => {
  const { root, project, files } = setUp(false)
  const path = join(root, 'kit')
  expect(await files.grant(path, project, 'a.conf')).toMatchObject({ name: 'a.conf', out: '../kit' })
  await files.write(path, { 'a.conf': '1', 'include/b.hpp': '2' })
  expect(String(await files.read(path, 'include/b.hpp'))).toBe('2')

  for (const name of ['../c', 'include/../../c', '.git/config'])
    await expect(files.write(path, { [name]: '' })).rejects.toThrow('not within')
  await expect(files.read(path, '../c')).rejects.toThrow('leads outside')
  symlinkSync(root, join(path, 'up'))
  await expect(files.write(path, { 'up/c': '' })).rejects.toThrow('nothing was written')
  expect(readdirSync(root)).toEqual(['kit'])
})

it('asks before it uses a remembered file outside the project', async () => {
  const { root, project, ask, files } = setUp(false)
  expect(await files.locate(project, 'out/a.h')).toMatchObject({ name: 'a.h' })
  expect(ask).not.toHaveBeenCalled()
  expect(await files.locate(project, '../a.h')).toBeUndefined()
  await expect(files.read(join(root, 'a.h'))).rejects.toThrow('was not chosen')
})

describe.skipIf(process.platform === 'win32')('a symbolic link', () => {
  /** Both paths are from the project. */
  function linked(allows, link, target) {
    const made = setUp(allows)
    const [path, real] = [join(made.project, link), join(made.project, target)]
    for (const folder of [made.project, dirname(path), dirname(real)]) mkdirSync(folder, { recursive: true })
    writeFileSync(real, 'old', { mode: 0o600 })
    symlinkSync(real, path)
    return { ...made, path, real }
  }

  it('stays, and the file that it leads to keeps its permissions', async () => {
    const { project, ask, files, path, real } = linked(false, 'a.h', 'game/real.h')
    await files.locate(project, 'a.h')
    await files.write(path, { 'a.h': 'new' })
    expect(lstatSync(path).isSymbolicLink()).toBe(true)
    expect([readFileSync(real, 'utf8'), statSync(real).mode & 0o777]).toEqual(['new', 0o600])
    expect(ask).not.toHaveBeenCalled()
  })

  it('that is remembered and leads outside is asked about once, by where it leads', async () => {
    const { project, ask, files, path, real } = linked(true, 'a.h', '../server/real.h')
    for (const text of ['new', 'newer']) {
      await files.locate(project, 'a.h')
      await files.write(path, { 'a.h': text })
      expect(readFileSync(real, 'utf8')).toBe(text)
    }
    expect(ask.mock.calls).toEqual([[real, path]])
  })

  it.each([
    ['a.json', '../other'],
    ['a.json', '.git/config'],
    ['a.schema.json', '../other'],
    ['a.schema.json', '.git/config'],
  ])('from a chosen %s to %s needs consent', async (link, target) => {
    for (const allows of [false, true]) {
      const { project, ask, files, path, real } = linked(allows, link, target)
      const chosen = await files.grant(join(project, 'a.json'), project)
      const before = readdirSync(project)
      const writing = files.write(chosen.path, { 'a.json': 'new', 'a.schema.json': 'new' })
      if (allows) await writing
      else {
        await expect(writing).rejects.toMatchObject({ code: 'outside-folder' })
        expect(readdirSync(project)).toEqual(before)
      }
      expect(readFileSync(real, 'utf8')).toBe(allows ? 'new' : 'old')
      expect(ask.mock.calls).toEqual([[real, path]])
    }
  })

  it('that appears after a remembered file was found needs consent too', async () => {
    const { root, project, files } = setUp(false)
    mkdirSync(project)
    const { path } = await files.locate(project, 'out/a.h')
    symlinkSync(root, join(project, 'out'))
    await expect(files.write(path, { 'a.h': 'new' })).rejects.toMatchObject({ code: 'outside-folder' })
    expect(await files.locate(project, 'out/a.h')).toBeUndefined()
    expect(readdirSync(root)).toEqual(['project'])
  })

  it("is not followed to one of the project's own files", async () => {
    const { project, files, path, real } = linked(true, 'a.json', 'tuning.json')
    await files.locate(project, 'a.json')
    await expect(files.write(path, { 'a.json': 'new' })).rejects.toThrow("project's own files")
    expect(readFileSync(real, 'utf8')).toBe('old')
  })
})
