import { expect, test } from 'vitest'
import { defaultTuning } from '../../runtime/tuning/index.ts'
import { scenarioFormat } from '../../simulation/scenario/index.ts'
import { box, levelOf } from '../../testing/index.ts'
import { bot, FIELD, npc, play } from '../testing/play.ts'
import { actorAt } from '../trace/index.ts'
import { LiveRun } from './index.ts'

const level = await levelOf([FIELD, box([4, 0, -3], [30, 0.5, 3]), box([10, 0, -30], [11, 4, 30])])
const YOU = bot('you', 0, 0, { kind: 'player' })
const begin = (parts) =>
  new LiveRun(
    level,
    defaultTuning,
    scenarioFormat.schema.parse({ formatVersion: 1, durationMs: 60_000, ...parts }),
  )
const hold = (live, ticks, keys, headingDegrees = 0) => {
  for (let tick = 0; tick < ticks; tick++) live.step({ keys, headingDegrees })
  const { recording } = live
  return actorAt(recording, recording.actors[0], recording.frameCount - 1).position
}

test('keys walk the player up a step and into a wall, and a jump comes down again', () => {
  const live = begin({ actors: [YOU] })
  expect(hold(live, 60, ['forward'])).toEqual([
    expect.closeTo(9.5, 0),
    expect.closeTo(0.5, 1),
    expect.closeTo(0, 0),
  ])
  expect(hold(live, 20, ['right'])[2]).toBeCloseTo(7, 0)
  expect(hold(live, 8, ['jump'])[1]).toBeCloseTo(1.5, 0)
  expect(hold(live, 20, [])[1]).toBeCloseTo(0, 1)
})

test('a player who walks off the map dies of the fall', () => {
  const live = begin({ actors: [{ ...YOU, position: [-78, 0, 0] }] })
  hold(live, 120, ['back'])
  expect(live.recording.actors[0].health[120]).toBe(0)
})

test('what was played, with a party and a fear, replays to the same trace', async () => {
  const live = begin({
    actors: [YOU, bot('party', -4, 0, { class: 'hunter', leader: 'you', count: 3 }), npc('boss', -9, 9)],
    events: [2000, 50_000].map((atMs) => ({
      atMs,
      type: 'shout',
      caster: 'boss',
      radiusYards: 40,
      durationMs: 2000,
    })),
  })
  for (let turn = 0; turn < 12; turn++)
    hold(live, 10, turn % 3 ? ['forward'] : ['left', 'jump'], 100 + turn * 41.237)
  const { run, scenario } = live.finish()
  const replay = await play(level, JSON.parse(JSON.stringify(scenario)))
  expect([live.inputs.length, scenario.durationMs]).toEqual([12, 6000])
  expect(replay.recordsOf('you', 'flee')).not.toEqual([])
  expect(replay.traceHash).toBe(run.traceHash)
})

test('a scenario without a player says so', () => {
  expect(() => begin({ actors: [bot('bot', 0, 0)] })).toThrow('no player')
})
