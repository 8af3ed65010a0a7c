import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { drover, editFile, flatProject, sampleCopy } from './testing/drover.ts'

it('reports its figures, and takes every tile from the cache the next time', async () => {
  const project = await flatProject()
  const { json: first } = await drover('bake', project, '--json')
  // Each open side loses one cell as a ledge and two to the agent's radius.
  const eroded = (yards) => yards - 2 * 3 * 0.3
  expect(first).toMatchObject({
    tiles: 20,
    walkableSquareYards: expect.closeTo(eroded(62) * eroded(60) + eroded(10) * eroded(60), -2),
    bakeMs: expect.any(Number),
    cachedTiles: 0,
  })
  expect((await drover('bake', project, '--json')).json).toMatchObject({
    polygons: first.polygons,
    bakedTiles: 0,
  })
  expect((await drover('bake', project, '--force', '--json')).json.cachedTiles).toBe(0)
})

it('gives the same bytes on any number of threads, and with the cache spoilt or deleted', async () => {
  const project = sampleCopy()
  const exported = async (...flags) => {
    expect((await drover('bake', project, ...flags)).status).toBe(0)
    await drover('export', project, '--format', 'detour', '--out', join(project, 'out.bin'))
    return readFileSync(join(project, 'out.bin'))
  }
  const onOne = await exported('--jobs', '1')
  expect(await exported('--jobs', '3', '--force')).toEqual(onOne)
  writeFileSync(join(project, '.drover/tiles.bin'), 'spoilt'.repeat(100))
  expect(await exported()).toEqual(onOne)
  rmSync(join(project, '.drover'), { recursive: true })
  expect(await exported()).toEqual(onOne)
})

it('estimates without baking, with the rounded sizes', async () => {
  const project = await flatProject()
  const { stdout } = await drover('bake', project, '--estimate')
  expect(stdout).toMatch(/20 of 20 tiles to bake: about [\d.]+ s and \d+ MB\.\n.*climb 0\.8 yd/)
  expect(existsSync(join(project, '.drover'))).toBe(false)
})

it('fails on an empty bake, with the cause and the line to change', async () => {
  const project = await flatProject()
  editFile(join(project, 'drover.json'), ['world', 'worldUnitsPerYard'], 91.44)
  const { status, stderr, json } = await drover('bake', project, '--json')
  expect([status, json.error.code]).toEqual([1, 'empty-bake'])
  expect(stderr).toMatch(
    /error: drover\.json:3:\d+: Nothing is walkable\. The whole map is 0\.88 by 0\.66 yd/,
  )
})
