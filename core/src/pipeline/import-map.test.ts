import { describe, expect, it, onTestFinished } from 'vitest'
import { inlineBakers } from '../bake/tiles/index.ts'
import { projectFormat } from '../project/index.ts'
import { editDocument, parseDocument, valueOrThrow } from '../settings/index.ts'
import { floorDocument, glbOf, hallAndCellar } from '../testing/gltf-files.ts'
import { fbxScene, GSET, OBJ, png, readerOf, textFbx } from '../testing/map-files.ts'
import {
  addMap,
  importMap,
  mapSizeYards,
  Pipeline,
  previewGeometry,
  previewMap,
  proposeImport,
  reimportMap,
  scaledByMeasure,
} from './index.ts'

const YARDS = { worldUnitsPerYard: 1, up: 'y' }
const preview = (files) => previewMap(Object.keys(files)[0], readerOf(files))
const open = (text) => valueOrThrow(parseDocument(text, 'drover.json', projectFormat))
const floor = await preview({ 'a.obj': OBJ })
const wider = await preview({ 'a.obj': OBJ.replaceAll('v 2', 'v 5') })

it.each([
  [{ 'a.fbx': textFbx(fbxScene()) }, 'in', 'z'],
  [{ 'a.obj': OBJ }, 'm', 'y'],
  [{ 'a.obj': `# This file uses centimeters as units\n${OBJ}` }, 'cm', 'y'],
  [{ 'a.obj': 'v 0 0 0\nv 5000 0 0\nv 0 5000 400\nf 1 2 3' }, 'cm', 'z'],
])('proposes a unit and an up axis (%#)', async (files, unit, up) => {
  expect(proposeImport(await preview(files))).toMatchObject({ unitsPerYard: { unit }, up: { value: up } })
})

it('takes its scale from a measured length', () => {
  const choice = scaledByMeasure(YARDS, 2, 10)
  expect(mapSizeYards(floor, choice)).toEqual({ width: 10, depth: 15, height: 0 })
  expect(previewGeometry(floor, choice).bounds).toEqual({ min: [0, 0, 0], max: [10, 0, 15] })
  expect(() => scaledByMeasure(YARDS, 0, 10)).toThrow('No scale')
})

it("adds a map in its own unit, without overwriting another's file of the same name", async () => {
  const first = importMap(undefined, floor, YARDS)
  const second = await addMap(
    first.projectText,
    wider,
    { worldUnitsPerYard: 3, up: 'z' },
    readerOf(first.files),
  )
  expect(Object.keys(second.files)).toEqual(['maps/a-2/a.obj'])
  expect(open(second.projectText)).toMatchObject({
    world: { worldUnitsPerYard: 1, axes: 'y-up' },
    maps: [{ file: 'maps/a.obj' }, { file: 'maps/a-2/a.obj', up: 'z', unitsPerYard: 3 }],
  })
})

it('re-imports a changed map without changing a byte of the project', async () => {
  const first = importMap(undefined, floor, YARDS)
  const text = editDocument(first.projectText, ['spawns'], [{ id: 'a', position: [1, 1, 1] }])
  expect(await reimportMap(text, 0, wider, readerOf(first.files))).toEqual({
    projectText: text,
    files: { 'maps/a.obj': wider.files['a.obj'] },
  })
})

it("brings in a .gset's settings, links and volumes, in yards and only once", async () => {
  const gset = await preview({ 'a.gset': GSET, 'floor.obj': OBJ })
  const choice = { worldUnitsPerYard: 0.5, up: 'y', axes: 'z-up' }
  const project = open(importMap(importMap(undefined, gset, choice).projectText, gset, choice).projectText)
  expect(project).toMatchObject({
    agents: [{ heightYards: 3.6, radiusYards: 1, climbYards: 0.8, slopeDegrees: 50 }],
    bake: { cellSizeYards: 0.5, cellHeightYards: 0.2, tileCells: 48, partition: 'monotone' },
    areas: [{ id: 'jump' }, { id: 'water', cost: 10 }],
    links: [{ from: [0, 0, 1], to: [2, -3, 1], radiusYards: 1.2, twoWay: false, area: 'jump' }],
    areaVolumes: [
      {
        area: 'water',
        heightYards: 4,
        outline: [
          [0, 0, 0.5],
          [0, -3, 0.5],
          [2, -3, 0.5],
        ],
      },
    ],
  })
})

it('refuses a heightmap without a size, and a project of a newer format', async () => {
  const heightmap = await preview({ 'a.png': png(new Uint8Array(4)) })
  expect(() => importMap(undefined, heightmap, YARDS)).toThrow('does not say how large')
  expect(() => importMap('{ "formatVersion": 2 }', floor, YARDS)).toThrow('formatVersion 2')
})

describe('a glTF of several scenes', async () => {
  const files = { 'a.glb': await glbOf(hallAndCellar()) }
  const cellar = importMap(undefined, await previewMap('a.glb', readerOf(files), 'Cellar'), YARDS)

  it('stores its scene, for as long as there is a choice', async () => {
    const sceneAfter = async (newer) =>
      open(
        (await reimportMap(cellar.projectText, 0, await preview(newer), readerOf(cellar.files))).projectText,
      ).maps[0].scene
    expect(open(cellar.projectText).maps[0].scene).toBe('Cellar')
    expect(await sceneAfter(files)).toBe('Hall')
    expect(await sceneAfter({ 'a.glb': await glbOf(floorDocument()) })).toBeUndefined()
  })

  it('gives new geometry when the scene changes, and names the others only if none was chosen', async () => {
    const notes = []
    const pipeline = new Pipeline({
      read: readerOf(cellar.files),
      bakers: inlineBakers,
      onNote: ({ message }) => notes.push(message),
    })
    onTestFinished(() => pipeline.dispose())
    async function heightsOf(...scenes) {
      const maps = scenes.map((scene) => ({ ...open(cellar.projectText).maps[0], scene }))
      const { min, max } = (await pipeline.geometry({ ...open(cellar.projectText), maps })).bounds
      return [min[1], max[1]]
    }
    expect(await heightsOf('Cellar')).toEqual([0, 0])
    expect(await heightsOf('Hall')).toEqual([5, 5])
    expect(await heightsOf('Hall', 'Cellar')).toEqual([0, 5])
    expect(notes).toEqual([])
    expect(await heightsOf(undefined)).toEqual([5, 5])
    expect(notes).toEqual(['Only the scene "Hall" is read. The file also has "Cellar".'])
  })
})

it('refuses a scene for a file that has none', async () => {
  await expect(previewMap('a.obj', readerOf({ 'a.obj': OBJ }), 'Hall')).rejects.toThrow(
    'a.obj: The file has no scenes.',
  )
})
