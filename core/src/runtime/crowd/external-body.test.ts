import { expect, test } from 'vitest'
import { bot, FIELD, npc } from '../../analysis/testing/play.ts'
import { loadLevel } from '../../crowd.ts'
import { add, distance, groundDistance, scale } from '../../space/index.ts'
import { box } from '../../testing/index.ts'
import { crowdOf, eventsOf, fileOf, go } from '../game/testing/stage.ts'

const walled = await loadLevel(await fileOf([FIELD, box([9, 0, -8], [10, 4, 8])]), { physics: false })

/** A game whose physics keeps the feet a little over the ground. It gives the way that they went. */
function drive(crowd, actor, frameMs, forMs) {
  const trail = []
  for (let ms = 0; ms < forMs; ms += frameMs) {
    crowd.step(frameMs)
    const [x, , z] = add(actor.position, scale(actor.wantedVelocity, frameMs / 1000))
    actor.setPosition([x, 0.4, z])
    trail.push([x, 0, z])
  }
  return trail
}

test.each([7, 16.7, 50, 100])(
  'a game at %d ms a frame takes its actor round a wall by the wanted velocity',
  (frameMs) => {
    const crowd = crowdOf({ level: walled })
    const you = crowd.add(bot('you', 0, 0, { kind: 'player' }), { external: true })
    const ends = eventsOf(crowd, ['end'])
    crowd.apply(go('you', [20, 0, 0]))
    const trail = drive(crowd, you, frameMs, 5000)
    expect(groundDistance(you.position, [20, 0, 0])).toBeLessThan(0.8)
    expect(trail.filter(([x, , z]) => x > 9 && x < 10 && Math.abs(z) < 8)).toEqual([])
    expect(trail.every(([x], index) => x >= (trail[index - 1]?.[0] ?? 0) - 1e-6)).toBe(true)
    expect([ends, you.wantedVelocity]).toMatchObject([[{ cause: 'arrived' }], [0, 0, 0]])
  },
)

test('the crowd never moves it, and does not take it for arrived while the game holds it back', () => {
  const crowd = crowdOf()
  const you = crowd.add(bot('you', 0, 0), { external: true })
  crowd.apply(go('you', [20, 0, 0]))
  crowd.step(10_000)
  expect(you).toMatchObject({
    position: [0, 0, 0],
    source: 'QUEST',
    wantedVelocity: [expect.closeTo(7), 0, expect.closeTo(0)],
  })

  you.setPosition(Float32Array.of(20, 0, 30))
  crowd.step(50)
  expect(you.wantedVelocity[2]).toBeCloseTo(-7)
})

test('under fear it is steered away from the caster, and its party follows where the game takes it', () => {
  const crowd = crowdOf()
  const you = crowd.add(bot('you', 0, 0, { kind: 'player' }), { external: true })
  const priest = crowd.add(bot('priest', 0, 3, { class: 'priest', leader: 'you' }))
  crowd.add(npc('boss', -4, 0))
  crowd.apply({ type: 'aura', aura: 'fear', target: 'you', caster: 'boss', durationMs: 1999.6 })
  expect(you.control).toBe('fear')
  drive(crowd, you, 16.7, 4000)
  expect(you.position[0]).toBeGreaterThan(7)
  expect(distance(priest.position, you.position)).toBeLessThan(4.5)
  expect(() => crowd.apply({ type: 'input', actor: 'you', keys: ['jump'] })).toThrow('setPosition')
  expect(() => you.setPosition([0, NaN, 0])).toThrow('three finite numbers')
  expect(() => you.setPosition([1e30, 0, 0])).toThrow('nowhere near the level')
})
