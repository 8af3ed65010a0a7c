import { decode } from 'fast-png'
import { gzipSync, Unzlib, unzlibSync, zlibSync } from 'fflate'
import { cutShort, viewOf, type MapSource } from './map-mesh.ts'

export const PNG_SIGNATURE = '\x89PNG\r\n\x1a\n'
const CHUNK_FRAME_BYTES = 12
const PALETTE_COLOUR_TYPE = 3
const CHANNELS_BY_COLOUR_TYPE = [1, 0, 3, 1, 2, 0, 4]
const INFLATE_STEP_BYTES = 16_384
/** Adam7: each pass's first column and row, and its steps across and down. */
const INTERLACING = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
] as const

/** A PNG whose pixels are still packed, so that its size can be judged first. */
export interface Png {
  readonly width: number
  readonly height: number
  readonly depth: number
  readonly colourType: number
  readonly interlacing: number
  readonly palette: Uint8Array | undefined
  readonly packed: Uint8Array
}

export interface Pixels {
  /** Row by row, `channels` a pixel: grey, or red, green and blue, and then any alpha. */
  readonly samples: ArrayLike<number>
  readonly channels: number
  readonly white: number
}

export function openPng({ path, bytes }: MapSource): Png {
  const view = viewOf(bytes)
  const chunks = new Map(['IHDR', 'PLTE', 'IDAT'].map((type) => [type, [] as Uint8Array[]]))
  for (let [at, type] = [PNG_SIGNATURE.length, '']; type !== 'IEND';) {
    const end = at + CHUNK_FRAME_BYTES + (at + 4 <= bytes.length ? view.getUint32(at) : 0)
    if (end > bytes.length) throw cutShort(path, bytes.length, end)
    type = String.fromCharCode(...bytes.subarray(at + 4, at + 8))
    if (chunks.has(type) && crcOf(bytes.subarray(at + 4, end - 4)) !== view.getUint32(end - 4))
      throw new Error(`its ${type} chunk fails its checksum`)
    chunks.get(type)?.push(bytes.subarray(at + 8, end - 4))
    at = end
  }
  const [header, ...spare] = chunks.get('IHDR')!
  if (header?.length !== 13 || spare.length > 0) throw new Error('it must have one header')
  const [width, height] = [viewOf(header).getUint32(0), viewOf(header).getUint32(4)]
  const [depth, colourType, interlacing] = [header[8]!, header[9]!, header[12]!]
  const [palette, packed] = [chunks.get('PLTE')![0], joined(chunks.get('IDAT')!)]
  return { width, height, depth, colourType, interlacing, palette, packed }
}

export function pixelsOf(png: Png): Pixels {
  const { depth, colourType, palette } = png
  const channels = CHANNELS_BY_COLOUR_TYPE[colourType]
  const depths = channels === 1 ? [1, 2, 4, 8, 16] : [8, 16]
  if (!channels || !depths.includes(depth) || png.interlacing > 1) throw new Error('its header is not valid')
  requireHonestSize(png, channels)
  const samples = depth < 8 ? narrowSamplesOf(png) : decoded(png)
  // Any other image may carry a palette too, as a suggestion for screens with few colours.
  if (colourType !== PALETTE_COLOUR_TYPE) return { samples, channels, white: (1 << depth) - 1 }

  const colours = new Uint8Array(3 * samples.length).map((_, at) => {
    const value = palette?.[3 * samples[Math.floor(at / 3)]! + (at % 3)]
    if (value === undefined) throw new Error('a pixel is missing from its palette')
    return value
  })
  return { samples: colours, channels: 3, white: 0xff }
}

/** The smaller images that the file holds one after another. Without interlacing there is one. */
function passesOf({ width, height, depth, interlacing }: Png, channels: number) {
  return (interlacing ? INTERLACING : [[0, 0, 1, 1] as const])
    .map(([left, top, across, down]) => {
      const [columns, rows] = [Math.ceil((width - left) / across), Math.ceil((height - top) / down)]
      const rowBytes = Math.ceil((columns * channels * depth) / 8)
      // Each row starts with a byte that names its filter.
      return { left, top, across, down, columns, rows, rowBytes, bytes: rows * (1 + rowBytes) }
    })
    .filter(({ columns, rows }) => columns > 0 && rows > 0)
}

/** The decoder trusts every size that it is given. */
function requireHonestSize(png: Png, channels: number): void {
  const expected = passesOf(png, channels).reduce((sum, { bytes }) => sum + bytes, 0)
  let unpacked = 0
  const inflater = new Unzlib((part) => {
    // Some encoders leave a few bytes over.
    if ((unpacked += part.length) > expected + 4 * png.height + 16) throw new Error('it has too many pixels')
  })
  for (let at = 0; at < png.packed.length; at += INFLATE_STEP_BYTES)
    inflater.push(png.packed.subarray(at, at + INFLATE_STEP_BYTES))
  inflater.push(new Uint8Array(0), true)
  if (unpacked < expected) throw new Error('it has too few pixels')
}

/** Where several pixels share a byte, the decoder misreads interlacing. So it is given one pass at a time. */
function narrowSamplesOf(png: Png): Uint8Array {
  const { width, height, depth } = png
  const samples = new Uint8Array(width * height)
  let unread = unzlibSync(png.packed)
  for (const { left, top, across, down, columns, rows, rowBytes, bytes } of passesOf(png, 1)) {
    const packed = zlibSync(unread.subarray(0, bytes), { level: 0 })
    const pass = decoded({ ...png, width: columns, height: rows, interlacing: 0, packed })
    unread = unread.subarray(bytes)
    for (let row = 0; row < rows; row++) {
      for (let column = 0, bit = 0; column < columns; column++, bit += depth) {
        const shifted = pass[row * rowBytes + (bit >> 3)]! >> (8 - depth - (bit % 8))
        samples[(top + row * down) * width + left + column * across] = shifted & ((1 << depth) - 1)
      }
    }
  }
  return samples
}

/** The decoder sees the pixels alone, so no metadata can upset it. It does not look at checksums. */
function decoded({ width, height, depth, colourType, interlacing, packed }: Png): ArrayLike<number> {
  const ascii = (text: string): number[] => Array.from(text, (letter) => letter.charCodeAt(0))
  const uint32 = (value: number): number[] => [24, 16, 8, 0].map((shift) => (value >>> shift) & 0xff)
  const chunk = (type: string, data: ArrayLike<number>) => [uint32(data.length), ascii(type), data, uint32(0)]
  const header = [...uint32(width), ...uint32(height), depth, colourType, 0, 0, interlacing]
  const parts = [
    ascii(PNG_SIGNATURE),
    ...chunk('IHDR', header),
    ...chunk('IDAT', packed),
    ...chunk('IEND', []),
  ]
  return decode(joined(parts), { checkCrc: false }).data
}

/** PNG's checksum is gzip's, which stands eight bytes before the end. */
function crcOf(bytes: Uint8Array): number {
  const gzip = gzipSync(bytes, { level: 0, mtime: 0 })
  return viewOf(gzip).getUint32(gzip.length - 8, true)
}

function joined(parts: readonly ArrayLike<number>[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0))
  let at = 0
  for (const part of parts) {
    whole.set(part, at)
    at += part.length
  }
  return whole
}
