import { unzlibSync } from 'fflate'
import { decodeText } from '../../text/index.ts'
import { MOST_FILE_BYTES } from '../limits.ts'
import { cutShort, damagedMap, viewOf, type MapSource } from '../map-mesh.ts'
import { MOST_DEPTH, type FbxRecord, type Value } from './record.ts'
import { requireReadableVersion } from './version.ts'

const [BYTE_ORDER_AT, VERSION_AT] = [22, 23]
const FIRST_64_BIT_VERSION = 7500
/** Deflate cannot pack tighter than this, so a length beyond it is a lie. */
const BEST_PACKING = 1032
const ARRAYS = { d: Float64Array, f: Float32Array, i: Int32Array }

export function parseBinary({ path, bytes }: MapSource): FbxRecord {
  const view = viewOf(bytes)
  const isLittleEndian = bytes[BYTE_ORDER_AT] === 0
  let at = VERSION_AT

  /** Moves past `size` bytes, and gives where they start. */
  function take(size: number): number {
    if (at + size > bytes.length) throw cutShort(path, bytes.length, at + size)
    return (at += size) - size
  }
  const slice = (size: number): Uint8Array => bytes.subarray(take(size), at)
  const uint32 = (): number => view.getUint32(take(4), isLittleEndian)
  const version = uint32()
  requireReadableVersion(version)
  const offset =
    version < FIRST_64_BIT_VERSION ? uint32 : () => Number(view.getBigUint64(take(8), isLittleEndian))

  function readValue(): Value {
    const type = String.fromCharCode(bytes[take(1)]!)
    if (type === 'C' || type === 'B' || type === 'Z') return view.getInt8(take(1))
    if (type === 'Y') return view.getInt16(take(2), isLittleEndian)
    if (type === 'I') return view.getInt32(take(4), isLittleEndian)
    if (type === 'L') return Number(view.getBigInt64(take(8), isLittleEndian))
    if (type === 'F') return view.getFloat32(take(4), isLittleEndian)
    if (type === 'D') return view.getFloat64(take(8), isLittleEndian)
    if (type === 'S' || type === 'R') {
      const contents = slice(uint32())
      // An object's name is followed by a zero and its class.
      const end = contents.indexOf(0)
      return type === 'S' ? decodeText(end < 0 ? contents : contents.subarray(0, end)) : ''
    }
    if (!'dfilbc'.includes(type)) throw damagedMap(path, `The value at byte ${at - 1} is of no known type.`)
    const [count, isPacked, contents] = [uint32(), uint32() === 1, slice(uint32())]
    return () => {
      const numbers = unpack(type, count, contents, { isPacked, isLittleEndian })
      if (!numbers) throw damagedMap(path, 'An array of vertices or faces does not match its header.')
      return numbers
    }
  }

  /** A list ends with a record of zeros, or where its parent does. */
  function readRecords(listEnd: number, depth: number): FbxRecord[] {
    const records: FbxRecord[] = []
    while (at < listEnd) {
      const [end, valueCount] = [offset(), offset(), offset()]
      const name = String.fromCharCode(...slice(bytes[take(1)]!))
      if (end === 0) break
      if (end > bytes.length) throw cutShort(path, bytes.length, end)
      const values: Value[] = []
      while (values.length < valueCount) values.push(readValue())
      if (at > end || end > listEnd || depth > MOST_DEPTH)
        throw damagedMap(path, `The record before byte ${at} does not match its header.`)
      records.push({ name, values, children: readRecords(end, depth + 1) })
      at = end
    }
    return records
  }

  return { name: '', values: [], children: readRecords(Infinity, 0) }
}

function unpack(
  type: string,
  count: number,
  contents: Uint8Array,
  { isPacked, isLittleEndian }: { isPacked: boolean; isLittleEndian: boolean },
): ArrayLike<number> | undefined {
  if (type !== 'd' && type !== 'f' && type !== 'i') return undefined
  const width = ARRAYS[type].BYTES_PER_ELEMENT
  const size = count * width
  if (size > Math.min(MOST_FILE_BYTES, contents.length * BEST_PACKING)) return undefined
  try {
    // The spare byte shows contents that are longer than they should be.
    const plain = isPacked
      ? unzlibSync(contents, { out: new Uint8Array(size + 1) })
      : new Uint8Array(contents)
    if (plain.length !== size) return undefined
    if (!isLittleEndian) for (let at = 0; at < size; at += width) plain.subarray(at, at + width).reverse()
    return new ARRAYS[type](plain.buffer, 0, count)
  } catch {
    return undefined
  }
}
