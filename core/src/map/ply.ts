import { counted, figure } from '../problems/index.ts'
import { requireTriangleCount } from './limits.ts'
import { damagedMap, viewOf, type Importer } from './map-mesh.ts'
import { MeshBuilder } from './mesh-builder.ts'
import { TextScanner } from './text-scanner.ts'

type Scalar = readonly [bytes: number, getter: `get${`${'Int' | 'Uint'}${8 | 16 | 32}` | `Float${32 | 64}`}`]

const SCALARS: readonly (readonly [names: string[], scalar: Scalar])[] = [
  [
    ['char', 'int8'],
    [1, 'getInt8'],
  ],
  [
    ['uchar', 'uint8'],
    [1, 'getUint8'],
  ],
  [
    ['short', 'int16'],
    [2, 'getInt16'],
  ],
  [
    ['ushort', 'uint16'],
    [2, 'getUint16'],
  ],
  [
    ['int', 'int32'],
    [4, 'getInt32'],
  ],
  [
    ['uint', 'uint32'],
    [4, 'getUint32'],
  ],
  [
    ['float', 'float32'],
    [4, 'getFloat32'],
  ],
  [
    ['double', 'float64'],
    [8, 'getFloat64'],
  ],
]
const FORMATS = ['ascii', 'binary_little_endian', 'binary_big_endian']

interface Property {
  readonly name: string
  readonly type: Scalar
  /** Only a list has one. */
  readonly lengthType: Scalar | undefined
}

interface Element {
  readonly name: string
  readonly count: number
  readonly properties: Property[]
}

/** The values after the header, in order. */
interface Body {
  next(type: Scalar): number
  fault(message: string): Error
}

/** -1, as a signed and as an unsigned integer. */
const STRIP_ENDS = [-1, 0xffff_ffff]

const CUT_SHORT = 'The file is cut short: it holds less than its header says.'

/** PLY, as text or binary of either byte order. */
export const plyImporter: Importer = {
  kind: 'a PLY file',
  extensions: ['ply'],
  signature: /^ply\s/i,
  read({ path, bytes }) {
    const text = new TextScanner(bytes)
    const { format, elements } = readHeader(text)
    if (elements.some(({ count }) => count > bytes.length)) throw damagedMap(path, CUT_SHORT)
    requireTriangleCount(elements.find(({ name }) => name === 'face')?.count ?? 0)

    const body =
      format === 'ascii'
        ? textBody(text)
        : binaryBody(path, bytes.subarray(text.offset), format === FORMATS[1])
    const mesh = new MeshBuilder()
    for (const element of elements) {
      if (element.name === 'vertex') readVertices(element, body, mesh)
      else if (element.name === 'face') readFaces(element, body, mesh)
      else if (element.name === 'tristrips') readStrips(element, body, mesh)
      else if (element.properties.length > 0) readRecords(element, body, () => undefined)
    }
    return mesh.build()
  },
}

function readHeader(text: TextScanner): { format: string; elements: Element[] } {
  const word = (): string => (text.hasWord() ? text.readKeyword() : '')
  function scalar(name: string): Scalar {
    const found = SCALARS.find(([names]) => names.includes(name))
    if (!found) throw text.fault(`"${text.word}" is not a type of PLY.`)
    return found[1]
  }

  if (word() !== 'ply') throw text.fault('It does not start with "ply".')
  const elements: Element[] = []
  let format = ''
  while (text.nextLine()) {
    const keyword = word()
    if (keyword === 'format') format = word()
    else if (keyword === 'element') {
      const [name, count] = [word(), word()]
      if (!/^\d+$/.test(count)) throw text.fault(`"${text.word}" is not a count.`)
      elements.push({ name, count: Number(count), properties: [] })
    } else if (keyword === 'property') {
      const first = word()
      const lengthType = first === 'list' ? scalar(word()) : undefined
      elements
        .at(-1)
        ?.properties.push({ lengthType, type: scalar(lengthType ? word() : first), name: word() })
    } else if (keyword === 'end_header') {
      if (!FORMATS.includes(format)) throw text.fault(`Its format is not one of ${FORMATS.join(', ')}.`)
      text.nextLine()
      return { format, elements }
    }
  }
  throw text.fault('The file is cut short: its header has no "end_header".')
}

function textBody(text: TextScanner): Body {
  return {
    fault: (message) => text.fault(message),
    next() {
      while (!text.hasWord()) if (!text.nextLine()) throw text.fault(CUT_SHORT)
      const value = text.readNumber()
      // Scanners write these for a normal or a quality that they do not have.
      if (Number.isNaN(value) && !/nan|inf/i.test(text.word))
        throw text.fault(`"${text.word}" is not a number.`)
      return value
    },
  }
}

function binaryBody(path: string, bytes: Uint8Array, isLittleEndian: boolean): Body {
  const view = viewOf(bytes)
  let at = 0
  return {
    fault: (message) => damagedMap(path, message),
    next([size, getter]) {
      if ((at += size) > bytes.length) throw damagedMap(path, CUT_SHORT)
      return view[getter](at - size, isLittleEndian)
    },
  }
}

/** Gives `take` each record's values by property: a scalar as a list of one. The lists are reused. */
function readRecords({ count, properties }: Element, body: Body, take: (values: number[][]) => void): void {
  const values = properties.map((): number[] => [])
  for (let record = 0; record < count; record++) {
    properties.forEach(({ type, lengthType }, slot) => {
      const length = lengthType ? body.next(lengthType) : 1
      if (!Number.isInteger(length) || length < 0) throw body.fault(`A list cannot have ${length} entries.`)
      const list = values[slot]!
      for (let entry = 0; entry < length; entry++) list[entry] = body.next(type)
      if (list.length > length) list.length = length
    })
    take(values)
  }
}

function slotOf(element: Element, body: Body, ...names: string[]): number {
  const slot = element.properties.findIndex(({ name }) => names.includes(name))
  if (slot < 0) throw body.fault(`The header gives a ${element.name} no property "${names[0]!}".`)
  return slot
}

function readVertices(element: Element, body: Body, mesh: MeshBuilder): void {
  const [x, y, z] = [slotOf(element, body, 'x'), slotOf(element, body, 'y'), slotOf(element, body, 'z')]
  readRecords(element, body, (values) => mesh.addVertex(values[x]![0]!, values[y]![0]!, values[z]![0]!))
}

function readFaces(element: Element, body: Body, mesh: MeshBuilder): void {
  readIndexLists(element, body, (corners) => {
    for (const corner of corners) requireVertex(corner, body, mesh)
    mesh.addPolygon(corners)
  })
}

function readStrips(element: Element, body: Body, mesh: MeshBuilder): void {
  readIndexLists(element, body, (corners) => {
    let start = 0
    corners.forEach((c, at) => {
      if (STRIP_ENDS.includes(c)) start = at + 1
      else requireVertex(c, body, mesh)
      if (at < start + 2) return
      const [a, b] = [corners[at - 2]!, corners[at - 1]!]
      // A repeated vertex only joins one strip to the next.
      if (a === b || b === c || a === c) return
      if ((at - start) % 2 === 0) mesh.addTriangle(a, b, c)
      else mesh.addTriangle(b, a, c)
    })
  })
}

function readIndexLists(element: Element, body: Body, take: (corners: number[]) => void): void {
  if (element.count === 0) return
  const slot = slotOf(element, body, 'vertex_indices', 'vertex_index')
  readRecords(element, body, (values) => take(values[slot]!))
}

function requireVertex(corner: number, body: Body, mesh: MeshBuilder): void {
  if (mesh.hasVertex(corner)) return
  const available = counted(mesh.vertexCount, 'vertex', 'vertices')
  throw body.fault(`A face uses vertex ${figure(corner)}, and the file has ${available} before it.`)
}
