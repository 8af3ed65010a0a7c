import { crc32, deflateSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { readFiles } from '../testing/map-files.ts'

/** Adam7 as a picture: the pass in which each pixel of a block of 8 by 8 is sent. */
const PASSES = [
  '16462646',
  '77777777',
  '56565656',
  '77777777',
  '36463646',
  '77777777',
  '56565656',
  '77777777',
]
const range = (length) => Array.from({ length }, (_, at) => at)
const uint32 = (...values) => Buffer.from(Uint32Array.from(values).buffer).swap32()

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), Buffer.from(data)])
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))])
}

/** With the filter Sub. `stride` is how many bytes a pixel takes. */
function filteredRow(samples, depth, stride) {
  const bits = samples.map((sample) => sample.toString(2).padStart(depth, '0')).join('')
  const bytes = bits.match(/.{1,8}/g).map((byte) => parseInt(byte.padEnd(8, '0'), 2))
  return [1, ...bytes.map((byte, at) => (byte - (bytes[at - stride] ?? 0)) & 0xff)]
}

function pngOf({ width, height, depth, colourType, isInterlaced, palette, samplesAt }) {
  const stride = Math.ceil((samplesAt(0, 0).length * depth) / 8)
  const rows = (isInterlaced ? [...'1234567'] : ['']).flatMap((pass) =>
    range(height).map((y) =>
      range(width).flatMap((x) => (!pass || PASSES[y % 8][x % 8] === pass ? samplesAt(x, y) : [])),
    ),
  )
  const data = rows.filter((row) => row.length > 0).flatMap((row) => filteredRow(row, depth, stride))
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', [...uint32(width, height), depth, colourType, 0, 0, +isInterlaced]),
    ...(palette ? [chunk('PLTE', palette)] : []),
    chunk('IDAT', deflateSync(Buffer.from(data))),
    chunk('IEND', []),
  ])
}

const heightsIn = async (png) => [
  ...(await readFiles({ 'a.png': png })).positions.filter((_, at) => at % 3 === 1),
]
const whiteToBlack = (count) => range(count).flatMap((index) => Array(3).fill(255 - index))

test.each([
  ['grey', 0, [1, 2, 4, 8, 16], (grey) => [grey]],
  ['RGB, with a suggested palette', 2, [8, 16], (grey) => [grey, grey, grey]],
  ['a palette', 3, [1, 2, 4, 8], (index) => [index]],
  ['grey and alpha', 4, [8, 16], (grey) => [grey, 7]],
  ['RGBA, with a suggested palette', 6, [8, 16], (grey) => [grey, grey, grey, 7]],
])('reads %s at every depth, interlaced or not', async (_, colourType, depths, samplesOf) => {
  for (const depth of depths) {
    const levels = 2 ** depth
    const levelAt = (x, y) => (x * x * 401 + y * 1237 + (x > y)) % levels
    const heightOf = (level) => (colourType === 3 ? (255 - level) / 255 : level / (levels - 1))
    const palette = colourType & 2 && whiteToBlack(colourType === 3 ? levels : 2)
    const samplesAt = (x, y) => samplesOf(levelAt(x, y))
    for (const [width, height] of [
      [2, 3],
      [11, 9],
    ]) {
      const heights = range(height).flatMap((y) => range(width).map((x) => heightOf(levelAt(x, y))))
      for (const isInterlaced of [false, true]) {
        const png = pngOf({ width, height, depth, colourType, isInterlaced, palette, samplesAt })
        expect(await heightsIn(png)).toEqual(heights)
      }
    }
  }
})

test('refuses a pixel beyond the palette, and a changed byte', async () => {
  const image = { width: 2, height: 2, depth: 4, colourType: 3, isInterlaced: true, samplesAt: () => [2] }
  await expect(heightsIn(pngOf({ ...image, palette: whiteToBlack(2) }))).rejects.toThrow(
    'missing from its palette',
  )
  const png = pngOf({ ...image, palette: whiteToBlack(3) })
  png[png.indexOf('PLTE') + 4] = 0
  await expect(heightsIn(png)).rejects.toThrow('PLTE chunk fails its checksum')
})
