import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { expect, test } from 'vitest'
import { stage, to } from './testing/stage.ts'

const COUNT = 500

const SENDER = `
  const { parentPort, workerData } = require('node:worker_threads')
  for (let x = 1; x <= workerData; x++) {
    parentPort.postMessage({ source: 'QUEST', reason: 'worker', goal: { kind: 'point', point: [x, 0, 1] } })
  }`

test("a worker thread and the owner request together: all are handled, each sender's in order", async () => {
  const { arbiter, mover, wait } = stage()
  const worker = new Worker(SENDER, { eval: true, workerData: COUNT })
  let sent = 0
  worker.on('message', (data) => {
    arbiter.post(data)
    arbiter.request(to('QUEST', [++sent, 0, -1], { reason: 'owner' }))
    if (sent % 7 === 0) wait(50)
  })
  await once(worker, 'exit')
  wait(50)

  const inOrder = Array.from({ length: COUNT }, (_, index) => index + 1)
  for (const sender of ['worker', 'owner']) {
    expect(mover.started.filter(({ reason }) => reason === sender).map(({ goal }) => goal.point[0])).toEqual(
      inOrder,
    )
  }
})

test('a malformed post is refused at once, and the others wait for the next update', () => {
  const { arbiter, wait } = stage()
  arbiter.post(to('QUEST', [1, 0, 0]))
  for (const bad of [null, { source: 'QUEST' }, to('QEUST', [1, 0, 0]), to('QUEST', [1, 0])]) {
    expect(() => arbiter.post(bad)).toThrow(/source|goal/)
  }
  arbiter.post(to('KITING', [2, 0, 0]))
  expect([arbiter.hasPending, arbiter.currentSource]).toEqual([true, undefined])
  wait(50)
  expect(arbiter.statistics.recent.map(({ source }) => source)).toEqual(['QUEST', 'KITING'])
})
