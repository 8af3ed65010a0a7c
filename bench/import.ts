import { readMap } from '@drover/core/internal/map'
import { bestOf, timeMs, type Figure } from './figure.ts'
import { objOf, terrain } from './terrain.ts'

const SMALL_SIDE_YARDS = 250
const GROWTH = 10
const MOST_COST = 12
const ROUNDS = 5
const MEGABYTE = 2 ** 20

/** Ten times the triangles may cost twelve times the time and the memory. */
export async function benchImport(): Promise<Figure[]> {
  const small = objOf(terrain(SMALL_SIDE_YARDS))
  const large = objOf(terrain(SMALL_SIDE_YARDS * Math.sqrt(GROWTH)))
  const read = (bytes: Uint8Array) => readMap('terrain.obj', () => Promise.resolve(bytes))

  /** The file and the buffers that reading it has in hand when it ends, before they are collected. */
  async function megabytesFor(bytes: Uint8Array): Promise<number> {
    const before = await settledBytes()
    await read(bytes)
    return (bytes.length + process.memoryUsage().arrayBuffers - before) / MEGABYTE
  }

  const ms = await bestOf(ROUNDS, {
    small: () => timeMs(() => read(small)),
    large: () => timeMs(() => read(large)),
  })
  const memory = { small: await megabytesFor(small), large: await megabytesFor(large) }
  return [
    { name: 'Import 1.25 million triangles of OBJ', value: ms.large, unit: 'ms' },
    { name: 'Import memory for them', value: memory.large, unit: 'MB' },
    {
      name: 'Import time for ten times the triangles',
      value: ms.large / ms.small,
      unit: '×',
      atMost: MOST_COST,
    },
    {
      name: 'Import memory for ten times the triangles',
      value: memory.large / memory.small,
      unit: '×',
      atMost: MOST_COST,
    },
  ]
}

/** Buffers are freed on another thread, a little after they are collected. */
async function settledBytes(): Promise<number> {
  globalThis.gc?.()
  await new Promise((resolve) => setTimeout(resolve, 100))
  return process.memoryUsage().arrayBuffers
}
