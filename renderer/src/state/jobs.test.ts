import { DroverError } from '@drover/core/internal/problems'
import { expect, test } from 'vitest'
import { jobs, runJob, showProgress } from './jobs.ts'

function start(label) {
  const started = {}
  started.outcome = runJob(
    'run',
    label,
    (job) => new Promise((finish, fail) => Object.assign(started, { job, finish, fail })),
  )
  return started
}

test('a stale result never arrives, even if its job finishes last', async () => {
  const [older, newer] = [start('older'), start('newer')]
  expect(await older.outcome).toEqual({ status: 'dropped' })
  expect(jobs.running.run.label).toBe('newer')
  newer.finish(2)
  older.finish(1)
  expect(await newer.outcome).toEqual({ status: 'done', value: 2 })
  expect(jobs.running).toEqual({})
})

test('Cancel ends a job at once and signals its work', async () => {
  const { job, outcome } = start('endless')
  showProgress(job.id, 0.25)
  expect(jobs.running.run.share).toBe(0.25)
  jobs.running.run.cancel()
  expect(await outcome).toEqual({ status: 'cancelled' })
  expect(job.signal.aborted).toBe(true)
})

test('a failure keeps its problems', async () => {
  const { fail, outcome } = start('doomed')
  fail(new DroverError({ code: 'empty-bake', message: 'Nothing is walkable.', remedy: 'Check the unit.' }))
  expect(await outcome).toMatchObject({ status: 'failed', problems: [{ code: 'empty-bake' }] })
})
