import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, it, onTestFinished, vi } from 'vitest'
import { ExportFiles } from './export-files.ts'

function setUp(allows) {
  const root = mkdtempSync(join(tmpdir(), 'drover-'))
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

it('asks before it uses a remembered file outside the project', async () => {
  const { root, project, ask, files } = setUp(false)
  expect(await files.locate(project, 'out/a.h')).toMatchObject({ name: 'a.h' })
  expect(ask).not.toHaveBeenCalled()
  expect(await files.locate(project, '../a.h')).toBeUndefined()
  await expect(files.read(join(root, 'a.h'))).rejects.toThrow('was not chosen')
})
