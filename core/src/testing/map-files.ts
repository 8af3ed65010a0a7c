// Tiny maps in every format. Most hold the same floor: 2 along X by 3 along Z, facing up, at a height of 1.
import { encode } from 'fast-png'
import { zlibSync } from 'fflate'
import { areaVector, triangleAt } from '../bake/geometry/index.ts'
import { readMap, type MapMesh } from '../map/index.ts'
import { boundsOf } from '../space/index.ts'

export type Files = Record<string, string | Uint8Array>

export const CORNERS = [
  [0, 1, 0],
  [0, 1, 3],
  [2, 1, 3],
  [2, 1, 0],
]
export const FLOOR = { triangles: 2, min: [0, 1, 0], max: [2, 1, 3], upwardArea: 6 }
const FACETS = [
  [0, 1, 2],
  [0, 2, 3],
].map((facet) => facet.map((corner) => CORNERS[corner]!))

export const readerOf = (files: Files) => (path: string) =>
  Promise.resolve(files[path] === undefined ? undefined : Buffer.from(files[path]))

/** Reads the first of the files. */
export const readFiles = (files: Files): Promise<MapMesh> => readMap(Object.keys(files)[0]!, readerOf(files))

export function summaryOf({ positions, indices }: MapMesh) {
  const mesh = { vertices: Float32Array.from(positions), indices }
  const round = (value: number) => Number(value.toFixed(2)) + 0
  const { min, max } = boundsOf(positions)
  const areas = Array.from({ length: indices.length / 3 }, (_, at) => areaVector(triangleAt(mesh, at))[1])
  return {
    triangles: areas.length,
    min: min.map(round),
    max: max.map(round),
    upwardArea: round(areas.reduce((a, b) => a + b)),
  }
}

const bytesOf = (array: ArrayBufferView) => Buffer.from(array.buffer)
const uint32 = (...values: number[]) => bytesOf(Uint32Array.from(values))

export const OBJ = `${CORNERS.map((corner) => `v ${corner.join(' ')}\n`).join('')}f 1 2 3 4\n`

export const TEXT_STL = `solid deck\n${FACETS.map(
  (facet) =>
    `facet normal 0 0 0\nouter loop\n${facet.map((corner) => `vertex ${corner.join(' ')}\n`).join('')}endloop\nendfacet\n`,
).join('')}endsolid deck\n`

export const BINARY_STL = Buffer.concat([
  Buffer.from('solid, as many binary files start'.padEnd(80)),
  uint32(2),
  ...FACETS.flatMap((facet) => [bytesOf(Float32Array.from([0, 0, 0, ...facet.flat()])), Buffer.alloc(2)]),
])

export function ply(format: string): Buffer {
  const header = `ply\nformat ${format} 1.0\ncomment made by hand\nelement vertex 4\nproperty float quality
property float x\nproperty float y\nproperty float z\nelement face 1\nproperty list uchar int vertex_indices\nend_header\n`
  const rows = CORNERS.map((corner) => [9, ...corner])
  if (format === 'ascii')
    return Buffer.from(`${header}${rows.map((row) => `${row.join(' ')}\n`).join('')}4 0 1 2 3\n`)
  const ordered = (words: Buffer) => (format === 'binary_big_endian' ? words.swap32() : words)
  return Buffer.concat([
    Buffer.from(header),
    ordered(bytesOf(Float32Array.from(rows.flat()))),
    Buffer.of(4),
    ordered(uint32(0, 1, 2, 3)),
  ])
}

export const png = (data: Uint8Array | Uint16Array, channels = 1) =>
  encode({ width: 2, height: 2, data, channels, depth: data instanceof Uint16Array ? 16 : 8 })

export const GSET = `f Meshes/floor.obj
s 0.25 0.1 1.8 0.5 0.4 50 8 20 12 1.3 6 6 1 1 0 1 0 2 1 3 48
c 0 1 0  2 1 3  0.6 0 5 8
v 3 1 0.5 2.5
0 1 0
0 1 3
2 1 3
`

type Field = number | string | Float64Array | Int32Array
type Tree = [name: string, values: Field[], children?: Tree[]]
type Properties = Record<string, number[]>

const table = (properties: Properties): Tree => [
  'Properties70',
  [],
  Object.entries(properties).map(([name, values]) => ['P', [name, '', '', '', ...values]]),
]

/** The floor, in a model named Deck under a model named Ship. */
export const fbxScene = (deck: Properties = {}, ship: Properties = {}): Tree[] => [
  ['GlobalSettings', [], [table({ UpAxis: [2], UnitScaleFactor: [2.54] })]],
  [
    'Objects',
    [],
    [
      [
        'Geometry',
        [1, '', 'Mesh'],
        [
          ['Vertices', [Float64Array.from(CORNERS.flat())]],
          ['PolygonVertexIndex', [Int32Array.of(0, 1, 2, -4)]],
        ],
      ],
      ['Model', [2, 'Model::Deck', 'Mesh'], [table(deck)]],
      ['Model', [3, 'Model::Ship', 'Null'], [table(ship)]],
    ],
  ],
  [
    'Connections',
    [],
    [
      ['C', ['OO', 1, 2]],
      ['C', ['OO', 2, 3]],
      ['C', ['OO', 3, 0]],
    ],
  ],
]

/** Defaults for every model. */
export const fbxTemplate = (defaults: Properties): Tree => [
  'Definitions',
  [],
  [['ObjectType', ['Model'], [['PropertyTemplate', ['FbxNode'], [table(defaults)]]]]],
]

export function textFbx(trees: Tree[]): string {
  const field = (value: Field) =>
    typeof value === 'object' ? `*${value.length} {\na: ${value.join()}\n}` : JSON.stringify(value)
  const record = ([name, values, children]: Tree): string =>
    `${name}: ${values.map(field).join(', ')}${children ? ` {\n${children.map(record).join('')}}` : ''}\n`
  return `; FBX 7.4.0 project file\n${trees.map(record).join('')}`
}

export function binaryFbx(trees: Tree[], version: number, isBigEndian = false): Buffer {
  function ordered(numbers: Float64Array | Int32Array | BigInt64Array): Buffer {
    const bytes = bytesOf(numbers.slice())
    if (!isBigEndian) return bytes
    return numbers instanceof Int32Array ? bytes.swap32() : bytes.swap64()
  }
  const words = (...values: number[]) => ordered(Int32Array.from(values))
  const offsets = (...values: number[]) =>
    version < 7500 ? words(...values) : ordered(BigInt64Array.from(values, BigInt))
  const headerBytes = offsets(0, 0, 0).length + 1
  function field(value: Field): Uint8Array[] {
    if (typeof value === 'number') return [Buffer.from('D'), ordered(Float64Array.of(value))]
    if (typeof value === 'string') return [Buffer.from('S'), words(value.length), Buffer.from(value)]
    if (value instanceof Int32Array)
      return [Buffer.from('i'), words(value.length, 0, value.byteLength), ordered(value)]
    const packed = zlibSync(ordered(value))
    return [Buffer.from('d'), words(value.length, 1, packed.length), packed]
  }
  function list(records: Tree[], start: number): Buffer {
    let at = start
    const parts = records.flatMap(([name, values, children]) => {
      const fields = Buffer.concat(values.flatMap(field))
      at += headerBytes + name.length + fields.length
      const inner = children ? list(children, at) : Buffer.alloc(0)
      return [
        offsets((at += inner.length), values.length, fields.length),
        Buffer.of(name.length),
        Buffer.from(name),
        fields,
        inner,
      ]
    })
    return Buffer.concat([...parts, Buffer.alloc(headerBytes)])
  }
  return Buffer.concat([
    Buffer.from('Kaydara FBX Binary  \0\x1a'),
    Buffer.of(+isBigEndian),
    words(version),
    list(trees, 27),
  ])
}
