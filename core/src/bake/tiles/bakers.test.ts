import { describe, expect, it } from 'vitest'
import { Baker, bakeTiles } from './index.ts'
import { bake, crate, plain } from './testing/bakes.ts'

describe('the workers', () => {
  const delayed = (ms, jobs) => new Promise((resolve) => setTimeout(resolve, ms)).then(() => bakeTiles(jobs))

  it('give the same bytes however many there are and in whatever order they finish', async () => {
    let spawned = 0
    const spawn = () => {
      const ms = [9, 0, 4][spawned++]
      return { bake: (jobs) => delayed(ms, jobs), terminate() {} }
    }
    const map = [plain, crate(20, 30), crate(60, 10)]
    expect((await bake(map, {}, { baker: new Baker({ size: 3, spawn }) })).data).toEqual(
      (await bake(map)).data,
    )
    expect(spawned).toBe(3)
  })

  it('report each tile as it is finished', async () => {
    const events = []
    const { data } = await bake(
      [plain],
      {},
      {
        onTile: ({ bytes }) => events.push(bytes),
        onProgress: ({ done, total }) => events.push(`${done}/${total}`),
      },
    )
    expect(events.slice(0, 3)).toEqual(['0/25', data.tiles[0], '1/25'])
    expect(events.at(-1)).toBe('25/25')
  })

  it('are replaced when one dies in mid-bake', async () => {
    let batches = 0
    const terminated = []
    const spawn = () => {
      let isDead = false
      return {
        bake(jobs) {
          isDead ||= ++batches === 3
          return isDead ? Promise.reject(new Error('killed')) : bakeTiles(jobs)
        },
        terminate: () => terminated.push(isDead),
      }
    }
    expect((await bake([plain], {}, { baker: new Baker({ size: 2, spawn }) })).data).toEqual(
      (await bake([plain])).data,
    )
    expect(terminated).toEqual([true])
  })

  it('are stopped by a cancel without being waited for, and the next bake works', async () => {
    const controller = new AbortController()
    let running = 0
    const spawn = () => {
      running++
      const hang = () => new Promise(() => queueMicrotask(() => controller.abort()))
      return { bake: controller.signal.aborted ? bakeTiles : hang, terminate: () => running-- }
    }
    const baker = new Baker({ size: 2, spawn })
    await expect(bake([plain], {}, { baker, signal: controller.signal })).rejects.toMatchObject({
      name: 'AbortError',
    })
    expect(running).toBe(0)
    expect((await bake([plain], {}, { baker })).stats.tiles).toBe(25)
  })
})
