import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Linter } from 'eslint'
import tseslint from 'typescript-eslint'
import { expect, onTestFinished, test } from 'vitest'
import { noImportCycle } from './no-import-cycle.js'

/** What the rule says of a.ts. */
function lint(files) {
  const cwd = realpathSync(mkdtempSync(join(tmpdir(), 'drover-cycle-')))
  onTestFinished(() => rmSync(cwd, { recursive: true }))
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text)
  const config = {
    files: ['*.ts'],
    languageOptions: { parser: tseslint.parser },
    plugins: { drover: { rules: { cycle: noImportCycle } } },
    rules: { 'drover/cycle': 'error' },
  }
  const messages = new Linter({ cwd }).verify(files['a.ts'], config, join(cwd, 'a.ts'))
  return messages.map(({ line, message }) => `${line}: ${message}`)
}

test.each([
  "import { a } from './a.ts'",
  "import type { A } from './a.ts'",
  "export type { A } from './a.ts'",
  "export * from './a.ts'",
  "export const load = () => import('./a.ts')",
  "export type C = import('./a.ts').A",
])('names every file of a cycle that is closed by %s', (closing) => {
  const files = {
    'a.ts': "import './leaf.ts'\nimport type { B } from './b.ts'",
    'b.ts': "import './leaf.ts'\nimport type { C } from './c.tsx'",
    'c.tsx': closing,
    'leaf.ts': '',
  }
  expect(lint(files)).toEqual([expect.stringMatching(/^2: .* a\.ts → b\.ts → c\.tsx → a\.ts\./)])
})

test('passes two ways to one file, and a cycle that the file is no part of', () => {
  const files = {
    'a.ts': "import './b.ts'\nimport './c.ts'\nimport './picture.png'",
    'b.ts': "import './c.ts'",
    'c.ts': "import './b.ts'\n// import './a.ts'",
  }
  expect(lint(files)).toEqual([])
})
