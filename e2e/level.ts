import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import type { Vec3 } from '../core/src/space/index.ts'
import type { Studio } from './studio.ts'

type Place = readonly [x: number, z: number]

/** A piece or a door, as drover.json has it. */
export const piece = (
  id: string,
  position: Vec3,
  [widthYards, heightYards, depthYards]: Vec3,
  more = {},
) => ({
  id,
  position,
  widthYards,
  heightYards,
  depthYards,
  ...more,
})

/** A Y-up level, worked with the mouse from the top-down camera. */
export class TopView {
  readonly #studio: Studio
  #pixelOf: (place: Place) => [number, number]

  constructor(studio: Studio) {
    this.#studio = studio
  }

  /** Learns where the ground is on the screen from the status bar, as a user would. It needs a level to read. */
  async takeBearings() {
    const { page } = this.#studio
    const { x, y, width, height } = await page.locator('.viewport').boundingBox()
    const [left, top, apart] = [Math.round(x + width / 2 - 60), Math.round(y + height / 2 - 60), 120]
    const read = async (across: number, down: number) => {
      await page.mouse.move(across, down)
      await page.evaluate(() => new Promise(requestAnimationFrame))
      return (await page.locator('.status-bar .cursor').textContent()).split(',').map(Number)
    }
    const [[x0, , z0], [x1]] = [await read(left, top), await read(left + apart, top + apart)]
    const pixelsPerUnit = apart / (x1 - x0)
    this.#pixelOf = ([across, along]) => [
      left + (across - x0) * pixelsPerUnit,
      top + (along - z0) * pixelsPerUnit,
    ]
  }

  pixelOf(place: Place, [right, down] = [0, 0]): [number, number] {
    const [x, y] = this.#pixelOf(place)
    return [x + right, y + down]
  }

  async use(tool: string) {
    await this.#studio.page.getByRole('toolbar', { name: 'Tools' }).getByLabel(tool, { exact: true }).click()
  }

  async click(...places: Place[]) {
    for (const place of places) await this.#studio.page.mouse.click(...this.pixelOf(place))
  }

  /** `aside` is in pixels, for a grip that stands off its place. */
  async drag(
    from: Place,
    to: Place,
    { aside = [0, 0] as [number, number], beforeDrop = async () => {} } = {},
  ) {
    const { mouse } = this.#studio.page
    await mouse.move(...this.pixelOf(from, aside))
    await mouse.down()
    await mouse.move(...this.pixelOf(to, aside), { steps: 2 })
    await beforeDrop()
    await mouse.up()
  }
}

/** Saves, and gives the `drover.json` that is then on disk. Its comments must have lines of their own. */
export async function savedProject(studio: Studio, folder: string, keys = 'ControlOrMeta+s') {
  await studio.page.keyboard.press(keys)
  await expect(studio.page.getByText('Saved', { exact: true })).toBeVisible()
  return JSON.parse(readFileSync(join(folder, 'drover.json'), 'utf8').replace(/^\s*\/\/.*/gm, ''))
}
