import { figure } from '../../problems/index.ts'
import {
  determinant,
  IDENTITY,
  multiply,
  transformPoint,
  UNITS_PER_YARD,
  vertexAt,
  type Matrix,
} from '../../space/index.ts'
import { damagedMap, headOf, type Importer, type MapHints } from '../map-mesh.ts'
import { MeshBuilder } from '../mesh-builder.ts'
import { parseBinary } from './binary.ts'
import { childOf, numbersOf, propertiesOf, templateOf, type FbxRecord, type Value } from './record.ts'
import { parseText } from './text.ts'
import { transformsOf } from './transform.ts'

const BINARY_SIGNATURE = 'Kaydara FBX Binary'

/** FBX 6 and 7, binary or text, in its rest pose. */
export const fbxImporter: Importer = {
  kind: 'an FBX file',
  extensions: ['fbx'],
  signature: /^(Kaydara FBX Binary|; FBX )/,
  read(source) {
    const root = headOf(source.bytes).startsWith(BINARY_SIGNATURE) ? parseBinary(source) : parseText(source)
    // Connections come after the objects, and without them nothing has its place.
    if (!childOf(root, 'Connections'))
      throw damagedMap(source.path, 'The file is cut short, or is not FBX: it has no Connections.')

    const mesh = new MeshBuilder()
    for (const { name, geometry, matrix } of placedMeshesOf(root, source.path)) {
      mesh.startObject(name)
      const fault = addGeometry(mesh, geometry, matrix)
      if (fault) throw damagedMap(source.path, `The model "${name}" has ${fault}.`)
    }
    return { ...mesh.build(), hints: hintsOf(root) }
  },
}

interface PlacedMesh {
  readonly name: string
  readonly geometry: FbxRecord
  readonly matrix: Matrix
}

function* placedMeshesOf(root: FbxRecord, path: string): Generator<PlacedMesh> {
  const objects = childOf(root, 'Objects')?.children ?? []
  const byId = (kind: string): Map<Value | undefined, FbxRecord> =>
    new Map(objects.filter(({ name }) => name === kind).map((object) => [object.values[0], object]))
  const [models, geometries] = [byId('Model'), byId('Geometry')]
  // In FBX 6 a model holds its own mesh.
  const contents = new Map([...models.values()].map((model) => [model, [model]]))
  const parents = new Map<FbxRecord, FbxRecord>()

  for (const { values } of childOf(root, 'Connections')!.children) {
    const [kind, childId, parentId] = values
    const parent = kind === 'OO' ? models.get(parentId) : undefined
    if (parent && models.has(childId)) parents.set(models.get(childId)!, parent)
    else if (parent && geometries.has(childId)) contents.get(parent)!.push(geometries.get(childId)!)
  }

  const template = templateOf(root, 'Model')
  const placed = new Map<FbxRecord | undefined, Matrix>([[undefined, IDENTITY]])
  for (const [model, records] of contents) {
    const unplaced: FbxRecord[] = []
    for (let next: FbxRecord | undefined = model; next && !placed.has(next); next = parents.get(next)) {
      if (unplaced.push(next) > models.size) throw damagedMap(path, `"${nameOf(model)}" is its own parent.`)
    }
    for (const each of unplaced.reverse())
      placed.set(each, multiply(placed.get(parents.get(each))!, transformsOf(each, template).local))

    const matrix = multiply(placed.get(model)!, transformsOf(model, template).geometric)
    for (const geometry of records)
      if (childOf(geometry, 'PolygonVertexIndex')) yield { name: nameOf(model), geometry, matrix }
  }
}

const nameOf = ({ values }: FbxRecord): string =>
  values.find((value) => typeof value === 'string')?.replace(/^Model::/, '') ?? ''

/** Gives what is wrong with the geometry, if anything is. */
function addGeometry(mesh: MeshBuilder, geometry: FbxRecord, matrix: Matrix): string | undefined {
  const coordinates = numbersOf(childOf(geometry, 'Vertices'))
  if (coordinates.length % 3 !== 0) return 'a vertex with fewer than three coordinates'
  const first = mesh.vertexCount
  for (let vertex = 0; vertex < coordinates.length / 3; vertex++)
    mesh.addVertex(...transformPoint(matrix, vertexAt(coordinates, vertex)))

  const isMirrored = determinant(matrix) < 0
  const indices = numbersOf(childOf(geometry, 'PolygonVertexIndex'))
  let corners: number[] = []
  for (let at = 0; at < indices.length; at++) {
    // A face's last corner is stored as -1 - index.
    const stored = indices[at]!
    const corner = first + (stored < 0 ? -1 - stored : stored)
    if (!mesh.hasVertex(corner)) return `a face that uses a vertex beyond its ${coordinates.length / 3}`
    corners.push(corner)
    if (stored >= 0) continue
    mesh.addPolygon(isMirrored ? corners.reverse() : corners)
    corners = []
  }
  return corners.length > 0 ? 'a face that does not end' : undefined
}

function hintsOf(root: FbxRecord): MapHints {
  const setting = propertiesOf(
    childOf(root, 'GlobalSettings') ?? childOf(childOf(root, 'Objects'), 'GlobalSettings'),
  )
  const [centimetres = 0] = setting('UnitScaleFactor')
  const up = ([undefined, 'y', 'z'] as const)[setting('UpAxis')[0] ?? 0]
  const reason = `The file says that its unit is ${figure(centimetres, 4)} cm.`
  return {
    up: up && { value: up, reason: `The file says that ${up.toUpperCase()} is up.` },
    unitsPerYard: centimetres > 0 ? { value: UNITS_PER_YARD.cm / centimetres, reason } : undefined,
  }
}
