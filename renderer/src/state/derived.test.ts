import { signal } from '@preact/signals-core'
import { expect, test, vi } from 'vitest'
import { Derived, WAITING } from './derived.ts'
import { session } from './session.ts'

vi.mock('./host/index.ts', () => ({ host: {} }))

const settle = () => new Promise((resolve) => setTimeout(resolve))
let lastJob = 0

/** Its work ends when the test says so. */
function following(recipe = {}) {
  const input = signal(1)
  const started = []
  const derived = new Derived({
    job: `job-${++lastJob}`,
    label: 'Working',
    plan() {
      const { value } = input
      if (typeof value !== 'number') return value
      return {
        key: [value],
        work: () => new Promise((finish, fail) => started.push({ value, finish, fail })),
      }
    },
    startsUnasked: () => true,
    ...recipe,
  })
  const after = async (change) => {
    await settle()
    change()
    await settle()
  }
  const set = (value) => after(() => (input.value = value))
  const finish = () => after(() => started.at(-1).finish(started.at(-1).value * 10))
  const fail = () => after(() => started.at(-1).fail(new Error('No.')))
  return { derived, input, started, set, finish, fail }
}

test('a value is stale from the moment that its input changes, and current again once that is undone', async () => {
  const { derived, input, finish } = following()
  await finish()
  input.value = 2
  expect(derived.standing).toMatchObject({ value: 10, isStale: true, isRunning: true })
  expect(derived.current).toBeUndefined()
  input.value = 1
  expect([derived.current, derived.isRunning]).toEqual([10, false])
})

test('work that is overtaken finishes as stale, and then only the latest input is taken up', async () => {
  const { derived, started, set, finish } = following()
  await set(2)
  await set(3)
  await finish()
  expect(derived.standing).toMatchObject({ value: 10, isStale: true })
  expect(started.map(({ value }) => value)).toEqual([1, 3])
})

test('work that is stopped when overtaken never arrives', async () => {
  const { derived, started, set } = following({ stopsWhenOvertaken: () => true })
  await set(2)
  started[0].finish(10)
  await settle()
  expect([derived.value, started.length]).toEqual([undefined, 2])
})

test('a failure is not tried again unasked, and is shown only for its own input', async () => {
  const { derived, started, set, fail } = following()
  await fail()
  expect([derived.failure[0].message, started.length]).toEqual(['No.', 1])
  await set(WAITING)
  expect(derived.failure).toBeUndefined()
})

test('what was cancelled keeps the last value, and is not tried again unasked', async () => {
  const { derived, set, finish } = following()
  await finish()
  await set(2)
  derived.job.cancel()
  await settle()
  expect(derived.standing).toMatchObject({ value: 10, isStale: true, isRunning: false, problems: [] })
})

test('a value is kept while its input is awaited, and forgotten when there is none', async () => {
  const { derived, set, finish } = following()
  await finish()
  await set(WAITING)
  expect(derived.standing).toMatchObject({ value: 10, isStale: true, canStart: false })
  await set(undefined)
  expect(derived.value).toBeUndefined()
})

test('nothing of one project arrives in the next', async () => {
  const { derived, started } = following({ startsUnasked: undefined })
  const result = derived.start()
  session.set({ project: { id: 7 } })
  started[0].finish(10)
  expect([await result, derived.value]).toEqual([undefined, undefined])
})
