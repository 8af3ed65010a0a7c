// The example game in a browser, and the real studio beside it.
import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { _electron as electron } from '@playwright/test'
import { build, defaultClientConditions, preview } from 'vite'
import { expect, test } from './fixtures.ts'
import { inspect, SMALL_WINDOW } from './inspection.ts'
import { ROOT, SWITCHES } from './studio.ts'

const drover = (...args: string[]): string =>
  spawnSync(process.execPath, [join(ROOT, 'out/cli/drover.js'), ...args], { encoding: 'utf8' }).stdout

async function serveGame(project: string, publicDir: string, outDir: string) {
  for (const format of ['level', 'json'])
    drover('export', project, '--format', format, '--out', `${publicDir}/`, '--no-remember')
  const config = {
    root: join(ROOT, 'examples/dungeon'),
    configFile: false,
    logLevel: 'error',
    publicDir,
    resolve: { conditions: ['drover-source', ...defaultClientConditions] },
    build: { outDir, minify: false, reportCompressedSize: false },
  } as const
  await build(config)
  return preview({ ...config, preview: { host: '127.0.0.1', port: 0 } })
}

/** In a small window, since each pixel is drawn in software. */
async function openGame(url: string, downloads: string, userData: string) {
  const entry = join(ROOT, 'e2e/plain-browser.js')
  const app = await electron.launch({
    args: [entry, ...SWITCHES, `--user-data-dir=${userData}`, url, downloads],
  })
  const page = await app.firstWindow()
  await page.setViewportSize({ width: 320, height: 200 })
  await page.waitForFunction('globalThis.crowd?.nowMs > 0')
  // Five frames a second keep its clock right, and leave the studio some of the processor.
  await page.evaluate('void (requestAnimationFrame = (frame) => setTimeout(frame, 200))')
  return page
}

test('a running game is watched and judged, and obeys a fear band while it is dragged', async ({
  launch,
  project,
  folder,
}) => {
  const site = await serveGame(project, folder('public'), folder('site'))
  const studio = await launch({ args: [project], size: SMALL_WINDOW })
  const { page } = studio
  const game = await openGame(site.resolvedUrls.local[0], folder('downloads'), folder('browser'))
  const status = page.getByRole('button', { name: /^Live link/ })

  /** Fears a bot that stands a few yards from the player, and gives its first decision. */
  const flightOf = (target: string) =>
    game.evaluate(
      (target) =>
        new Promise((resolve) => {
          crowd.listen((flee) => flee.actor === target && resolve(flee), ['flee'])
          crowd.apply({ type: 'aura', aura: 'fear', target, caster: 'you', durationMs: 3000 })
        }),
      target,
    )

  await test.step('they pair by the code', async () => {
    await studio.clickMenu('theme-system')
    await studio.traceHash.waitFor()
    await expect(status).toHaveText('Live link: off')
    await status.click()
    await studio.button('Turn on').click()
    await game.getByLabel('Pairing code').fill(await studio.field('Pairing code').inputValue())
    await expect(game.locator('output')).toHaveText('Linked to the studio')
    await expect(studio.dialog).toContainText('It runs on this tuning')
    await studio.button('Watch the game').waitFor()
    await inspect(studio, 'live-link')
    await studio.button('Watch the game').click()
    await expect(page.getByRole('region', { name: 'On show' })).toContainText('your game')
  })

  await test.step('the next flight obeys the band, before the mouse is let go', async () => {
    expect(await flightOf('warrior')).toMatchObject({ band: 'near' })
    await studio.showPanel('Fear')
    const slider = page.getByRole('slider', { name: 'Quiet band from' })
    await slider.hover()
    await page.mouse.down()
    const { x, y, height } = await slider.boundingBox()
    await page.mouse.move(x, y + height / 2, { steps: 2 })
    const fromYards = Number(await studio.field('Quiet band from').inputValue())
    expect(fromYards).toBeLessThan(2)
    await game.waitForFunction((yards) => crowd.tuning.fear.quietMinYards === yards, fromYards)
    const { band, drawnYards } = await flightOf('hunter')
    await page.mouse.up()
    expect(band).toBe('quiet')
    expect(drawnYards).toBeGreaterThanOrEqual(0.6 * (43 - fromYards))
    await expect(page.getByRole('list', { name: 'Legend', exact: true })).toContainText('fear')
  })

  await test.step('a tuning that breaks a rule is not sent', async () => {
    await studio.showPanel('Priorities')
    await studio.setField('BOSS_MECHANIC', '90')
    await expect(status).toHaveText('Live link: tuning not sent')
    expect(await game.evaluate(() => crowd.tuning.priorities.BOSS_MECHANIC)).toBe(240)
    await studio.clickMenu('undo')
    await expect(status).toHaveText('Live link: connected')
  })

  await test.step('a fault in the game is listed, and is in what each side saves', async () => {
    await game.evaluate(() => crowd.get('you').setPosition([-25, 0, 0]))
    await expect(await studio.showPanel('Recordings')).toContainText('"you" teleports')
    if (process.env.DROVER_PICTURES) await inspect(studio, 'live-game')

    const files = [join(folder('downloads'), 'last-minute.jsonl'), join(folder('kept'), 'live.jsonl')]
    await game.keyboard.press('b')
    await studio.willChoose(files[1])
    await studio.clickMenu('save-game')
    await expect.poll(() => files.every(existsSync)).toBe(true)
    await game.getByLabel('Pairing code').clear()
    await expect(status).toHaveText('Live link: waiting for a game')
    await game.close()
    for (const file of files) {
      const { problems } = JSON.parse(drover('review', project, file, '--json'))
      expect(problems).toContainEqual(expect.objectContaining({ code: 'teleport', actor: 'you' }))
    }
  })
  await site.close()
})
