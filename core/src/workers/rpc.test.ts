import { expect, onTestFinished, test, vi } from 'vitest'
import { DroverError } from '../problems/index.ts'
import { connect, serve } from './index.ts'

const PROBLEM = { code: 'bad-value', message: 'No.', remedy: 'Ask again.', file: 'tuning.json', line: 3 }
const API = {
  double: (number) => 2 * number,
  refuse: () => Promise.reject(new DroverError(PROBLEM)),
  hang: () => new Promise(() => {}),
}

function connected() {
  const { port1, port2 } = new MessageChannel()
  serve(API, port1)
  const thread = { port: port2, onDeath: vi.fn(), stop: vi.fn() }
  onTestFinished(() => port1.close())
  return { ...connect(thread), stop: thread.stop, die: thread.onDeath.mock.calls[0][0] }
}

test('a DroverError crosses with its problems, and the worker goes on', async () => {
  const { call } = connected()
  const error = await call((api) => api.refuse()).catch((thrown) => thrown)
  expect(error).toBeInstanceOf(DroverError)
  expect(error.problems).toMatchObject([PROBLEM])
  expect(await call((api) => api.double(21))).toBe(42)
})

test('a death rejects the calls that wait and those that follow, with its first cause', async () => {
  const { call, die, terminate, isAlive, stop } = connected()
  const waiting = call((api) => api.hang())
  die(new Error('out of memory'))
  terminate()
  await expect(waiting).rejects.toThrow('out of memory')
  await expect(call((api) => api.double(1))).rejects.toThrow('out of memory')
  expect(isAlive()).toBe(false)
  expect(stop).toHaveBeenCalledOnce()
})
