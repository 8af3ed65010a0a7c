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

/** The floor as the default scene, Hall, and the same floor 5 lower as Cellar. */
export function hallAndCellar(): Document {
  const document = floorDocument()
  const root = document.getRoot()
  root.setDefaultScene(root.listScenes()[0]!.setName('Hall'))
  const cellar = document.createNode().setMesh(root.listMeshes()[0]!).setTranslation([0, -5, 0])
  document.createScene('Cellar').addChild(cellar)
  return document
}

export const glbOf = (document: Document, encoders = {}): Promise<Uint8Array> =>
  new NodeIO().registerExtensions(ALL_EXTENSIONS).registerDependencies(encoders).writeBinary(document)
