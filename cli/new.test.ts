import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, it } from 'vitest'
import { box, levelOf, serverFiles } from '@drover/core/internal/testing'
import { glbOf, hallAndCellar } from '../core/src/testing/gltf-files.ts'
import { drover, scratch } from './testing/drover.ts'

const HILL = fileURLToPath(new URL('../core/src/project/fixtures/version-1/maps/hill.png', import.meta.url))
const FLOOR = 'v 0 0 0\nv 20 0 0\nv 20 30 0\nv 0 30 0\nf 1 2 3 4\n'

function mapFile(name, contents) {
  const file = join(scratch(), name)
  writeFileSync(file, contents)
  return file
}

it('mirrors a Z-up map into a project that bakes, and never makes a project over another', async () => {
  const project = join(scratch(), 'keep')
  const args = ['new', project, '--map', mapFile('Étage 1.OBJ', FLOOR), '--unit', 'm', '--up', 'z', '--json']
  expect((await drover(...args, '--mirror')).json).toMatchObject({
    triangles: 2,
    bounds: { min: [-20, 0, 0], max: [0, 30, 0] },
  })
  expect((await drover('bake', project)).status).toBe(0)

  const text = readFileSync(join(project, 'drover.json'), 'utf8')
  expect((await drover(...args)).json.error.code).toBe('already-exists')
  expect(readFileSync(join(project, 'drover.json'), 'utf8')).toBe(text)
})

it("asks for a heightmap's size, leaves nothing behind, and then takes it in the map's unit", async () => {
  const project = join(scratch(), 'hill')
  const args = ['new', project, '--map', HILL, '--unit', 'ft']
  expect(await drover(...args)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--heightmap-size'),
  })
  expect(existsSync(project)).toBe(false)
  expect((await drover(...args, '--heightmap-size', '60,90,6', '--json')).json.bounds.max).toEqual([
    60, 6, 90,
  ])
})

it("does not follow a companion's link out of the map's folder", async () => {
  const map = mapFile('a.gset', 'f linked.obj\n')
  symlinkSync(mapFile('elsewhere.obj', FLOOR), join(map, '../linked.obj'))
  const outcome = await drover('new', join(scratch(), 'a'), '--map', map, '--unit', 'm')
  expect(outcome).toMatchObject({ status: 2, stderr: expect.stringContaining('not in its folder') })
})

it('makes a project in a folder that has a file called scenarios', async () => {
  const folder = scratch()
  writeFileSync(join(folder, 'scenarios'), 'notes')
  writeFileSync(join(folder, 'yard.obj'), 'v 0 0 0\nv 0 0 9\nv 9 0 9\nf 1 2 3\n')
  expect((await drover('new', folder, '--map', join(folder, 'yard.obj'), '--unit', 'yd')).status).toBe(0)
})

it("names a glTF's other scenes, and reads the one that --scene names", async () => {
  const map = mapFile('keep.glb', await glbOf(hallAndCellar()))
  const made = (...options) =>
    drover('new', join(scratch(), 'keep'), '--map', map, '--unit', 'yd', '--json', ...options)
  expect(await made()).toMatchObject({
    json: { scene: 'Hall', bounds: { min: [0, 1, 0] } },
    stderr: expect.stringMatching(/also has "Cellar".*--scene/),
  })
  expect((await made('--scene', 'Cellar')).json).toMatchObject({ bounds: { min: [0, -4, 0] }, warnings: [] })
})

it("asks for the unit of a .bin, and of a map beside a server's navmesh", async () => {
  const [server, project] = [scratch(), join(scratch(), 'keep')]
  const { navmesh } = await levelOf([box([0, -1, 0], [9, 0, 9])])
  for (const [name, bytes] of Object.entries(serverFiles(navmesh.data)))
    writeFileSync(join(server, name), bytes)
  for (const source of [
    [mapFile('keep.bin', 'TESM')],
    [join(server, '529.mmap'), '--map', mapFile('a.obj', FLOOR)],
  ]) {
    const { status, stderr } = await drover('new', project, '--navmesh', ...source)
    expect([status, stderr, existsSync(project)]).toEqual([
      2,
      expect.stringMatching(/never guessed. Give --unit/),
      false,
    ])
  }
})
