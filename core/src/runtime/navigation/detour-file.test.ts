import { expect, it } from 'vitest'
import { box, levelOf } from '../../testing/index.ts'
import { readDetourFile, writeDetourFile } from './index.ts'

const { navmesh, frame } = await levelOf([box([0, -1, 0], [60, 0, 40])])
const SERVERS = { salt: 12n, tile: 21n, polygon: 31n }
const STOCK = { salt: 16n, tile: 28n, polygon: 20n }

/** The tiles that a 64-bit build takes: `addTile` wants a free slot below `maxTiles`, and no live tile has salt 0. */
function tilesAccepted(file, bits) {
  const bytes = Buffer.from(file)
  const slots = new Set()
  for (let at = 40; at < bytes.length; at += 16 + bytes.readUInt32LE(at + 8)) {
    const field = (shift, width) => BigInt.asUintN(Number(width), bytes.readBigUInt64LE(at) >> shift)
    const [slot, salt] = [field(bits.polygon, bits.tile), field(bits.polygon + bits.tile, bits.salt)]
    if (slot < bytes.readInt32LE(32) && salt > 0) slots.add(slot)
  }
  return slots.size
}

it.each([
  [64, SERVERS, STOCK],
  ['64-stock', STOCK, SERVERS],
])('the references %s suit their own build of Detour, and not the other', (references, own, other) => {
  const file = writeDetourFile(navmesh.data, frame, references)
  expect(navmesh.data.tiles.length).toBeGreaterThan(8)
  expect(tilesAccepted(file, own)).toBe(navmesh.data.tiles.length)
  expect(tilesAccepted(file, other)).toBeLessThanOrEqual(1)
})

it.each([64, '64-stock'])('a file with the references %s is read as one with 32 bits is', (references) => {
  const read = (kind) => readDetourFile(writeDetourFile(navmesh.data, frame, kind), frame)
  expect(read(references)).toEqual(read(32))
})
