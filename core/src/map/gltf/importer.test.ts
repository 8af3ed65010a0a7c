import { NodeIO } from '@gltf-transform/core'
import {
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  KHRDracoMeshCompression,
  KHRMeshQuantization,
} from '@gltf-transform/extensions'
import draco from 'draco3dgltf'
import { MeshoptEncoder } from 'meshoptimizer'
import { describe, expect, it } from 'vitest'
import { floorDocument, glbOf } from '../../testing/gltf-files.ts'
import { CORNERS, FLOOR, readerOf, readFiles, summaryOf } from '../../testing/map-files.ts'
import { readMap } from '../read-map.ts'

async function readChanged(change, encoders?, scene?) {
  const document = floorDocument()
  const [node] = document.getRoot().listNodes()
  change({ document, node, primitive: node.getMesh().listPrimitives()[0] })
  return readMap('a.glb', readerOf({ 'a.glb': await glbOf(document, encoders) }), scene)
}

async function readSeparate(change = (json) => json, changeBuffer = (bytes) => bytes) {
  const { json, resources } = await new NodeIO().writeJSON(floorDocument())
  change(json)
  return readFiles({
    'a.gltf': JSON.stringify(json),
    'the floor.bin': changeBuffer(resources['the floor.bin']),
  })
}

it.each([
  ['Draco', KHRDracoMeshCompression],
  ['meshopt', EXTMeshoptCompression],
])('unpacks %s', async (_, extension) => {
  await MeshoptEncoder.ready
  const encoders = { 'draco3d.encoder': await draco.createEncoderModule(), 'meshopt.encoder': MeshoptEncoder }
  const mesh = await readChanged(
    ({ document }) => document.createExtension(extension).setRequired(true),
    encoders,
  )
  expect(summaryOf(mesh)).toEqual(FLOOR)
})

it('scales quantized positions', async () => {
  const mesh = await readChanged(({ document, node, primitive }) => {
    document.createExtension(KHRMeshQuantization).setRequired(true)
    primitive
      .getAttribute('POSITION')
      .setArray(Uint8Array.from(CORNERS.flat(), (part) => part * 85))
      .setNormalized(true)
    node.setScale([3, 3, 3])
  })
  expect(summaryOf(mesh)).toEqual(FLOOR)
})

it('expands instances, under the name of their node', async () => {
  const mesh = await readChanged(({ document, node }) => {
    const places = document
      .createAccessor('', document.getRoot().listBuffers()[0])
      .setType('VEC3')
      .setArray(Float32Array.of(0, 0, 0, 10, 0, 0))
    const batch = document.createExtension(EXTMeshGPUInstancing).createInstancedMesh()
    node.setExtension('EXT_mesh_gpu_instancing', batch.setAttribute('TRANSLATION', places))
  })
  expect(summaryOf(mesh)).toEqual({ ...FLOOR, triangles: 4, max: [12, 1, 3], upwardArea: 12 })
  expect(mesh.objects).toEqual([{ name: 'Deck', end: 4 }])
})

it('keeps the floor of a mirrored node facing up', async () => {
  const mesh = await readChanged(({ node }) => node.setScale([-1, 1, 1]))
  expect(summaryOf(mesh)).toEqual({ ...FLOOR, min: [-2, 1, 0], max: [0, 1, 3] })
})

it.each([true, false])('notes that double-sided is %s', async (isDouble) => {
  const mesh = await readChanged(({ document, primitive }) =>
    primitive.setMaterial(document.createMaterial().setDoubleSided(isDouble)),
  )
  expect([...mesh.twoSided]).toEqual([+isDouble, +isDouble])
})

it('reads an external buffer, and never looks for a texture', async () => {
  const mesh = await readSeparate((json) => {
    json.buffers[0].uri = 'the%20floor.bin'
    Object.assign(json, { images: [{ uri: 'gone.png' }], textures: [{ source: 0 }] })
  })
  expect(summaryOf(mesh)).toEqual(FLOOR)
})

it.each([
  ['a missing buffer', (json) => (json.buffers[0].uri = 'gone.bin'), '"gone.bin", which is missing'],
  ['a buffer above its folder', (json) => (json.buffers[0].uri = '%2e%2e/a.bin'), 'outside its own folder'],
  [
    'a buffer at a URL',
    (json) => (json.buffers[0].uri = 'https://example.invalid/a.bin'),
    'outside its own folder',
  ],
  ['a count beyond its data', (json) => (json.accessors[0].count = 1000), 'reaches beyond'],
])('refuses %s', async (_, change, cause) => {
  await expect(readSeparate(change)).rejects.toThrow(cause)
})

it('refuses a file or a buffer that is cut short', async () => {
  await expect(readSeparate(undefined, (bytes) => bytes.subarray(0, 20))).rejects.toThrow('cut short')
  await expect(readFiles({ 'a.glb': (await glbOf(floorDocument())).subarray(0, -8) })).rejects.toThrow(
    'cut short',
  )
})

it.each(['"asset":{', '"nodes":[{', '"meshes":[{'])(
  'reads past extras nested 50,000 deep in %s',
  async (place) => {
    const { json, resources } = await new NodeIO().writeJSON(floorDocument())
    const extras = `"extras":${'{"a":'.repeat(50_000)}1${'}'.repeat(50_000)},`
    const text = JSON.stringify(json).replace(place, place + extras)
    expect(text).toContain(extras)
    expect(summaryOf(await readFiles({ 'a.gltf': text, ...resources }))).toEqual(
      summaryOf(await readSeparate()),
    )
  },
)

const accessorOf = (document, type, array) =>
  document.createAccessor('', document.getRoot().listBuffers()[0]).setType(type).setArray(array)
const forEachCorner = (...values) => CORNERS.flatMap(() => values)

it.each(['EXT', 'KHR'])('unpacks %s_meshopt_compression without its fallback buffer', async (prefix) => {
  await MeshoptEncoder.ready
  const document = floorDocument()
  document.createExtension(EXTMeshoptCompression).setRequired(true)
  const io = new NodeIO().registerExtensions([EXTMeshoptCompression])
  const { json, resources } = await io
    .registerDependencies({ 'meshopt.encoder': MeshoptEncoder })
    .writeJSON(document)
  json.buffers.find(({ extensions }) => extensions).uri = 'absent.bin'
  const text = JSON.stringify(json).replaceAll('EXT_meshopt', `${prefix}_meshopt`)
  expect(summaryOf(await readFiles({ 'a.gltf': text, ...resources }))).toEqual(FLOOR)
})

it("does not give a sparse accessor's indices and values the offset of its base", async () => {
  const base = Float32Array.of(9, 9, 9, 0, 0, 0, 0, 0, 3, 2, 0, 3)
  const bytes = Buffer.concat(
    [base, Uint32Array.of(1), Float32Array.of(0, 5, 3)].map(({ buffer }) => Buffer.from(buffer)),
  )
  const read = (count) => {
    const sparse = { count, indices: { bufferView: 1, componentType: 5125 }, values: { bufferView: 2 } }
    const json = {
      asset: { version: '2.0' },
      nodes: [{ mesh: 0 }],
      meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
      accessors: [{ bufferView: 0, byteOffset: 12, count: 3, type: 'VEC3', componentType: 5126, sparse }],
      bufferViews: [
        [0, 48],
        [48, 4],
        [52, 12],
      ].map(([byteOffset, byteLength]) => ({ buffer: 0, byteOffset, byteLength })),
      buffers: [{ uri: 'a.bin', byteLength: bytes.length }],
    }
    return readFiles({ 'a.gltf': JSON.stringify(json), 'a.bin': bytes })
  }
  expect([...(await read(1)).positions]).toEqual([0, 0, 0, 0, 5, 3, 2, 0, 3])
  await expect(read(2)).rejects.toThrow('reaches beyond')
})

it.each([
  ['no weights', [], [], 2],
  ["its mesh's weights", [0.5, 1], [], 2 * (1 + 2 + 10)],
  ["its node's weights, in place of its mesh's", [0.5, 1], [1, 0], 2 * (1 + 4)],
])('morphs a floor by %s, before it is placed', async (_, ofMesh, ofNode, height) => {
  const mesh = await readChanged(({ document, node, primitive }) => {
    for (const rise of [4, 10]) {
      const moves = accessorOf(document, 'VEC3', Float32Array.from(forEachCorner(0, rise, 0)))
      primitive.addTarget(document.createPrimitiveTarget().setAttribute('POSITION', moves))
    }
    node.setScale([1, 2, 1]).setWeights(ofNode).getMesh().setWeights(ofMesh)
  })
  expect(summaryOf(mesh)).toEqual({ ...FLOOR, min: [0, height, 0], max: [2, height, 3] })
})

it.each([
  [1, [10, 3, 0], [12, 3, 3]],
  [-1, [8, 3, 0], [10, 3, 3]],
])('places a skinned floor by its joints alone, in a rig of scale %i', async (scaleX, min, max) => {
  const mesh = await readChanged(({ document, node, primitive }) => {
    const rig = document.createNode().setTranslation([10, 0, 0]).setScale([scaleX, 1, 1])
    // The first joint stands where it was bound, and the second 10 higher.
    const joints = [5, 15].map((height) => document.createNode().setTranslation([0, height, 0]))
    const unbinding = joints.flatMap(() => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -5, 0, 1])
    const skin = document
      .createSkin()
      .setInverseBindMatrices(accessorOf(document, 'MAT4', Float32Array.from(unbinding)))
    for (const joint of joints) {
      rig.addChild(joint)
      skin.addJoint(joint)
    }
    document.getRoot().listScenes()[0].addChild(rig)
    node.setSkin(skin).setTranslation([100, 100, 100]).setScale([-3, 3, 3])
    for (const [joint, weight] of [204, 51].entries()) {
      const weights = accessorOf(document, 'VEC4', Uint8Array.from(forEachCorner(weight, 0, 0, 0)))
      primitive.setAttribute(`WEIGHTS_${joint}`, weights.setNormalized(true))
      primitive.setAttribute(
        `JOINTS_${joint}`,
        accessorOf(document, 'VEC4', Uint8Array.from(forEachCorner(joint, 0, 0, 0))),
      )
    }
  })
  expect(summaryOf(mesh)).toEqual({ ...FLOOR, min, max })
})

describe('scenes', () => {
  /** After the floor's own scene come an empty one, and two that hold the floor and a loft above it. */
  const readScene = (defaultIndex, wanted?) =>
    readChanged(
      ({ document, node }) => {
        document.createScene('Empty')
        const loft = document.createNode('Loft').setMesh(node.getMesh()).setTranslation([0, 4, 0])
        document.createScene('Hall').addChild(node).addChild(loft)
        document.createScene('Hall').addChild(loft)
        document.getRoot().setDefaultScene(document.getRoot().listScenes()[defaultIndex])
      },
      undefined,
      wanted,
    )

  it.each([
    ['the default one', 2, undefined, 'Hall', ['Deck', 'Loft']],
    ['the first with triangles, if the default is empty', 1, undefined, 'scene 0', ['Deck']],
    ['the one that is named', 2, 'Hall (3)', 'Hall (3)', ['Loft']],
  ])('reads %s', async (_, defaultIndex, wanted, chosen, objects) => {
    const mesh = await readScene(defaultIndex, wanted)
    expect(mesh.scenes).toEqual({ names: ['scene 0', 'Hall', 'Hall (3)'], chosen })
    expect(mesh.objects.map(({ name }) => name)).toEqual(objects)
  })

  it.each(['Empty', 'Cellar'])('refuses %s, and lists the others', async (wanted) => {
    await expect(readScene(0, wanted)).rejects.toThrow('Choose "scene 0" or "Hall" or "Hall (3)"')
  })
})
