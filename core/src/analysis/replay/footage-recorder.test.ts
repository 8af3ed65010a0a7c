import { beforeAll, expect, test } from 'vitest'
import { levelOf } from '../../testing/index.ts'
import { FIELD } from '../testing/play.ts'
import { actorAt, Scene } from '../trace/index.ts'
import { FootageRecorder } from './footage-recorder.ts'

let level
beforeAll(async () => void (level = await levelOf([FIELD])))

const spawn = (atMs, actor, x) => ({ type: 'spawn', atMs, actor, position: [x, 0, 0], kind: 'bot' })
const at = (atMs, actor, x, by?) => ({
  type: 'position',
  atMs,
  actor,
  position: [x, 0, 0],
  nextWaypoint: 0,
  by,
})
/** A yard a second along X, from zero. */
const walk = (actor, fromMs, untilMs, stepMs) => [
  spawn(fromMs, actor, 0),
  ...Array.from({ length: (untilMs - fromMs) / stepMs }, (_, n) =>
    at(fromMs + (n + 1) * stepMs, actor, ((n + 1) * stepMs) / 1000),
  ),
]

function record(events, options = {}) {
  const scene = new Scene(level)
  const recorder = new FootageRecorder(scene, { mostBytes: 1e8, ...options })
  for (const event of events.toSorted((a, b) => a.atMs - b.atMs)) {
    scene.hear(event)
    if (event.type === 'spawn') scene.find(event.actor).standsWhenSilent = events.at(-1).type === 'tick'
    recorder.hear(event)
  }
  const footage = recorder.footage()
  const xAt = (id, atMs) =>
    actorAt(
      footage,
      footage.actors.find((track) => track.id === id),
      (atMs - footage.originMs) / 50,
    )?.position[0]
  return { ...footage, xAt, isFull: recorder.isFull }
}

test.each([7, 50, 100])('samples %i ms apart give the same frames, on the recording’s clock', (stepMs) => {
  const { originMs, frameCount, xAt } = record(walk('a', 90_000, 97_000, stepMs))
  expect([originMs, frameCount]).toEqual([90_000, 141])
  for (const ms of [0, 50, 3350, 7000]) expect(xAt('a', 90_000 + ms)).toBeCloseTo(ms / 1000, 4)
})

test('an actor is in the world only from its first sample to its last, and not while it is removed', () => {
  const away = [{ type: 'remove', atMs: 1000, actor: 'back' }, spawn(3000, 'back', 40), at(9000, 'back', 40)]
  const { xAt } = record([
    ...walk('all', 0, 9000, 100),
    ...walk('brief', 2000, 4000, 100),
    ...walk('back', 0, 1000, 100),
    ...away,
  ])
  expect([1900, 2000, 4000, 4100].map((ms) => xAt('brief', ms))).toEqual([undefined, 0, 2, undefined])
  expect([1000, 2000, 3000].map((ms) => xAt('back', ms))).toEqual([1, undefined, 40])
})

test('one that is silent through ticks stands still, and a relocation is no walk', () => {
  const ticks = Array.from({ length: 200 }, (_, n) => ({ type: 'tick', atMs: 50 * (n + 1) }))
  const ticked = record([spawn(0, 'a', 0), at(5000, 'a', 1), ...ticks])
  expect([4950, 5000, 10_000].map((ms) => ticked.xAt('a', ms))).toEqual([0, 1, 1])
  const { xAt } = record([spawn(0, 'a', 0), at(1000, 'a', 50, 'relocation')])
  expect([950, 1000].map((ms) => xAt('a', ms))).toEqual([0, 50])
})

test('a window has the hazards and doors that were there when it began', () => {
  const hazard = (atMs, untilMs) => ({ type: 'hazard', atMs, untilMs, position: [0, 0, 0], radiusYards: 2 })
  const door = { type: 'door', atMs: 100, door: 'gate', open: true }
  const events = [...walk('a', 0, 60_000, 100), hazard(0, 5000), hazard(1000, 25_000), door]
  const part = record(events, { fromMs: 20_050, untilMs: 30_000 })
  expect(part).toMatchObject({ originMs: 20_050, frameCount: 200, isFull: true })
  expect(part.xAt('a', 20_050)).toBeCloseTo(20.05, 4)
  expect(part.hazards).toMatchObject([{ untilMs: 4950 }])
  expect(part.doors).toEqual([{ door: 'gate', open: true, atMs: -19_950 }])
})

test('memory bounds the footage, however many come and go and however long a gap is', () => {
  const bytesOf = ({ actors, frameCount }) => actors.length * frameCount * 35
  const passers = Array.from({ length: 300 }, (_, n) => walk(`p${n}`, n * 1000, n * 1000 + 2000, 100)).flat()
  for (const events of [passers, [spawn(0, 'a', 0), at(100, 'a', 0), at(1e12, 'a', 1)]]) {
    for (const keepMs of [undefined, 1e9]) {
      const footage = record(events, { mostBytes: 1e6, keepMs })
      expect(bytesOf(footage)).toBeLessThan(1.05e6)
      expect(bytesOf(footage)).toBeGreaterThan(0.3e6)
    }
  }
})

test('with keepMs it holds the latest stretch alone', () => {
  const { originMs, frameCount, actors, xAt } = record(
    [...walk('a', 0, 60_000, 100), ...walk('gone', 0, 9000, 100)],
    { keepMs: 10_000 },
  )
  expect([originMs, frameCount, actors.length]).toEqual([50_000, 201, 1])
  expect(xAt('a', 50_050)).toBeCloseTo(50.05, 4)
})
