import { expect, test } from 'vitest'
import { drawsFor, Hasher } from './index.ts'

test('neighbouring keys give draws that are even and unrelated', () => {
  const cells = new Array(25).fill(0)
  for (let index = 0; index < 25_000; index++) {
    const draw = drawsFor(1, 'healer', index)
    cells[Math.floor(draw(0, 5)) * 5 + Math.floor(draw(0, 5))]++
  }
  expect(Math.min(...cells)).toBeGreaterThan(880)
  expect(Math.max(...cells)).toBeLessThan(1120)
})

test('keys do not run together', () => {
  expect(drawsFor('ab', 'c')(0, 1)).not.toBe(drawsFor('a', 'bc')(0, 1))
})

test('a hash depends on the text, not on how it was cut', () => {
  expect(new Hasher().add('void ').add('zone').hex()).toBe(new Hasher().add('void zone').hex())
  const hashes = Array.from({ length: 20_000 }, (_, index) => new Hasher().add(`${index}`).hex())
  expect(new Set(hashes).size).toBe(hashes.length)
})
