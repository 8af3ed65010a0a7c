import { Document, WebIO } from '@gltf-transform/core'
import type { FileSet } from '../project/index.ts'
import { surfaceOf, writeDetourFile, type NavMeshData } from '../runtime/navigation/index.ts'
import { formatDocument } from '../settings/index.ts'
import { toDetour, toShownWorld, vertexAt, type Frame, type Vec3 } from '../space/index.ts'
import { NOT_FOR_SERVERS, withInfix, type Exporter, type ExportInput } from './exporter.ts'

export const detourExporter: Exporter = {
  format: 'detour',
  title: 'Navmesh (Detour)',
  help: "RecastDemo's file, in Detour's frame and world units. Each further agent gets a file named after it.",
  onServer:
    "A stock server does not read this: it loads only what its own generator bakes. Export mmaps-config.yaml for that. Code of your own can load it there, with the servers' 64-bit references.",
  defaultFileName: 'navmesh.bin',
  options: ['references'],
  export: (input) =>
    forEachAgent(input, (name, data, frame) => ({ [name]: writeDetourFile(data, frame, input.references) })),
}

export const gltfExporter: Exporter = {
  format: 'gltf',
  title: 'Navmesh (glTF)',
  help: 'The walkable surface as triangles, Y up and in world units. Name it .glb for one file, or .gltf for text and a buffer.',
  onServer: NOT_FOR_SERVERS,
  defaultFileName: 'navmesh.glb',
  export: (input) => forEachAgent(input, gltfOf),
}

export const objExporter: Exporter = {
  format: 'obj',
  title: 'Navmesh (OBJ)',
  help: 'The walkable surface as triangles, Y up and in world units.',
  onServer: NOT_FOR_SERVERS,
  defaultFileName: 'navmesh.obj',
  export: (input) => forEachAgent(input, objOf),
}

async function forEachAgent(
  input: ExportInput,
  write: (fileName: string, data: NavMeshData, frame: Frame) => FileSet | Promise<FileSet>,
): Promise<FileSet> {
  const { agents, geometry } = await input.bake()
  const files = {}
  for (const [index, { agent, data }] of agents.entries()) {
    const fileName = index === 0 ? input.fileName : withInfix(input.fileName, agent.id)
    Object.assign(files, await write(fileName, data, geometry.frame))
  }
  return files
}

/** In the local frame, with triangles that meet sharing their vertices. */
function weldedSurface({ tiles }: NavMeshData): { vertices: Vec3[]; indices: number[] } {
  const { triangles } = surfaceOf(tiles)
  const vertices: Vec3[] = []
  const numbers = new Map<string, number>()
  const indices = Array.from({ length: triangles.length / 3 }, (_, corner) => {
    const vertex = vertexAt(triangles, corner)
    const key = vertex.join()
    if (!numbers.has(key)) numbers.set(key, vertices.push(vertex) - 1)
    return numbers.get(key)!
  })
  return { vertices, indices }
}

function objOf(fileName: string, data: NavMeshData, frame: Frame): FileSet {
  const { vertices, indices } = weldedSurface(data)
  const lines = vertices.map((vertex) => `v ${toDetour(frame.axes, toShownWorld(frame, vertex)).join(' ')}`)
  for (let at = 0; at < indices.length; at += 3)
    lines.push(
      `f ${indices
        .slice(at, at + 3)
        .map((index) => index + 1)
        .join(' ')}`,
    )
  return { [fileName]: `o navmesh\n${lines.join('\n')}\n` }
}

async function gltfOf(fileName: string, data: NavMeshData, frame: Frame): Promise<FileSet> {
  const { vertices, indices } = weldedSurface(data)
  const document = new Document()
  // Not navmesh.bin, which is the Detour export's name.
  const buffer = document.createBuffer().setURI(encodeURIComponent(`${fileName}.bin`))
  const positions = Float32Array.from(vertices.flat(), (yards) => yards * frame.worldUnitsPerYard)
  const primitive = document
    .createPrimitive()
    .setAttribute('POSITION', document.createAccessor().setType('VEC3').setArray(positions).setBuffer(buffer))
    .setIndices(document.createAccessor().setArray(Uint32Array.from(indices)).setBuffer(buffer))
  // The node carries the distance from the world's origin, which 32-bit positions could not.
  const node = document
    .createNode('navmesh')
    .setMesh(document.createMesh('navmesh').addPrimitive(primitive))
    .setTranslation([...toDetour(frame.axes, frame.origin)])
  document.getRoot().setDefaultScene(document.createScene().addChild(node))
  document.getRoot().getAsset().generator = 'Drover'

  if (!/\.gltf$/i.test(fileName)) return { [fileName]: await new WebIO().writeBinary(document) }
  const { json, resources } = await new WebIO().writeJSON(document)
  return { [fileName]: formatDocument(json), [`${fileName}.bin`]: Object.values(resources)[0]! }
}
