// Takes the README's picture and the welcome page's from the real app, and renders its icon.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ROOT, Studio } from '../e2e/studio.ts'

const VOID_ZONE_MS = '14500'
const ICON_PIXELS = 512
const DRAWN_WITHIN_MS = 1500

const userData = mkdtempSync(join(tmpdir(), 'drover-'))
const studio = await Studio.launch({ userData, size: [1500, 900] })
const { page } = studio

async function take(subject, path, options) {
  await page.waitForTimeout(DRAWN_WITHIN_MS)
  await subject.screenshot({ path: join(ROOT, path), ...options })
}

try {
  await studio.openSample()
  await studio.playhead.fill(VOID_ZONE_MS)
  await studio.playhead.blur()
  await studio.button('Names and sources').click()
  await studio.button('Fear rings').click()
  const hideText = '.legend, .labels { display: none }'
  await take(page.locator('.viewport'), 'renderer/project/pictures/dungeon.jpg', {
    style: hideText,
    quality: 80,
  })

  await studio.button('Names and sources').click()
  await studio.button('Fear rings').click()
  const { x, y, width, height } = await page.locator('.viewport').boundingBox()
  await page.mouse.move(x + width * 0.68, y + height * 0.5)
  await page.mouse.wheel(0, -260)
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
