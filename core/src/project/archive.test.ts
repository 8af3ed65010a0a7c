import { strToU8, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { exportAmong, MOST_UNZIPPED_BYTES, projectAmong, unzip } from './archive.ts'

const zipOf = (paths) =>
  zipSync(Object.fromEntries(paths.map((path) => [path, strToU8(path.endsWith('/') ? '' : 'text')])))
const opened = (paths) => [...projectAmong(unzip(zipOf(paths), 'keep.zip'), 'keep.zip').keys()]
const PROJECT = ['drover.json', 'maps/höhle.obj', 'scenarios/raid.json']
const under = (folder) => PROJECT.map((path) => folder + path)

test.each([
  ['as the studio saves it', PROJECT],
  [
    'by the Finder',
    ['keep/', ...under('keep/'), 'keep/.DS_Store', ...under('__MACOSX/keep/'), 'keep/scenarios/._raid.json'],
  ],
  ['by PowerShell', under('keep/').map((path) => path.replaceAll('/', '\\'))],
  ['by tar', under('./')],
  [
    'with its repository',
    [
      ...under('game/keep/'),
      'game/README',
      'game/keep/.git/config',
      'game/keep/.drover/tiles.bin',
      'game/keep/.drover-save-1.ready/0',
    ],
  ],
])('a project zipped %s opens', (_, paths) => {
  expect(opened(paths)).toEqual(PROJECT)
})

test.each(['../x', 'maps/../../x', '/x', 'C:\\x', '..\\x'])('a zip that holds %s is refused', (path) => {
  expect(() => opened([...PROJECT, path])).toThrow('leads outside')
})

test('a zip that is no project, several, or no zip is named as such', () => {
  expect(() => opened(['a.jpg', 'b.jpg'])).toThrow(
    'not a Drover project: it holds a.jpg, b.jpg, and no drover.json',
  )
  expect(() => opened([...under('a/'), ...under('b/')])).toThrow('several projects: a/, b/')
  for (const bytes of [zipOf(PROJECT).subarray(0, 200), strToU8('text'), new Uint8Array()])
    expect(() => unzip(bytes, 'keep.zip')).toThrow('keep.zip: This zip cannot be read')
})

test('a zip that says it holds too much is refused before it is unpacked', () => {
  const zip = Buffer.from(zipSync({ 'drover.json': strToU8('{}') }, { level: 0 }))
  const ORIGINAL_SIZE = 24
  zip.writeUInt32LE(MOST_UNZIPPED_BYTES + 1, zip.indexOf('PK\x01\x02') + ORIGINAL_SIZE)
  expect(() => unzip(zip, 'keep.zip')).toThrow('more than 1,024 MB')
})

test('a name in UTF-8 is read as such though the zip does not say so', () => {
  const zip = Buffer.from(zipOf(['höhle.obj']))
  const FLAGS = 8
  zip.writeUInt16LE(0, zip.indexOf('PK\x01\x02') + FLAGS)
  expect([...unzip(zip, 'keep.zip').keys()]).toEqual(['höhle.obj'])
})

test('the zip of an export is known by its main file', () => {
  const among = (...paths) => exportAmong(paths, ['gltf', 'bin'])
  expect(among('navmesh.gltf.bin', 'navmesh.gltf')).toBe('navmesh.gltf')
  expect(among('navmesh.ogre.bin', 'navmesh.bin')).toBe('navmesh.bin')
  expect([among('a.bin', 'drover.json'), among('a.bin', 'other.bin'), among()]).toEqual([
    undefined,
    undefined,
    undefined,
  ])
})
