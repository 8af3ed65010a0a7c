import { convertIndexedToRgb, decode, type DecodedPng } from 'fast-png'
import { Unzlib } from 'fflate'
import { DroverError, messageOf } from '../problems/index.ts'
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

const SIGNATURE = /^\x89PNG\r\n/
const [SIGNATURE_BYTES, CHUNK_FRAME_BYTES] = [8, 12]
const CHANNELS_BY_COLOUR_TYPE = [1, 0, 3, 1, 2, 0, 4]
const INFLATE_STEP_BYTES = 16_384
/** Lossy tools leave a grey image's channels a little apart. */
const MOST_TINT = 0.02

/** A PNG with a vertex for each pixel. Its left edge is at X = 0, its top edge at Z = 0, and white at Y = 1. */
export const heightmapImporter: Importer = {
  kind: 'a PNG image',
  extensions: ['png'],
  signature: SIGNATURE,
  read(source) {
    try {
      const image = decode(pixelChunksOf(source), { checkCrc: true })
      return gridOf(image.width, image.height, heightsOf(image))
    } catch (error) {
      if (error instanceof DroverError) throw error
      throw damagedMap(source.path, `This PNG cannot be read (${messageOf(error)}).`)
    }
  },
}

/** The file without its metadata, checked first because the decoder trusts every size that it is given. */
function pixelChunksOf({ path, bytes }: MapSource): Uint8Array {
  if (!SIGNATURE.test(headOf(bytes))) throw damagedMap(path, 'This is not a PNG image.')
  const view = viewOf(bytes)
  const kept = new Uint8Array(bytes.length)
  kept.set(bytes.subarray(0, SIGNATURE_BYTES))
  const contents: Record<'IHDR' | 'IDAT', Uint8Array[]> = { IHDR: [], IDAT: [] }

  let [at, keptBytes, type] = [SIGNATURE_BYTES, SIGNATURE_BYTES, '']
  while (type !== 'IEND') {
    const end = at + CHUNK_FRAME_BYTES + (at + 4 <= bytes.length ? view.getUint32(at) : 0)
    if (end > bytes.length) throw cutShort(path, bytes.length, end)
    type = String.fromCharCode(...bytes.subarray(at + 4, at + 8))
    if (type === 'IHDR' || type === 'IDAT') contents[type].push(bytes.subarray(at + 8, end - 4))
    if (['IHDR', 'PLTE', 'IDAT', 'IEND'].includes(type)) {
      kept.set(bytes.subarray(at, end), keptBytes)
      keptBytes += end - at
    }
    at = end
  }
  if (contents.IHDR.length !== 1) throw new Error('it must have one header')
  requireHonestSize(contents.IHDR[0]!, contents.IDAT)
  return kept.subarray(0, keptBytes)
}

function requireHonestSize(header: Uint8Array, packed: readonly Uint8Array[]): void {
  const [width, height] = [viewOf(header).getUint32(0), viewOf(header).getUint32(4)]
  if (width < 2 || height < 2) throw notAHeightmap('It is less than two pixels across.')
  requireTriangleCount(2 * (width - 1) * (height - 1))

  const pixelBits = header[8]! * (CHANNELS_BY_COLOUR_TYPE[header[9]!] ?? 0)
  const expected = height * (1 + Math.ceil((width * pixelBits) / 8))
  let unpacked = 0
  const inflater = new Unzlib((part) => {
    // Interlacing adds a few bytes to a row.
    if ((unpacked += part.length) > expected + 4 * height + 16) throw new Error('it has too many pixels')
  })
  for (const chunk of packed) {
    for (let at = 0; at < chunk.length; at += INFLATE_STEP_BYTES)
      inflater.push(chunk.subarray(at, at + INFLATE_STEP_BYTES))
  }
  inflater.push(new Uint8Array(0), true)
  if (unpacked < expected) throw new Error('it has too few pixels')
}

function heightsOf(image: DecodedPng): Float64Array {
  if (!image.palette && image.depth < 8) throw notAHeightmap('It has fewer than 8 bits a pixel.')
  const samples = image.palette ? convertIndexedToRgb(image) : image.data
  const channels = image.palette ? 3 : image.channels
  const white = image.depth === 16 ? 0xffff : 0xff
  return new Float64Array(image.width * image.height).map((_, pixel) => {
    const at = pixel * channels
    const grey = samples[at]!
    const tint =
      channels < 3 ? 0 : Math.max(Math.abs(samples[at + 1]! - grey), Math.abs(samples[at + 2]! - grey))
    if (tint > MOST_TINT * white) throw notAHeightmap('It is in colour, so its heights are not clear.')
    return grey / white
  })
}

function gridOf(columns: number, rows: number, heights: Float64Array): MapMesh {
  const positions = new Float64Array(heights.length * 3)
  const indices = new Uint32Array((columns - 1) * (rows - 1) * 6)
  let written = 0
  heights.forEach((height, here) => {
    const [column, row] = [here % columns, Math.floor(here / columns)]
    positions[here * 3] = column / (columns - 1)
    positions[here * 3 + 1] = height
    positions[here * 3 + 2] = row / (rows - 1)
    if (row === 0 || column === 0) return
    const behind = here - columns
    indices.set([behind - 1, here - 1, behind, behind, here - 1, here], written)
    written += 6
  })
  return { positions, indices, twoSided: new Uint8Array(written / 3), hints: { isHeightmap: true } }
}

function notAHeightmap(message: string): DroverError {
  const remedy = 'Save the heightmap as a greyscale PNG of 8 or 16 bits.'
  return new DroverError({ code: 'unsupported-map', message, remedy })
}
