import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { test as base } from '@playwright/test'
import { ROOT, Studio, type Launch } from './studio.ts'

export { expect } from '@playwright/test'

export const test = base.extend<{
  launch: (options?: Partial<Launch>) => Promise<Studio>
  /** Makes an empty folder that lasts as long as the test's other output. */
  folder: (name: string) => string
  /** A copy of the sample project on disk. */
  project: string
}>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  folder: ({}, use, info) =>
    use((name) => (mkdirSync(info.outputPath(name), { recursive: true }), info.outputPath(name))),

  project: async ({ folder }, use) => {
    const path = folder('keep')
    cpSync(join(ROOT, 'resources/samples/dungeon'), path, { recursive: true })
    await use(path)
  },

  launch: async ({ folder }, use) => {
    const launched: Studio[] = []
    await use(async (options) => {
      launched.push(await Studio.launch({ userData: folder('user-data'), ...options }))
      return launched.at(-1)
    })
    for (const studio of launched) await studio.quit()
  },
})

/** The trace hash that the command line gives. Unmet expectations change its exit status, not its output. */
export function cliTraceHash(project: string, scenario: string): string {
  const command = [join(ROOT, 'out/cli/drover.js'), 'simulate', project, scenario, '--json']
  const { stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' })
  if (!stdout) throw new Error(stderr)
  return JSON.parse(stdout).traceHash
}
