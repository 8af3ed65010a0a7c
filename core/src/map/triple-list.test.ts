import { expect, it } from 'vitest'
import { TripleList } from './triple-list.ts'

it.each([1, 64, 65, 16_384, 16_385, 32_768])('gives back all of %i triples', (count) => {
  const list = new TripleList(Uint32Array)
  for (let at = 0; at < 3 * count; at += 3) list.push(at, at + 1, at + 2)
  expect(list.flat().filter((value, at) => value === at)).toHaveLength(3 * count)
  expect([list.at(0)[1], list.at(count - 1)[2]]).toEqual([1, 3 * count - 1])
})
