import { execFileSync } from 'node:child_process'
import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { cliTraceHash, expect, test } from './fixtures.ts'
import { ROOT } from './studio.ts'

test('the packaged app bakes and runs its sample, and its editor works', async ({
  launch,
  folder,
  project,
}) => {
  test.skip(process.platform !== 'linux', 'The test packages for Linux.')
  const release = folder('release')
  const options = [
    '--linux',
    'dir',
    '--config',
    'build/electron-builder.config.js',
    `-c.directories.output=${release}`,
  ]
  execFileSync('npx', ['electron-builder', ...options], { cwd: ROOT })
  const unpacked = readdirSync(release).find((name) => name.endsWith('-unpacked'))

  const studio = await launch({ executablePath: join(release, unpacked, 'drover-studio') })
  expect(await studio.app.evaluate(({ app }) => app.isPackaged)).toBe(true)
  await studio.openSample()
  await expect(studio.traceHash).toHaveText(cliTraceHash(project, 'boss-fight'))
  await studio.showPanel('JSON')
  await studio.editorText.getByText('quietMinYards').hover()
  await expect(studio.page.locator('.monaco-hover:visible')).toContainText('default 28')

  await studio.quit()
  rmSync(release, { recursive: true })
})
