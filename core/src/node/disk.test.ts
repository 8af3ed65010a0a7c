import { execFileSync } from 'node:child_process'
import { chmodSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { ProjectFolder, writeAtomically } from './index.ts'

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'drover-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

describe.skipIf(process.platform === 'win32')('replacing a file', () => {
  it.each([
    ['an export', (folder) => writeAtomically([[join(folder, 'file'), 'new']])],
    ['a save', (folder) => new ProjectFolder(folder).write({ file: 'new' })],
  ])('in %s keeps its permissions', async (_, write) => {
    for (const mode of [0o600, 0o666]) {
      const folder = scratch()
      const file = join(folder, 'file')
      writeFileSync(file, 'old')
      chmodSync(file, mode)
      await write(folder)
      expect([readFileSync(file, 'utf8'), statSync(file).mode & 0o777]).toEqual(['new', mode])
    }
  })

  it('is refused for a pipe, which stays', async () => {
    const folder = scratch()
    const pipe = join(folder, 'pipe')
    execFileSync('mkfifo', [pipe])
    await expect(writeAtomically([[pipe, 'new']])).rejects.toThrow('not an ordinary file')
    expect([statSync(pipe).isFIFO(), readdirSync(folder)]).toEqual([true, ['pipe']])
  })
})
