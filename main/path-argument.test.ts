import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { pathArgument } from './path-argument.ts'

const [HERE, KEEP] = [resolve('/levels/north'), resolve('/levels/old keep')]

test.each([[[KEEP]], [['--disable-gpu', '../old keep/', 'other']], [[pathToFileURL(KEEP).href]]])(
  '%j names the project',
  (args) => expect(pathArgument(args, HERE)).toBe(KEEP),
)

test('switches and empty arguments name nothing', () => {
  expect(pathArgument(['--disable-gpu', ''], HERE)).toBeUndefined()
})
