import { crc32 } from 'node:zlib'
import { describe, expect, it } from 'vitest'
import {
  BINARY_STL,
  binaryFbx,
  fbxScene,
  fbxTemplate,
  FLOOR,
  GSET,
  OBJ,
  ply,
  png,
  readFiles,
  summaryOf,
  TEXT_STL,
  textFbx,
} from '../testing/map-files.ts'

const namesIn = async (files) => (await readFiles(files)).objects.map(({ name }) => name)
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')
const plyWith = (element, ...lists) =>
  String(ply('ascii'))
    .replace('face 1', `${element} ${lists.length}`)
    .replace('4 0 1 2 3', lists.map((list) => [list.length, ...list].join(' ')).join('\n'))

it.each([
  ['OBJ', { 'a.obj': OBJ }],
  [
    'OBJ with a byte-order mark, CRLF and tabs',
    { 'Café 1.OBJ': `\uFEFF${OBJ.replaceAll('\n', '\r\n').replaceAll(' ', '\t')}` },
  ],
  ['OBJ in UTF-16', { 'a.obj': utf16(OBJ) }],
  [
    'OBJ with negative and slashed indices',
    { 'a.obj': OBJ.replace('f 1 2 3 4', 'f -4/1/1 -3//2 \\\n -2/3 -1') },
  ],
  ['OBJ with exponents, commas and colours', { 'a.obj': OBJ.replace('v 2 1 3', 'v 0.2E+1 1,0 30e-1 1 0 0') }],
  ['text STL', { 'a.stl': TEXT_STL }],
  ['text STL in capitals and UTF-16', { 'a.stl': utf16(TEXT_STL.toUpperCase()) }],
  ['binary STL', { 'a.stl': BINARY_STL }],
  ['text PLY', { 'a.ply': ply('ascii') }],
  ['little-endian PLY', { 'a.ply': ply('binary_little_endian') }],
  ['big-endian PLY', { 'a.ply': ply('binary_big_endian') }],
  ['text FBX', { 'a.fbx': textFbx(fbxScene()) }],
  ['binary FBX 7.4', { 'a.fbx': binaryFbx(fbxScene(), 7400) }],
  ['binary FBX 7.5', { 'a.fbx': binaryFbx(fbxScene(), 7500) }],
  ['big-endian FBX 7.4', { 'a.fbx': binaryFbx(fbxScene(), 7400, true) }],
  ['big-endian FBX 7.5', { 'a.fbx': binaryFbx(fbxScene(), 7500, true) }],
  ['OBJ with a stray edge and point as faces', { 'a.obj': `${OBJ}v 9 9 9\nf 1 5\nf 5\n` }],
  ['PLY with a stray edge as a face', { 'a.ply': plyWith('face', [0, 2], [0, 1, 2, 3]) }],
  ['a PLY strip', { 'a.ply': plyWith('tristrips', [0, 1, 3, 2]) }],
  ['PLY strips that restart', { 'a.ply': plyWith('tristrips', [0, 1, 3, -1, 3, -1, 3, 1, 2, -1]) }],
  ['PLY strips joined by repeated vertices', { 'a.ply': plyWith('tristrips', [0, 1, 3, 3, 3, 3, 3, 1, 2]) }],
  ['a .gset', { 'a.gset': GSET, 'Meshes/floor.obj': OBJ }],
  ['a .gset saved beside its mesh', { 'a.gset': GSET, 'floor.obj': OBJ }],
])('reads %s', async (_, files) => {
  expect(summaryOf(await readFiles(files))).toEqual(FLOOR)
})

it('keeps a concave face within its outline', async () => {
  const mesh = await readFiles({ 'a.obj': 'v 0 0 0\nv 2 0 1\nv 0 0 2\nv 4 0 1\nf 1 2 3 4' })
  expect(summaryOf(mesh).upwardArea).toBe(2)
  expect([...mesh.indices].filter((corner) => corner === 1)).toHaveLength(2)
})

it('keeps both triangles of a twisted quad', async () => {
  const mesh = await readFiles({ 'a.obj': 'v 0 0 0\nv 1 8 2\nv 3 3 3\nv 4 5 2\nf 1 2 3 4' })
  expect(summaryOf(mesh)).toMatchObject({ triangles: 2, min: [0, 0, 0], max: [4, 8, 3] })
})

it('names objects as the file does', async () => {
  const obj = `${OBJ}o Hall #1\nf 1 2 3\ng floor\nf 1 2 3\no Yard\ng Yard\nf 1 2 3`
  expect(await namesIn({ 'a.obj': obj })).toEqual(['', 'Hall #1', 'Hall #1/floor', 'Yard'])
  expect(await namesIn({ 'a.stl': TEXT_STL })).toEqual(['deck'])
  expect(await namesIn({ 'a.fbx': binaryFbx(fbxScene(), 7400) })).toEqual(['Deck'])
})

describe('FBX', () => {
  it.each([
    [
      "a parent's turn",
      { 'Lcl Translation': [10, 0, 0] },
      { 'Lcl Rotation': [0, 90, 0] },
      [0, 1, -12],
      [3, 1, -10],
    ],
    ['a pivot', { 'Lcl Rotation': [0, 180, 0], RotationPivot: [2, 0, 3] }, {}, [2, 1, 3], [4, 1, 6]],
    [
      'pre- and post-rotations',
      { PreRotation: [10, 20, 30], PostRotation: [10, 20, 30] },
      {},
      [0, 1, 0],
      [2, 1, 3],
    ],
    [
      'a geometric move, not inherited',
      { GeometricTranslation: [0, 4, 0] },
      { GeometricTranslation: [9, 9, 9] },
      [0, 5, 0],
      [2, 5, 3],
    ],
    ['a mirror, with the floor still up', { 'Lcl Scaling': [-1, 1, 1] }, {}, [-2, 1, 0], [0, 1, 3]],
  ])('applies %s', async (_, deck, ship, min, max) => {
    expect(summaryOf(await readFiles({ 'a.fbx': textFbx(fbxScene(deck, ship)) }))).toEqual({
      ...FLOOR,
      min,
      max,
    })
  })

  it.each([
    [0, [3, 2, 0]],
    [5, [0, 0, 2]],
  ])('turns in rotation order %i', async (order, max) => {
    const scene = fbxScene({
      'Lcl Rotation': [90, 0, 90],
      RotationOrder: [order],
      GeometricTranslation: [0, -1, 0],
    })
    expect(summaryOf(await readFiles({ 'a.fbx': textFbx(scene) })).max).toEqual(max)
  })

  it.each([
    ['the model switches it off', { RotationActive: [0] }, { RotationActive: [1] }, false],
    ['the template switches it off', {}, { RotationActive: [0] }, false],
    ['it is for limits only', { RotationActive: [1], RotationSpaceForLimitOnly: [1] }, {}, false],
    ['the model switches it on', { RotationActive: [1] }, { RotationActive: [0] }, true],
  ])('heeds the rotation space, or not, when %s', async (_, own, defaults, isHeeded) => {
    const turned = { 'Lcl Rotation': [90, 0, 90] }
    const read = async (deck, template = {}) =>
      (await readFiles({ 'a.fbx': textFbx([fbxTemplate(template), ...fbxScene({ ...turned, ...deck })]) }))
        .positions
    for (const space of [{ PreRotation: [0, 90, 0] }, { PostRotation: [0, 90, 0] }, { RotationOrder: [5] }]) {
      expect(await read(space)).not.toEqual(await read({}))
      expect(await read({ ...space, ...own }, defaults)).toEqual(await read(isHeeded ? space : {}))
    }
  })

  it("takes what a model leaves out from the file's template", async () => {
    const scene = [
      fbxTemplate({ 'Lcl Translation': [0, 5, 0] }),
      ...fbxScene({}, { 'Lcl Translation': [0, 0, 0] }),
    ]
    expect(summaryOf(await readFiles({ 'a.fbx': binaryFbx(scene, 7400) })).max).toEqual([2, 6, 3])
  })

  it('reads version 6, whose models hold their own meshes', async () => {
    const text = `Objects: { Model: "Model::Deck", "Mesh" { Properties60: { Property: "Lcl Translation", "", "A+",0,1,0 }
      Vertices: 0,0,0,0,0,3,\n2,0,3,2,0,0 PolygonVertexIndex: 0,1,2,-4 } } Connections: { Connect: "OO", "Model::Deck", "Model::Scene" }`
    expect(summaryOf(await readFiles({ 'a.fbx': text }))).toEqual(FLOOR)
  })

  it('gives its unit and up axis as hints', async () => {
    const { hints } = await readFiles({ 'a.fbx': textFbx(fbxScene()) })
    expect([hints.up.value, hints.unitsPerYard.value]).toEqual(['z', 36])
  })
})

it.each([
  ['8 bits', png(Uint8Array.of(0, 51, 102, 255)), 0.2],
  ['16 bits', png(Uint16Array.of(0, 1, 2, 65_535)), 1 / 65_535],
  ['grey saved as colour', png(Uint8Array.of(0, 0, 0, 51, 51, 51, 9, 9, 9, 255, 255, 255), 3), 0.2],
])('reads a heightmap of %s into a unit cube', async (_, bytes, topRight) => {
  const mesh = await readFiles({ 'a.png': bytes })
  expect(summaryOf(mesh)).toEqual({ triangles: 2, min: [0, 0, 0], max: [1, 1, 1], upwardArea: 1 })
  expect([...mesh.positions.subarray(3, 6)]).toEqual([1, topRight, 0])
})

const hugePng = Buffer.from(png(new Uint8Array(4)))
hugePng.writeUInt32BE(100_000_000, 16)
hugePng.writeUInt32BE(crc32(hugePng.subarray(12, 29)), 29)

it.each([
  ['an empty file', { 'a.obj': '' }, 'is empty'],
  ['a Git LFS pointer', { 'a.fbx': 'version https://git-lfs.github.com/spec/v1\n' }, 'Git LFS pointer'],
  ['an unknown kind', { 'a.blend': 'x' }, 'does not read this kind'],
  ['a PLY named .obj', { 'a.obj': ply('ascii') }, 'this is a PLY file'],
  ['an OBJ named .stl', { 'a.stl': OBJ }, 'this is an OBJ file'],
  ['an archive named .glb', { 'a.glb': 'PK\x03\x04....' }, 'a ZIP archive'],
  ['points alone', { 'a.obj': 'v 0 0 0' }, 'no triangles'],
  ['a bad coordinate', { 'a.obj': OBJ.replace('2 1 3', '2 nan 3') }, 'a.obj:3: "nan"'],
  ['a missing vertex', { 'a.obj': `${OBJ}f 1 2 9` }, 'a.obj:6: This face uses vertex 9'],
  ['a cut text STL', { 'a.stl': TEXT_STL.slice(0, -14) }, 'cut short'],
  ['a cut binary STL', { 'a.stl': BINARY_STL.subarray(0, -1) }, 'cut short'],
  ['a cut PLY', { 'a.ply': ply('binary_big_endian').subarray(0, -1) }, 'cut short'],
  ['a cut text FBX', { 'a.fbx': textFbx(fbxScene()).slice(0, -9) }, 'cut short'],
  ['a cut binary FBX', { 'a.fbx': binaryFbx(fbxScene(), 7400).subarray(0, -40) }, 'cut short'],
  ['an old binary FBX', { 'a.fbx': binaryFbx([['Model', ['Deck']]], 3000) }, 'a.fbx: This is FBX 3.0'],
  ['an old text FBX', { 'a.fbx': '; FBX 5.0.0 project file\nModel: "Deck" {\n}' }, 'This is FBX 5.0'],
  [
    'an old text FBX with a header',
    { 'a.fbx': 'FBXHeaderExtension: { FBXVersion: 5800 }' },
    'This is FBX 5.8',
  ],
  ['a strip beyond its vertices', { 'a.ply': plyWith('tristrips', [0, 1, 7]) }, 'uses vertex 7'],
  ['a cut PNG', { 'a.png': png(new Uint8Array(4)).subarray(0, -15) }, 'cut short'],
  ['too many triangles', { 'a.png': hugePng }, 'reads up to 10,000,000'],
  ['a picture in colour', { 'a.png': png(new Uint8Array(12).fill(200, 0, 1), 3) }, 'in colour'],
  [
    'a mesh outside the folder',
    { 'maps/a.gset': 'f ../b.obj\n', 'b.obj': OBJ, 'maps/../b.obj': OBJ },
    'not in its folder',
  ],
])('refuses %s, and names the cause', async (_, files, cause) => {
  await expect(readFiles(files)).rejects.toThrow(cause)
})
