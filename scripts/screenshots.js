// Takes the README's picture and the welcome page's from the real app, and renders its icon.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ROOT, Studio } from '../e2e/studio.ts'

const ICON_PIXELS = 512
const DRAWN_WITHIN_MS = 1500
/** The moment of each sample to show, and the wheel's turn toward its middle. The dungeon is left open. */
const SAMPLES = [
  { title: 'Battleground', atMs: '6600', wheelPixels: -150 },
  { title: 'Field', atMs: '18600', wheelPixels: -450 },
  { title: 'Dungeon', atMs: '14500', wheelPixels: 0 },
]

const userData = mkdtempSync(join(tmpdir(), 'drover-'))
const studio = await Studio.launch({ userData, size: [1500, 900] })
const { page } = studio
const viewport = page.locator('.viewport')

async function take(subject, path, options) {
  await page.waitForTimeout(DRAWN_WITHIN_MS)
  await subject.screenshot({ path: join(ROOT, path), ...options })
}

async function zoom(across, wheelPixels) {
  const { x, y, width, height } = await viewport.boundingBox()
  await page.mouse.move(x + width * across, y + height / 2)
  await page.mouse.wheel(0, wheelPixels)
}

try {
  for (const [index, { title, atMs, wheelPixels }] of SAMPLES.entries()) {
    if (index > 0) await studio.clickMenu('close')
    await studio.openSample(title)
    await studio.playhead.fill(atMs)
    await studio.playhead.blur()
    await studio.button('Fear rings').click()
    await zoom(0.5, wheelPixels)
    await take(viewport, `renderer/src/features/project/pictures/${title.toLowerCase()}.jpg`, {
      style: '.viewport > :not(:first-child) { display: none }',
      quality: 80,
    })
  }

  await studio.button('Fear rings').click()
  await zoom(0.68, -260)
  await take(page, 'docs/images/studio.png')

  await page.setContent(
    `<style>html, body { background: none }</style>${readFileSync(join(ROOT, 'resources/icon.svg'), 'utf8')}`,
  )
  await page.locator('svg').evaluate((svg, pixels) => svg.setAttribute('width', pixels), ICON_PIXELS)
  await take(page.locator('svg'), 'build/icon.png', { omitBackground: true })
} finally {
  await studio.quit()
  rmSync(userData, { recursive: true, force: true })
}
