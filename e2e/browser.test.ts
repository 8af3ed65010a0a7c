import { spawn } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { strFromU8, unzipSync } from 'fflate'
import { cliTraceHash, expect, test } from './fixtures.ts'
import { inspect, SMALL_WINDOW } from './inspection.ts'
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
      size: SMALL_WINDOW,
    })
    const { page } = studio

    await studio.button('Find a command… Ctrl+K').click()
    await page.getByRole('option', { name: 'System theme' }).click()
    await studio.openSample()
    await expect(studio.traceHash).toHaveText(cliTraceHash(project, 'boss-fight'))
    await inspect(studio, 'browser', '.menu-bar, .toolbar')
    await page.getByRole('menuitem', { name: 'Help' }).click()
    await inspect(studio, 'menu', '.menu')
    await page.getByRole('menuitem', { name: 'Keyboard and mouse' }).click()
    await expect(studio.field('Filter the shortcuts')).toBeFocused()
    await page.keyboard.press('Escape')
    await studio.button('Live link: off').click()
    await expect(studio.dialog).toContainText('needs the desktop app')
    await studio.button('OK').click()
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

    const recording = join(downloads, 'game.csv')
    writeFileSync(recording, 'atMs,actor,x,y,z\n0,guard,0,0,0\n100,guard,0.3,0,0\n200,guard,0.6,0,0\n')
    await studio.drop(recording)
    await expect(page.locator('.recordings')).toContainText('1 actor over 0.2 s')
    await expect(studio.playhead).toHaveAttribute('max', '200')
  } finally {
    server.kill()
  }
})
