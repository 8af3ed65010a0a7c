import { expect, test } from 'vitest'
import { decodeText, isUtf16 } from './index.ts'

const littleEndian = (text) => Buffer.from(text, 'utf16le')
const WAYS = {
  'UTF-8': (text) => Buffer.from(text),
  'little-endian UTF-16': littleEndian,
  'big-endian UTF-16': (text) => littleEndian(text).swap16(),
}
const TEXTS = ['', '{}', '1,2,3\r\n4,5,6\r\n', '// Café’s 龍 🐉\n{}', `${' '.repeat(300_000)}é`]

test.each(Object.entries(WAYS))('reads %s, with or without a byte-order mark', (_, encode) => {
  for (const text of TEXTS) {
    expect(decodeText(encode(text))).toBe(text)
    expect(decodeText(encode(`\uFEFF${text}`))).toBe(text)
  }
  expect(decodeText(encode('\uFEFF一,二'))).toBe('一,二')
})

test.each([
  ['Caf\xe9', 'Café'],
  ['\x93It\x92s \x805\x94 \x96 \x8a\xff', '“It’s €5” – Šÿ'],
  [`${' '.repeat(300_000)}\x92`, `${' '.repeat(300_000)}’`],
])('reads Windows-1252, with its own punctuation (%#)', (bytes, text) => {
  expect(decodeText(Buffer.from(bytes, 'latin1'))).toBe(text)
})

test('a header of text before binary data is not UTF-16', () => {
  expect(isUtf16(Buffer.from('ply\n\0a\0b'))).toBe(false)
  expect(isUtf16(littleEndian('ply\n'))).toBe(true)
})
