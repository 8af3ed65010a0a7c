import { expect, test } from 'vitest'
import { encodeLike } from './encode-like.ts'

const WAYS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\uFEFF${text}`),
  'UTF-16 with a mark': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  'big-endian UTF-16': (text) => Buffer.from(text, 'utf16le').swap16(),
  'Windows-1252': (text) => Buffer.from(text, 'latin1'),
}

test.each(Object.entries(WAYS))('a file in %s stays in it', (_, encode) => {
  expect(Buffer.from(encodeLike('{ "é": 2 }\r\n', encode('{ "é": 1 }\r\n')))).toEqual(
    encode('{ "é": 2 }\r\n'),
  )
})

test('text that the old encoding cannot hold is written as UTF-8', () => {
  expect(Buffer.from(encodeLike('"é龍"', WAYS['Windows-1252']('"é"'))).toString()).toBe('"é龍"')
})
