import { expect, test } from 'vitest'
import { defaultTuning, parseTuning, TraceRecorder } from '../../index.ts'
import { crowdOf, field, go } from '../../runtime/game/testing/stage.ts'
import { Outbox } from '../../runtime/live/outbox.ts'
import { review } from '../review/testing/recordings.ts'
import { LiveReview } from './index.ts'

/** A game and a studio with no socket between them. */
function linked() {
  const [crowd, recorder, live] = [crowdOf(), new TraceRecorder(), new LiveReview()]
  const outbox = new Outbox(recorder)
  recorder.listen({ onLine: (line) => outbox.add(line), onClear: () => outbox.drop() })
  crowd.record(recorder)
  const send = ({ tuning = defaultTuning, run = 'first' } = {}) => {
    live.hear(outbox.take(run), field, tuning)
    return live.verdict()
  }
  function play(ms, options = {}) {
    for (let left = ms; left > 0; left -= 250) {
      crowd.step(250)
      send(options)
    }
  }
  send()
  return { crowd, recorder, live, outbox, send, play }
}

const found = ({ problems }) => problems.map(({ code, actor }) => `${code} ${actor}`)
const lineOf = (atMs, actor, position) => `${JSON.stringify({ type: 'position', atMs, actor, position })}\n`

test('problems come as they happen, and are those of the saved recording, on either side', async () => {
  const { crowd, recorder, live, play } = linked()
  const jammed = crowd.add({ id: 'jammed', kind: 'bot', position: [0, 0, 0] }, { external: true })
  crowd.apply(go('jammed', [20, 0, 0]))
  play(500)
  expect(found(live.verdict())).toEqual([])
  play(6000)
  expect(found(live.verdict())).toEqual(['stuck jammed'])
  jammed.setPosition([0, 0, 25])
  play(1500)

  const { problems } = live.verdict()
  expect(found({ problems })).toContain('teleport jammed')
  for (const text of [recorder.text(), live.kept().join('')])
    expect((await review(field, text)).problems).toEqual(problems)
  expect(live.footage().actors.map(({ id }) => id)).toEqual(['jammed'])
})

test('a gap is neither a teleport nor a jam, and is owned up to', async () => {
  const { crowd, live, outbox, play } = linked()
  crowd.add({ id: 'runner', kind: 'bot', position: [-25, 0, 0], speedYardsPerSecond: 4 })
  crowd.apply(go('runner', [28, 0, 0]))
  play(1000)
  crowd.step(8000)
  outbox.drop()
  play(2000)
  expect(live.verdict()).toMatchObject({ actors: 1, durationMs: 11_000, problems: [] })
  expect(live.verdict().warnings[0].message).toMatch(/^8.3 s of the game went unjudged/)
  expect(await review(field, live.kept().join(''))).toMatchObject({ durationMs: 11_000, problems: [] })
})

test('another tuning judges from then on, and keeps the problems and the footage; another run keeps neither', () => {
  const { crowd, live, outbox, play } = linked()
  const body = crowd.add({ id: 'body', kind: 'bot', position: [0, 0, 0] }, { external: true })
  play(1000)
  body.setPosition([0, 0, 25])
  play(1500)
  crowd.apply(go('body', [20, 0, 0]))
  play(6000, { tuning: parseTuning({ metrics: { stuckMs: 10_000 } }) })
  expect(found(live.verdict())).toEqual(['teleport body'])
  play(6000)
  expect(found(live.verdict())).toEqual(['teleport body', 'stuck body'])
  expect(live.footage().originMs).toBe(0)

  outbox.drop()
  play(250, { run: 'second' })
  expect(live.verdict().problems).toEqual([])
})

test('a bad record is named and left out, and the rest are kept, also before there is a level', async () => {
  const live = new LiveReview()
  const text = `${lineOf(0, 'a', [0, 0, 0])}${lineOf(50, 'a', [0, 0])}{"type":\n${lineOf(100, 'a', [0.1, 0, 0])}`
  live.hear([{ text, opensRun: 'run' }], undefined, defaultTuning)
  expect(live.fault.message).toMatch(/left out.*"position"/)
  expect(live.verdict()).toBeUndefined()
  expect(await review(field, live.kept().join(''))).toMatchObject({ actors: 1, durationMs: 100 })
})

test('a game in another unit gets the remedy, and nothing passes', () => {
  const live = new LiveReview()
  const lines = Array.from({ length: 60 }, (_, at) => lineOf(50 * at, 'a', [500 + 25 * at, 0, 1000]))
  live.hear([{ text: lines.join(''), opensRun: 'run' }], field, defaultTuning)
  expect(live.verdict()).toMatchObject({ problems: [], notChecked: { length: 11 } })
  expect(live.fault).toMatchObject({ code: 'recording-misfit', remedy: expect.stringContaining('scale') })
})

test('actors that come and go for ever are forgotten, and ones that only pile up are refused', () => {
  const live = new LiveReview()
  live.hear([{ text: '', opensRun: 'run' }], field, defaultTuning)
  for (let second = 0; second < 60; second++) {
    const lines = Array.from({ length: 100 }, (_, at) => lineOf(1000 * second, `${second}-${at}`, [0, 0, 0]))
    live.hear([{ text: lines.join('') }], field, defaultTuning)
    expect(live.verdict().actors).toBeLessThan(3000)
  }
  expect(live.fault).toBeUndefined()

  for (let batch = 0; batch < 60; batch++) {
    const door = `${batch}${'-'.repeat(200_000)}`
    live.hear(
      [{ text: JSON.stringify({ type: 'door', atMs: 60_000, door, open: true }) }],
      field,
      defaultTuning,
    )
  }
  expect(live.fault.code).toBe('recording-too-large')
  expect(live.kept().join('').length).toBeLessThan(11_000_000)
})
