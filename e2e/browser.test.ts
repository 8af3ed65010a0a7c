import { spawn } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { strFromU8, unzipSync } from 'fflate'
import { cliTraceHash, expect, test } from './fixtures.ts'
import { ROOT } from './studio.ts'

test('without Electron, npm start says so and serves a studio that saves and opens zips', async ({
  launch,
  folder,
  project,
}) => {
  const env = { ...process.env, ELECTRON_OVERRIDE_DIST_PATH: folder('no-electron') }
  const server = spawn(process.execPath, ['scripts/start.js'], { cwd: ROOT, env })
  let output = ''
  server.stdout.on('data', (text) => (output += text))
  try {
    await expect.poll(() => output).toContain('Electron is not available')
    await expect.poll(() => output, { timeout: 90_000 }).toMatch(/http:\/\/127\.0\.0\.1:\d+/)
    const downloads = folder('downloads')
    const studio = await launch({
      entry: join(ROOT, 'e2e/plain-browser.js'),
      args: [/http:\S+/.exec(output)[0], downloads],
    })
    const { page } = studio

    await studio.openSample()
    await expect(studio.traceHash).toHaveText(cliTraceHash(project, 'boss-fight'))
    await studio.setField('KITING', '158')
    await page.getByRole('menuitem', { name: 'File' }).click()
    await page.getByRole('menuitem', { name: /^Save(?! as)/ }).click()
    const zip = join(downloads, 'dungeon.zip')
    const savedTuning = () => strFromU8(unzipSync(readFileSync(zip))['tuning.json'])
    await expect(() => expect(savedTuning()).toContain('"KITING": 158')).toPass()

    await page.getByRole('menuitem', { name: 'File' }).click()
    await page.getByRole('menuitem', { name: 'Close project' }).click()
    await studio.drop(zip)
    await expect(studio.field('KITING')).toHaveValue('158')
    await studio.traceHash.waitFor()
  } finally {
    server.kill()
  }
})
