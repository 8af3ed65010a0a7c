import { Document, NodeIO } from '@gltf-transform/core'
import { ALL_EXTENSIONS } from '@gltf-transform/extensions'
import { CORNERS } from './map-files.ts'

/** The floor of `map-files.ts`, in a node named Deck. */
export function floorDocument(): Document {
  const document = new Document()
  const buffer = document.createBuffer().setURI('the floor.bin')
  const positions = document
    .createAccessor('', buffer)
    .setType('VEC3')
    .setArray(Float32Array.from(CORNERS.flat()))
  const indices = document.createAccessor('', buffer).setArray(Uint16Array.of(0, 1, 2, 0, 2, 3))
  const primitive = document.createPrimitive().setAttribute('POSITION', positions).setIndices(indices)
  document
    .createScene()
    .addChild(document.createNode('Deck').setMesh(document.createMesh().addPrimitive(primitive)))
  return document
}

export const glbOf = (document: Document, encoders = {}): Promise<Uint8Array> =>
  new NodeIO().registerExtensions(ALL_EXTENSIONS).registerDependencies(encoders).writeBinary(document)
