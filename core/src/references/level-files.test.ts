import { expect, test } from 'vitest'
import { readMap } from '../map/index.ts'
import { decodeText, encodeText } from '../text/index.ts'
import { gatherLevelFiles, withMovedFiles } from './level-files.ts'

const obj = (size) => `v 0 0 0\nv 0 0 ${size}\nv ${size} 0 0\nf 1 2 3\n`
const DISK = {
  'maps/keep.obj': obj(1),
  '../art/Keep.obj': obj(2),
  '/srv/set/yard.gset': 'f meshes/yard.obj\n',
  '/srv/set/meshes/yard.obj': obj(3),
  '../mmaps/001.mmap': 'header',
  '../mmaps/0013232.mmtile': 'tile',
  'maps/torn.glb': 'torn',
}

async function gather(files, navmesh) {
  const read = async (path) => DISK[path] && encodeText(DISK[path])
  const found = await gatherLevelFiles({ maps: files.map((file) => ({ file })), navmesh }, [], read, readMap)
  const texts = Object.entries(found.files).map(([path, bytes]) => [path, decodeText(bytes)])
  return { ...found, files: Object.fromEntries(texts) }
}

test('outside maps, companions and navmeshes come inside, and replace nothing there', async () => {
  const navmesh = { file: '../mmaps/001.mmap', tiles: ['0013232.mmtile'] }
  const { files, moved, problems } = await gather(
    ['../art/Keep.obj', 'maps/keep.obj', '/srv/set/yard.gset', '../art/Keep.obj'],
    navmesh,
  )
  expect(problems).toEqual([])
  expect(files).toEqual({
    'maps/keep.obj': obj(1),
    'maps/keep/Keep.obj': obj(2),
    'maps/yard.gset': DISK['/srv/set/yard.gset'],
    'maps/meshes/yard.obj': obj(3),
    'navmesh/001.mmap': 'header',
    'navmesh/0013232.mmtile': 'tile',
  })
  const text = (map, mesh) =>
    `{ "maps": [{ "file": "${map}" }], // ../art/Keep.obj\n "navmesh": { "file": "${mesh}" },, }`
  expect(withMovedFiles(text('../art/Keep.obj', navmesh.file), moved)).toBe(
    text('maps/keep/Keep.obj', 'navmesh/001.mmap'),
  )
})

test('what cannot be read is named, and what is there is copied all the same', async () => {
  const { files, moved, problems } = await gather(['../gone.obj', 'maps/torn.glb'], {
    file: 'navmesh/gone.bin',
  })
  expect(problems.map(({ file }) => file)).toEqual(['../gone.obj', 'maps/torn.glb', 'navmesh/gone.bin'])
  expect([files, moved.size]).toEqual([{ 'maps/torn.glb': 'torn' }, 0])
})
