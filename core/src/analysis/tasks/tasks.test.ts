import { beforeAll, expect, test } from 'vitest'
import { DroverError } from '../../problems/index.ts'
import type { Level } from '../../runtime/navigation/index.ts'
import { box, levelOf } from '../../testing/index.ts'
import { inlineWorkers, TaskPool } from './index.ts'

const TASKS = {
  sees: (level: Level, x: number) => level.collision.hasSight([1, 3, 1], [x, 3, 1]),
  slowly: (_: Level, ms: number) => new Promise((resolve) => setTimeout(() => resolve(ms), ms)),
  refuse() {
    throw new DroverError({ code: 'bad-value', message: 'No.', remedy: 'Ask again.' })
  },
  crash() {
    throw new Error('out of memory')
  },
}

let level: Level
beforeAll(async () => {
  level = await levelOf([box([0, -1, 0], [20, 0, 20]), box([10, 0, 0], [11, 5, 20])])
})
const poolOf = (size: number) => new TaskPool<typeof TASKS>(inlineWorkers(TASKS, size), level)

test('each worker has a copy of the level', async () => {
  expect(await poolOf(2).run('sees', [5, 15, 9, 12])).toEqual([true, false, true, false])
})

test('results keep the order of the inputs, and progress counts up to all of them', async () => {
  const done: number[] = []
  const results = await poolOf(3).run('slowly', [40, 1, 20, 2], { onProgress: (p) => done.push(p.done) })
  expect(results).toEqual([40, 1, 20, 2])
  expect(done).toEqual([1, 2, 3, 4])
})

test('a cancel does not wait for the task, and the pool works afterwards', async () => {
  const pool = poolOf(1)
  await expect(pool.run('slowly', [60_000], { signal: AbortSignal.timeout(20) })).rejects.toThrow()
  expect(await pool.run('sees', [5])).toEqual([true])
})

test('a worker that dies is replaced by one that has the level, and its input is run again', async () => {
  let calls = 0
  const tasks = { flaky: (level: Level, x: number) => (++calls === 2 ? TASKS.crash() : TASKS.sees(level, x)) }
  const pool = new TaskPool<typeof tasks>(inlineWorkers(tasks, 2), level)
  expect(await pool.run('flaky', [5, 15, 9])).toEqual([true, false, true])
})

test("a task's own refusal arrives whole, and a death names the task", async () => {
  await expect(poolOf(1).run('refuse', [undefined])).rejects.toMatchObject({ code: 'bad-value' })
  await expect(poolOf(2).run('crash', [undefined, undefined])).rejects.toThrow(
    /worker died while running "crash": out of memory/,
  )
})
