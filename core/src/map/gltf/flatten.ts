import { Primitive, type Node } from '@gltf-transform/core'
import type { InstancedMesh } from '@gltf-transform/extensions'
import { compose, determinant, IDENTITY, transformPoint, type Matrix, type Vec3 } from '../../space/index.ts'
import { requireTriangleCount } from '../limits.ts'
import { damagedMap, type MapMesh, type MapSource } from '../map-mesh.ts'
import { MeshBuilder } from '../mesh-builder.ts'
import { loadDocument } from './load-document.ts'
import { Pose } from './pose.ts'
import { chooseScene } from './scenes.ts'

/** The triangles of a glTF's scene, each where its node puts it. */
export async function flatten(source: MapSource): Promise<MapMesh> {
  const { json, document } = await loadDocument(source)
  const root = document.getRoot()
  const nodes = root.listNodes()
  const numbers = new Map(nodes.map((node, index) => [node, index]))
  const pose = new Pose(nodes, json)
  const { nodes: placed, scenes } = chooseScene(root, source.scene, (node) => triangleCountOf(node) > 0)
  requireTriangleCount(placed.reduce((sum, node) => sum + triangleCountOf(node), 0))

  const mesh = new MeshBuilder()
  for (const node of placed) {
    const name = node.getName() || node.getMesh()!.getName() || `node ${numbers.get(node)!}`
    mesh.startObject(name)
    for (const instance of instancesOf(node)) {
      for (const primitive of node.getMesh()!.listPrimitives()) {
        const positions = primitive.getAttribute('POSITION')
        if (!positions) continue
        const fault = addPrimitive(mesh, primitive, {
          count: positions.getCount(),
          pointOf: pose.shapeOf(node, primitive, positions),
          matrixOf: pose.placementOf(node, primitive, instance),
        })
        if (fault) throw damagedMap(source.path, `The node "${name}" has ${fault}.`)
      }
    }
  }
  return { ...mesh.build(), scenes }
}

const batchOf = (node: Node): InstancedMesh | null =>
  node.getExtension<InstancedMesh>('EXT_mesh_gpu_instancing')
const instanceCountOf = (node: Node): number => batchOf(node)?.listAttributes()[0]?.getCount() ?? 1

function triangleCountOf(node: Node): number {
  const counts = node
    .getMesh()
    ?.listPrimitives()
    .map((primitive) => {
      const corners = (primitive.getIndices() ?? primitive.getAttribute('POSITION'))?.getCount() ?? 0
      if (primitive.getMode() === Primitive.Mode.TRIANGLES) return Math.floor(corners / 3)
      return primitive.getMode() > Primitive.Mode.TRIANGLES! ? Math.max(0, corners - 2) : 0
    })
  return instanceCountOf(node) * (counts ?? []).reduce((sum, count) => sum + count, 0)
}

function instancesOf(node: Node): Matrix[] {
  const batch = batchOf(node)
  if (!batch) return [IDENTITY]
  const part = (name: string, index: number, fallback: number[]): number[] =>
    batch.getAttribute(name)?.getElement(index, []) ?? fallback
  return Array.from({ length: instanceCountOf(node) }, (_, index) =>
    compose(
      part('TRANSLATION', index, [0, 0, 0]),
      part('ROTATION', index, [0, 0, 0, 1]),
      part('SCALE', index, [1, 1, 1]),
    ),
  )
}

interface Vertices {
  readonly count: number
  readonly pointOf: (vertex: number) => Vec3
  readonly matrixOf: (vertex: number) => Matrix
}

/** Gives what is wrong with the primitive, if anything is. */
function addPrimitive(mesh: MeshBuilder, primitive: Primitive, vertices: Vertices): string | undefined {
  const { count: vertexCount, pointOf, matrixOf } = vertices
  const first = mesh.vertexCount
  // A mirroring transform turns each triangle over, and glTF has the reader turn it back.
  const mirrored = new Uint8Array(vertexCount)
  for (let vertex = 0; vertex < vertexCount; vertex++) {
    const matrix = matrixOf(vertex)
    mirrored[vertex] = Number(determinant(matrix) < 0)
    const [x, y, z] = transformPoint(matrix, pointOf(vertex))
    if (!Number.isFinite(x + y + z)) return 'a vertex or a transform that is not a finite number'
    mesh.addVertex(x, y, z)
  }

  const indices = primitive.getIndices()?.getArray() as ArrayLike<number> | null | undefined
  const twoSided = primitive.getMaterial()?.getDoubleSided() ?? false
  for (const slots of triangleSlots(primitive.getMode(), indices?.length ?? vertexCount)) {
    const [a, b, c] = indices ? [indices[slots[0]]!, indices[slots[1]]!, indices[slots[2]]!] : slots
    if (Math.min(a, b, c) < 0 || !mesh.hasVertex(first + Math.max(a, b, c)))
      return `a triangle that uses a vertex beyond its ${vertexCount}`
    mesh.addTriangle(first + a, first + (mirrored[a] ? c : b), first + (mirrored[a] ? b : c), twoSided)
  }
  return undefined
}

/** Points and lines give no triangles. */
function* triangleSlots(mode: number, count: number): Generator<[number, number, number]> {
  for (let last = 2; last < count; last += mode === Primitive.Mode.TRIANGLES ? 3 : 1) {
    if (mode === Primitive.Mode.TRIANGLES) yield [last - 2, last - 1, last]
    else if (mode === Primitive.Mode.TRIANGLE_FAN) yield [0, last - 1, last]
    else if (mode === Primitive.Mode.TRIANGLE_STRIP)
      yield last % 2 ? [last - 1, last - 2, last] : [last - 2, last - 1, last]
  }
}
