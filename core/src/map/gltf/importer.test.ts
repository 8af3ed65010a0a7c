import { NodeIO } from '@gltf-transform/core'
import {
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  KHRDracoMeshCompression,
  KHRMeshQuantization,
} from '@gltf-transform/extensions'
import draco from 'draco3dgltf'
import { MeshoptEncoder } from 'meshoptimizer'
import { expect, it } from 'vitest'
import { CORNERS, FLOOR, readFiles, summaryOf } from '../../testing/map-files.ts'
import { floorDocument, glbOf } from '../../testing/gltf-files.ts'

async function readChanged(change, encoders?) {
  const document = floorDocument()
  const [node] = document.getRoot().listNodes()
  change({ document, node, primitive: node.getMesh().listPrimitives()[0] })
  return readFiles({ 'a.glb': await glbOf(document, encoders) })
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
