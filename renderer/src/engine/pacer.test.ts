import { afterEach, expect, test, vi } from 'vitest'
import { Pacer } from './pacer.ts'

afterEach(() => vi.useRealTimers())

test('ticks keep to the clock while the page is busy, and a tap between two of them counts once', async () => {
  vi.useFakeTimers()
  const recording = {
    tickMs: 50,
    frameCount: 1,
    actors: [],
    hazards: [],
    shouts: [],
    obstacles: [],
    doors: [],
  }
  const [pacer, held] = [new Pacer(), []]
  const busyPage = vi.fn(() => new Promise(() => undefined))
  const driven = pacer.drive({ recording, step: ({ keys }) => held.push(keys.join()) }, busyPage)

  pacer.steer({ keys: ['jump'], headingDegrees: 0 })
  pacer.steer({ keys: [], headingDegrees: 0 })
  await vi.advanceTimersByTimeAsync(170)
  pacer.stop()
  await vi.runAllTimersAsync()
  await driven
  expect(held).toEqual(['', 'jump', '', ''])
  expect(busyPage).toHaveBeenCalledOnce()
})
