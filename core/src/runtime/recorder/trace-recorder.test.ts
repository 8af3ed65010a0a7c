import { describe, expect, test } from 'vitest'
import { review } from '../../analysis/review/testing/recordings.ts'
import { FIELD } from '../../analysis/testing/play.ts'
import { loadLevel } from '../../crowd.ts'
import { TraceRecorder } from '../../index.ts'
import { crowdOf, field, fileOf, go } from '../game/testing/stage.ts'

const recordsOf = (recorder) =>
  recorder
    .text()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
const sample = (atMs, x, facts = {}) => ({
  type: 'position',
  atMs,
  actor: 'guard',
  position: [x, 0, 0],
  ...facts,
})
const found = ({ problems }) => problems.map(({ code, actor }) => `${code} ${actor}`).sort()

describe('of a crowd', async () => {
  const doors = ['gate', 'hatch'].map((id, at) => ({
    id,
    position: [-20, 0, 10 * at],
    widthYards: 3,
    heightYards: 3,
    depthYards: 1,
  }))
  const level = await loadLevel(await fileOf([FIELD], { doors }))

  /** All that matters begins in the first second. */
  function begin(crowd) {
    for (const [id, z] of Object.entries({ walker: 0, burnt: 10, gone: 20 }))
      crowd.add({ id, kind: 'bot', position: [0, 0, z], speedYardsPerSecond: 1 })
    crowd.apply(go('walker', [28, 0, 0]))
    crowd.apply({ type: 'aura', aura: 'root', target: 'burnt', durationMs: 60_000 })
    crowd.apply({ type: 'hazard', position: [0, 0, 10], radiusYards: 3, durationMs: 60_000 })
    crowd.apply({ type: 'hazard', position: [0, 0, -10], radiusYards: 3, durationMs: 500 })
    crowd.apply({ type: 'door', door: 'gate', open: !level.markup.doors[0].open })
    crowd.step(1000)
    crowd.remove('gone')
  }

  test.each([
    ['from the start', true],
    ['from the middle', false],
  ])('recording %s, the window opens with what was under way', async (_, isEarly) => {
    const [crowd, recorder] = [crowdOf({ level }), new TraceRecorder({ keepMs: 6000 })]
    if (isEarly) crowd.record(recorder)
    begin(crowd)
    crowd.step(4000)
    if (!isEarly) crowd.record(recorder)
    crowd.step(10_000)

    const records = recordsOf(recorder)
    const startMs = records[0].atMs
    expect(15_000 - startMs).toBeGreaterThanOrEqual(6000)
    expect(15_000 - startMs).toBeLessThanOrEqual(6200)
    const opening = (type) => records.filter((record) => record.type === type && record.atMs === startMs)
    expect(opening('spawn')).toMatchObject([
      { actor: 'walker', position: [expect.closeTo(startMs / 1000, 1), expect.any(Number), 0] },
      { actor: 'burnt' },
    ])
    expect(opening('state')).toMatchObject([{ source: 'QUEST' }, { control: 'root' }])
    expect(opening('path')[0].waypoints.at(-1)[0]).toBe(28)
    expect(opening('hazard')).toMatchObject([{ position: [0, 0, 10], untilMs: 60_000 }])
    expect(opening('door')).toMatchObject([{ door: 'gate', open: !level.markup.doors[0].open }])
    expect(await review(level, recorder.text())).toMatchObject({ actors: 2, startMs, problems: [] })
  })

  test('a fault that began before the window is found in it', async () => {
    const [crowd, recorder] = [crowdOf(), new TraceRecorder({ keepMs: 8000 })]
    crowd.record(recorder)
    crowd.add({ id: 'jammed', kind: 'bot', position: [0, 0, 0] }, { external: true })
    crowd.add({ id: 'burnt', kind: 'bot', position: [0, 0, 10] })
    crowd.apply(go('jammed', [20, 0, 0]))
    crowd.apply({ type: 'hazard', position: [0, 0, 10], radiusYards: 3, durationMs: 60_000 })
    crowd.step(8000)
    const whole = found(await review(field, recorder.text()))
    crowd.step(12_000)
    expect(whole).toContain('stuck jammed')
    expect(found(await review(field, recorder.text()))).toEqual(whole)
  })

  test('another crowd starts the recording afresh, and a stopped one adds nothing', () => {
    const [first, second, recorder] = [crowdOf(), crowdOf(), new TraceRecorder()]
    first.add({ id: 'old', kind: 'bot', position: [0, 0, 0] })
    first.record(recorder)
    first.step(1000)
    const stop = second.record(recorder)
    first.step(50)
    second.step(50)
    stop()
    second.step(50)
    expect(recordsOf(recorder)).toEqual([0, 50].map((atMs) => ({ type: 'tick', atMs })))
  })
})

describe("of a game's own mover", () => {
  test('goals, controls and hazards from before the window are judged in it', async () => {
    const recorder = new TraceRecorder({ keepMs: 8000 })
    recorder.record({ type: 'hazard', atMs: 0, position: [0, 0, 10], radiusYards: 3, untilMs: Infinity })
    recorder.record(sample(0, 0))
    recorder.record({
      type: 'request',
      atMs: 0,
      actor: 'guard',
      source: 'QUEST',
      outcome: 'accepted',
      goal: [20, 0, 0],
    })
    for (let atMs = 0; atMs <= 20_000; atMs += 1000 / 30) {
      recorder.record(sample(atMs, 0))
      recorder.record(sample(atMs, 0, { actor: 'burnt', position: [0, 0, 10] }))
      recorder.record(sample(atMs, 0, { actor: 'slider', position: [atMs / 1000, 0, -10], control: 'root' }))
      if (atMs < 1000) recorder.record(sample(atMs, 5, { actor: 'dropped' }))
    }
    const verdict = await review(field, recorder.text())
    expect(found(verdict)).toEqual(['in-hazard burnt', 'moved-under-control slider', 'stuck guard'])
    expect(verdict.actors).toBe(3)
    expect(verdict.startMs).toBeGreaterThan(11_500)
  })

  test('a fact that is given as undefined is known, and one that is left out is not', () => {
    const recorder = new TraceRecorder()
    recorder.record(sample(1 / 3, 1 / 3, { control: undefined }))
    expect(recordsOf(recorder)).toEqual([sample(0.333, 0.3333, { control: null })])
  })

  test.each([
    ['runs', (count) => count],
    ['stands still', () => 0],
  ])('it keeps no more than mostBytes, and the latest, while the clock %s', (_, clock) => {
    const recorder = new TraceRecorder({ mostBytes: 100_000 })
    for (let count = 1; count <= 10_000; count++) recorder.record(sample(clock(count), count))
    expect(recorder.text().length).toBeLessThanOrEqual(100_000)
    expect(recorder.text().length).toBeGreaterThan(85_000)
    expect(recordsOf(recorder).at(-1).position[0]).toBe(10_000)
  })

  test('a bad record is refused with its cause, and changes nothing', () => {
    const recorder = new TraceRecorder()
    recorder.record(sample(9000, 0))
    expect(() => recorder.record(sample(9050, NaN))).toThrow(/position/)
    expect(() => recorder.record(sample(9050, 0, { control: 'feared' }))).toThrow(/Did you mean "fear"/)
    expect(() => recorder.record(sample(9050, 0, { gaol: [0, 0, 0] }))).toThrow(/Did you mean "goal"/)
    expect(() => recorder.record(sample(0, 0))).toThrow(/clear\(\)/)
    expect(() => new TraceRecorder({ keepMs: 60 })).toThrow(/keepMs/)
    expect(recordsOf(recorder)).toHaveLength(1)
  })
})
