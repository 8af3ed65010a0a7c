import { expect, test, vi } from 'vitest'
import { answerCalls } from './ipc.ts'

function connect(readFile) {
  const handlers = new Map()
  answerCalls({ handle: (name, handler) => handlers.set(name, handler) }, (sender) => sender === 'studio', {
    readFile,
  })
  return handlers.get('readFile')
}

test('a well-formed call from the studio is answered', async () => {
  const invoke = connect(async (folder, path) => `${folder}/${path}`)
  expect(await invoke('studio', 'keep', 'drover.json')).toEqual({ value: 'keep/drover.json' })
})

test('another sender or wrong arguments never reach the call', async () => {
  const readFile = vi.fn()
  const invoke = connect(readFile)
  expect(await invoke('frame', 'keep', 'drover.json')).toEqual({
    failure: 'Only the studio may call readFile.',
  })
  expect(await invoke('studio', 'keep', 7)).toEqual({
    failure: 'readFile was called with the wrong arguments.',
  })
  expect(readFile).not.toHaveBeenCalled()
})

test('a failure arrives in its own words', async () => {
  const invoke = connect(() => Promise.reject(new Error('The disk is full.')))
  expect(await invoke('studio', 'keep', 'drover.json')).toEqual({ failure: 'The disk is full.' })
})
