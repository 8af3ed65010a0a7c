import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { piece } from './level.ts'
import type { Studio } from './studio.ts'

/** A yard with a wall, a ramp of 50°, a raft that nothing reaches, and a marker in mid-air. */
const YARD = {
  formatVersion: 1,
  world: { worldUnitsPerYard: 1, axes: 'y-up' },
  pieces: [
    piece('yard', [0, -1, 0], [30, 1, 24]),
    piece('wall', [-5, 0, 4], [1, 4, 8], { walkable: false }),
    piece('ramp', [5, 0, -6], [6, 6, 5], { shape: 'ramp' }),
    piece('raft', [-23, -1, 4], [8, 1, 8]),
  ],
  spawns: [{ id: 'gate', position: [0, 0, 10] }],
  markers: [{ id: 'chest', position: [-10, 9, -8] }],
}

export function writeYard(folder: string): string {
  writeFileSync(join(folder, 'drover.json'), JSON.stringify(YARD, null, 2))
  return folder
}

/** Steers the pointer by the status bar until it is over (x, z) of the framed yard, and gives its pixel. */
export async function pointAt({ page }: Studio, x: number, z: number): Promise<[number, number]> {
  const box = await page.locator('.viewport').boundingBox()
  const pixelsPerYard = Math.min(box.width / 50, box.height / 30)
  const readout = page.locator('.status-bar .cursor')
  const pixel: [number, number] = [box.x + box.width / 2, box.y + box.height / 2]
  await page.mouse.move(0, 0)
  await expect(readout).toHaveText('–')
  for (let tries = 0, shown = '–'; tries < 12; tries++) {
    await page.mouse.move(...pixel)
    await expect(readout).not.toHaveText(shown)
    shown = await readout.textContent()
    const [atX, , atZ] = shown.split(',').map(Number)
    if (Math.hypot(x - atX, z - atZ) < 0.5) return pixel
    pixel[0] += (x - atX) * pixelsPerYard
    pixel[1] += (z - atZ) * pixelsPerYard * 0.7
  }
  throw new Error(`The pointer did not reach (${x}, ${z}).`)
}
