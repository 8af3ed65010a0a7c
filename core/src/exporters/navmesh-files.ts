import { Document, Primitive, WebIO } from '@gltf-transform/core'
import type { FileSet } from '../project/index.ts'
import { linksOf, surfaceOf, writeDetourFile, type NavMeshData } from '../runtime/navigation/index.ts'
import { formatDocument } from '../settings/index.ts'
import { toDetour, toShownWorld, vertexAt, type Frame, type Vec3 } from '../space/index.ts'
import { doorList, flagged } from './detour-doors.ts'
import { NOT_FOR_SERVERS, withInfix, type Exporter, type ExportInput } from './exporter.ts'

export const detourExporter: Exporter = {
  format: 'detour',
  title: 'Navmesh (Detour)',
  help: "RecastDemo's file, in Detour's frame and world units, with a list of any doors' polygons beside it. Each further agent gets a file named after it.",
  onServer:
    "A stock server does not read this: it loads only what its own generator bakes. Export mmaps-config.yaml for that. Code of your own can load it there, with the servers' 64-bit references.",
  defaultFileName: 'navmesh.bin',
  options: ['references'],
  export: (input) =>
    forEachAgent(input, (name, data, frame) => {
      const { project, references } = input
      const files = { [name]: writeDetourFile(flagged(data, project.doors), frame, references) }
      if (!data.doors) return files
      const list = formatDocument(doorList(data, project.doors, references))
      return { ...files, [name.replace(/(\.[^.]*)?$/, '.doors.json')]: list }
    }),
}

export const gltfExporter: Exporter = {
  format: 'gltf',
  title: 'Navmesh (glTF)',
  help: 'The walkable surface as triangles and the links as lines, Y up and in world units. Name it .glb for one file, or .gltf for text and a buffer.',
  onServer: NOT_FOR_SERVERS,
  defaultFileName: 'navmesh.glb',
  export: (input) => forEachAgent(input, gltfOf),
}

export const objExporter: Exporter = {
  format: 'obj',
  title: 'Navmesh (OBJ)',
  help: 'The walkable surface as triangles and the links as lines, Y up and in world units.',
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

/** The two ends of each link, by the name of its object. A one-way link leads from the first to the second. */
function linkLines(data: NavMeshData): [name: string, ends: Vec3[]][] {
  const links = linksOf(data)
  return [true, false]
    .map((isTwoWay): [string, Vec3[]] => [
      isTwoWay ? 'two-way-links' : 'one-way-links',
      links.filter(({ twoWay }) => twoWay === isTwoWay).flatMap(({ from, to }) => [from, to]),
    ])
    .filter(([, ends]) => ends.length > 0)
}

function objOf(fileName: string, data: NavMeshData, frame: Frame): FileSet {
  const { vertices, indices } = weldedSurface(data)
  const lineOf = (vertex: Vec3): string => `v ${toDetour(frame.axes, toShownWorld(frame, vertex)).join(' ')}`
  const lines = vertices.map(lineOf)
  for (let at = 0; at < indices.length; at += 3)
    lines.push(
      `f ${indices
        .slice(at, at + 3)
        .map((index) => index + 1)
        .join(' ')}`,
    )
  let count = vertices.length
  for (const [name, ends] of linkLines(data)) {
    lines.push(`o ${name}`)
    for (const [at, end] of ends.entries()) {
      lines.push(lineOf(end))
      count++
      if (at % 2 === 1) lines.push(`l ${count - 1} ${count}`)
    }
  }
  return { [fileName]: `o navmesh\n${lines.join('\n')}\n` }
}

async function gltfOf(fileName: string, data: NavMeshData, frame: Frame): Promise<FileSet> {
  const { vertices, indices } = weldedSurface(data)
  const document = new Document()
  // Not navmesh.bin, which is the Detour export's name.
  const buffer = document.createBuffer().setURI(encodeURIComponent(`${fileName}.bin`))
  const scene = document.createScene()
  function addMesh(name: string, points: readonly Vec3[]): Primitive {
    const positions = Float32Array.from(points.flat(), (yards) => yards * frame.worldUnitsPerYard)
    const primitive = document
      .createPrimitive()
      .setAttribute(
        'POSITION',
        document.createAccessor().setType('VEC3').setArray(positions).setBuffer(buffer),
      )
    // The node carries the distance from the world's origin, which 32-bit positions could not.
    const node = document
      .createNode(name)
      .setMesh(document.createMesh(name).addPrimitive(primitive))
      .setTranslation([...toDetour(frame.axes, frame.origin)])
    scene.addChild(node)
    return primitive
  }
  addMesh('navmesh', vertices).setIndices(
    document.createAccessor().setArray(Uint32Array.from(indices)).setBuffer(buffer),
  )
  for (const [name, ends] of linkLines(data)) addMesh(name, ends).setMode(Primitive.Mode.LINES!)
  document.getRoot().setDefaultScene(scene)
  document.getRoot().getAsset().generator = 'Drover'

  if (!/\.gltf$/i.test(fileName)) return { [fileName]: await new WebIO().writeBinary(document) }
  const { json, resources } = await new WebIO().writeJSON(document)
  return { [fileName]: formatDocument(json), [`${fileName}.bin`]: Object.values(resources)[0]! }
}
