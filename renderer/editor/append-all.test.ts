import { expect, test } from 'vitest'
import { appendAll } from './append-all.ts'

const edits = (first) => ['b', '$&'].map((id, at) => ({ path: ['markers', first + at], value: { id } }))

test('entries follow those that are there, and comments and line ends stay', () => {
  const text = '{\r\n  "markers": [\r\n    { "id": "a" } // kept\r\n  ]\r\n}'
  expect(appendAll(text, edits(1))).toBe(
    '{\r\n  "markers": [\r\n    { "id": "a" }, // kept\r\n    { "id": "b" },\r\n    { "id": "$&" }\r\n  ]\r\n}',
  )
})

test('a list that is missing is made', () => {
  expect(appendAll('{\n  "a": 1\n}', edits(0))).toBe(
    '{\n  "a": 1,\n  "markers": [\n    { "id": "b" },\n    { "id": "$&" }\n  ]\n}',
  )
})
