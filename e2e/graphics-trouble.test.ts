import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './fixtures.ts'
import { ROOT, type Studio } from './studio.ts'
import { WebGlWatch } from './webgl.ts'

/** Of the pixels of two PNGs of one size. */
function shareChanged({ app }: Studio, ...pictures: Buffer[]): Promise<number> {
  return app.evaluate(
    ({ nativeImage }, encoded) => {
      const [a, b] = encoded.map((png) =>
        nativeImage.createFromDataURL(`data:image/png;base64,${png}`).toBitmap(),
      )
      let changed = 0
      for (let at = 0; at < a.length; at += 4) changed += Number(a.readUInt32LE(at) !== b.readUInt32LE(at))
      return changed / (a.length / 4)
    },
    pictures.map((png) => png.toString('base64')),
  )
}

test('a lost WebGL context comes back with the same picture, until it is lost too often', async ({
  launch,
  project,
}, info) => {
  const studio = await launch({ args: [project] })
  const { page } = studio
  await studio.traceHash.waitFor()
  // Findings are drawn too, and come a moment after the run.
  await expect(await studio.showPanel('Problems')).toContainText(/Validated:|\d (warning|note)/)
  const webgl = await WebGlWatch.start(page)
  const viewport = page.locator('.viewport')
  const picture = async (name) => {
    await webgl.drawCallsOf(() => page.mouse.move(0, 0))
    return viewport.screenshot({ path: info.outputPath(`${name}.png`) })
  }

  const framed = await picture('framed')
  await viewport.hover()
  await page.mouse.wheel(0, -400)
  await page.keyboard.press('.')
  const moved = await picture('moved')
  expect(await shareChanged(studio, framed, moved)).toBeGreaterThan(0.5)
  // A new camera rounds a few edges differently.
  const expectSamePicture = () =>
    expect.poll(async () => shareChanged(studio, moved, await picture('recovered'))).toBeLessThan(0.001)

  const notice = viewport.getByText('The graphics driver was reset')
  for (const isRestored of [true, false]) {
    await Promise.all([notice.waitFor(), webgl.loseContext({ isRestored })])
    await expectSamePicture()
    expect(await webgl.liveContexts()).toBe(1)
  }

  await test.step('a driver that fails at once each time is left alone until the user asks', async () => {
    const mend = await page.evaluateHandle(() => {
      const { getContext } = HTMLCanvasElement.prototype
      HTMLCanvasElement.prototype.getContext = () => null
      return () => void (HTMLCanvasElement.prototype.getContext = getContext)
    })
    await webgl.loseContext({ isRestored: false })
    await expect(viewport).toContainText('Update the graphics driver')
    await page.screenshot({ path: info.outputPath('given-up.png') })
    await mend.evaluate((mend) => mend())
    await studio.button('Try again').click()
    await expectSamePicture()
  })

  await studio.clickMenu('close')
  await expect.poll(() => webgl.liveContexts()).toBe(0)
})

test('without WebGL the viewport says why, and the job can still be done', async ({
  launch,
  folder,
}, info) => {
  const studio = await launch({
    args: ['--disable-gpu', '--disable-software-rasterizer', '--use-gl=disabled'],
  })
  const { page } = studio
  await studio.willChoose(join(ROOT, 'resources/samples/dungeon/maps/dungeon.obj'))
  await page.getByRole('button', { name: 'Import map' }).click()
  await expect(studio.dialog).toContainText('WebGL 2')
  await page.screenshot({ path: info.outputPath('import.png') })
  await studio.acceptImportAndBake('Yard')
  await expect(page.locator('.viewport')).toContainText(
    /WebGL 2 is not available.*Update the graphics driver/,
  )

  const firstHash = await studio.traceHash.textContent()
  await studio.showPanel('Fear')
  await studio.setField('Quiet band from', '12')
  await expect(studio.traceHash).not.toHaveText(firstHash)
  await studio.button('Step forward').click()
  await expect(studio.playhead).toHaveValue('50')
  await page.screenshot({ path: info.outputPath('studio.png') })

  const exported = folder('exported')
  await studio.exportAs('Navmesh (Detour)', join(exported, 'dungeon.bin'))
  expect(readdirSync(exported)).toEqual(['dungeon.bin'])
})
