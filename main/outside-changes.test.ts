import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { OutsideChanges } from './outside-changes.ts'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

/** Both sources have been read, as an import reads them. */
async function setUp() {
  const stamps = { 'a.obj': 1, 'b.obj': 1 }
  const folder = { path: '/art', stamp: async (path) => String(stamps[path]) }
  const reported = []
  const changes = new OutsideChanges(({ index }) => reported.push(index))
  const read = (path) => changes.noteReading(folder, path)
  await Promise.all(Object.keys(stamps).map(read))
  return {
    stamps,
    read,
    follow: (...names) => changes.followSources(names.map((name) => ({ folder, paths: [name] }))),
    async newReports() {
      await vi.advanceTimersByTimeAsync(3000)
      return reported.splice(0)
    },
  }
}

it('reports a source that changes just before the list is given again, once', async () => {
  const { stamps, follow, newReports } = await setUp()
  follow('a.obj', 'b.obj')
  expect(await newReports()).toEqual([])
  stamps['b.obj']++
  follow('a.obj', 'b.obj')
  expect(await newReports()).toEqual([1])
  follow('a.obj', 'b.obj')
  expect(await newReports()).toEqual([])
})

it('reports a source that changed between its reading and the start of its watch', async () => {
  const { stamps, follow, newReports } = await setUp()
  stamps['a.obj']++
  follow('a.obj', 'b.obj')
  expect(await newReports()).toEqual([0])
})

it('reports a change that was read for an import which was then called off', async () => {
  const { stamps, read, follow, newReports } = await setUp()
  follow('a.obj')
  stamps['a.obj']++
  await read('a.obj')
  follow('a.obj')
  expect(await newReports()).toEqual([0])
})
