import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { Baker, inlineBakers } from './index.ts'
import { bake, plain } from './testing/bakes.ts'

function memoryStore(bytes) {
  const store = { bytes, load: async () => store.bytes, save: async (saved) => void (store.bytes = saved) }
  return store
}

describe('the cache', () => {
  async function stored() {
    const store = memoryStore()
    const baker = new Baker(inlineBakers, store)
    const first = await bake([plain], {}, { baker })
    await baker.saveCache()
    return { bytes: store.bytes, first }
  }

  it('survives a restart', async () => {
    const { bytes, first } = await stored()
    const again = await bake([plain], {}, { baker: new Baker(inlineBakers, memoryStore(bytes)) })
    expect(again.stats.bakedTiles).toBe(0)
    expect(again.data).toEqual(first.data)
  })

  it('is safe to find cut short or damaged anywhere', async () => {
    const { bytes, first } = await stored()
    await fc.assert(
      fc.asyncProperty(
        fc.nat(bytes.length - 1),
        fc.integer({ min: 1, max: 255 }),
        fc.boolean(),
        async (at, flip, isCut) => {
          const damaged = isCut ? bytes.slice(0, at) : bytes.with(at, bytes[at] ^ flip)
          const again = await bake([plain], {}, { baker: new Baker(inlineBakers, memoryStore(damaged)) })
          expect(again.stats.bakedTiles).toBeGreaterThan(0)
          expect(again.data).toEqual(first.data)
        },
      ),
      { seed: 2, numRuns: 20 },
    )
  })

  it('costs no bake when it cannot be read or written', async () => {
    const refuse = () => Promise.reject(new Error('EACCES'))
    const baker = new Baker(inlineBakers, { load: refuse, save: refuse })
    expect((await bake([plain], {}, { baker })).stats.tiles).toBe(25)
    await expect(baker.saveCache()).resolves.toBeUndefined()
  })
})
