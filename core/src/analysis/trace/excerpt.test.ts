import { expect, test } from 'vitest'
import { levelOf } from '../../testing/index.ts'
import { bot, FIELD, npc, play } from '../testing/play.ts'
import { actorAt, lastFrames } from './index.ts'

const { recording } = await play(await levelOf([FIELD]), {
  durationMs: 2000,
  actors: [bot('walker', 0, 0), bot('victim', 5, 5), npc('caster', 9, 9), npc('gone', 20, 9)],
  events: [
    { atMs: 0, type: 'request', actor: 'walker', source: 'QUEST', point: [0, 0, 30] },
    { atMs: 500, type: 'request', actor: 'walker', source: 'QUEST', point: [-40, 0, 0] },
    { atMs: 500, type: 'cast', caster: 'caster', durationMs: 9000 },
    { atMs: 500, type: 'death', actor: 'victim' },
    { atMs: 500, type: 'remove', actor: 'gone' },
    { atMs: 1000, type: 'hazard', position: [30, 0, 30], durationMs: 5000 },
  ],
})
const castAt = (of, frame) => of.actors.map((track) => actorAt(of, track, frame))

test('a recording tells who casts and who is dead', () => {
  expect(castAt(recording, 5).map((actor) => actor.condition)).toEqual(Array(4).fill(undefined))
  expect(castAt(recording, 20).map((actor) => actor?.condition)).toEqual([
    undefined,
    'dead',
    'casting',
    undefined,
  ])
})

test('the last frames show what the whole recording does, on a clock of their own', () => {
  const excerpt = lastFrames(recording, 2)
  expect([castAt(excerpt, 0), castAt(excerpt, 1)]).toEqual([castAt(recording, 39), castAt(recording, 40)])
  expect(castAt(excerpt, 1)[0].path.length).toBeGreaterThan(0)
  expect(excerpt.hazards).toMatchObject([{ fromMs: -950, untilMs: 4050 }])
})
