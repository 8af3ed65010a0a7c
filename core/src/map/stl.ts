import { figure } from '../problems/index.ts'
import { requireTriangleCount } from './limits.ts'
import {
  cutShort,
  damagedMap,
  headOf,
  viewOf,
  type Importer,
  type MapMesh,
  type MapSource,
} from './map-mesh.ts'
import { MeshBuilder } from './mesh-builder.ts'
import { TextScanner } from './text-scanner.ts'

const [COUNT_AT, HEADER_BYTES, FACET_BYTES, NORMAL_BYTES] = [80, 84, 50, 12]

/** STL, binary or text. Stored normals are often wrong or zero, so the corners' order decides the front. */
export const stlImporter: Importer = {
  kind: 'an STL file',
  extensions: ['stl'],
  signature: /^\s*solid\b/i,
  read: (source) => (isText(source.bytes) ? readText(source) : readBinary(source)),
}

const binaryLengthOf = (bytes: Uint8Array): number =>
  HEADER_BYTES + (bytes.length < HEADER_BYTES ? 0 : FACET_BYTES * viewOf(bytes).getUint32(COUNT_AT, true))

/** Many binary files start with "solid" too. */
const isText = (bytes: Uint8Array): boolean =>
  binaryLengthOf(bytes) !== bytes.length && /^\s*solid\b.*[\r\n]\s*(facet|endsolid)/i.test(headOf(bytes))

function readBinary({ path, bytes }: MapSource): MapMesh {
  const end = binaryLengthOf(bytes)
  if (end > bytes.length) throw cutShort(path, bytes.length, end)
  const count = (end - HEADER_BYTES) / FACET_BYTES
  requireTriangleCount(count)
  const spare = bytes.subarray(end)
  if (spare.length >= FACET_BYTES && spare.length % FACET_BYTES === 0 && spare.some((byte) => byte !== 0))
    throw damagedMap(path, `Its header counts ${figure(count)} triangles, and it holds more.`)

  const view = viewOf(bytes)
  const mesh = new MeshBuilder()
  const float = (at: number): number => view.getFloat32(at, true)
  for (let facet = 0; facet < count; facet++) {
    const start = HEADER_BYTES + facet * FACET_BYTES + NORMAL_BYTES
    for (let at = start; at < start + 36; at += 12) mesh.addVertex(float(at), float(at + 4), float(at + 8))
    mesh.addTriangle(facet * 3, facet * 3 + 1, facet * 3 + 2)
  }
  return mesh.build()
}

function readText({ bytes }: MapSource): MapMesh {
  const text = new TextScanner(bytes)
  const mesh = new MeshBuilder()
  let corners: number[] = []
  let isClosed = false

  do {
    while (text.hasWord()) {
      const keyword = text.readKeyword()
      if (keyword === 'vertex') {
        corners.push(mesh.vertexCount)
        mesh.addVertex(text.readCoordinate(), text.readCoordinate(), text.readCoordinate())
      } else if (keyword === 'endloop') {
        if (corners.length < 3) throw text.fault('This facet has fewer than three corners.')
        mesh.addPolygon(corners)
        corners = []
      } else if (keyword === 'solid' || keyword === 'endsolid') {
        isClosed = keyword === 'endsolid'
        mesh.startObject(text.readRest())
      } else if (keyword === 'endfacet' && corners.length > 0)
        throw text.fault('This facet has no "endloop".')
    }
  } while (text.nextLine())

  if (!isClosed) throw text.fault('The file is cut short: it does not end with "endsolid".')
  return mesh.build()
}
