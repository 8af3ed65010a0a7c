import { expect, test } from 'vitest'
import { FearPlanner, MovementController, parseTuning } from '../../index.ts'
import { PuppetMover, to } from '../arbiter/testing/stage.ts'
import { OPEN_PLAIN } from '../fear/open-plain.ts'

const FEAR = { kind: 'fear', casterId: 'leader', durationMs: 20_000 }
const HOLDS = ['stun', 'confuse', 'root', 'sleep']

function stage(overrides = {}, adapters = OPEN_PLAIN) {
  const clock = { ms: 0 }
  const mover = new PuppetMover()
  const legs = []
  const shared = { tuning: parseTuning(overrides), worldUnitsPerYard: 1 }
  const controller = new MovementController({
    ...shared,
    actorId: 'healer',
    now: () => clock.ms,
    mover,
    fear: new FearPlanner({ ...shared, axes: 'y-up', seed: 1, adapters }),
    onFlee: (leg) => legs.push(leg),
  })
  const wait = (ms) => {
    clock.ms += ms
    controller.update()
  }
  return { controller, arbiter: controller.arbiter, mover, legs, clock, wait }
}

test.each(['off', 'observe', 'opt-in', 'enforce'])(
  'every control takes the actor under %s, even from a force',
  (mode) => {
    for (const kind of [...HOLDS, 'fear']) {
      const { controller, arbiter, mover, wait } = stage({ arbiter: { mode }, priorities: { LOOT: 40 } })
      arbiter.request(to('QUEST', [9, 0, 0]))
      arbiter.request(to('LOOT', [5, 0, 0]))
      controller.applyAura({ kind, durationMs: 1000 })
      expect([arbiter.currentSource, arbiter.hasPending, mover.state]).toEqual([undefined, false, 'idle'])
      expect(arbiter.request(to('DEATH_RECOVERY', [9, 0, 0], { force: true })).outcome).toBe('controlled')
      expect([arbiter.wouldAccept('DEATH_RECOVERY'), controller.canAct]).toEqual([false, kind === 'root'])
      wait(1000)
      expect([arbiter.currentSource, controller.control]).toEqual([undefined, undefined])
    }
  },
)

test.each(HOLDS)('a short %s holds a feared actor still; then the fear looks its caster up again', (kind) => {
  const { controller, mover, legs, wait } = stage()
  controller.applyAura(FEAR)
  wait(0)
  controller.applyAura({ kind, durationMs: 500 })
  wait(450)
  expect([controller.control, mover.state, controller.canAct]).toEqual([kind, 'idle', false])
  mover.others.set('leader', [60, 0, 0])
  wait(50)
  expect([legs.map(({ band }) => band), mover.state]).toEqual([['near', 'far'], 'moving'])
})

test('the goal is kept until the next decision is due, and a removed caster leaves the fear sourceless', () => {
  const { controller, mover, legs, wait } = stage()
  controller.applyAura(FEAR)
  wait(0)
  mover.others.clear()
  wait(legs[0].nextDecisionAtMs - 1)
  expect([controller.fleeDecision, mover.walks]).toEqual([legs[0], [legs[0].waypoints]])
  wait(1)
  expect(legs[1].band).toBe('sourceless')
})

test('a refused leg holds the actor where it is', () => {
  let isClear = true
  const { controller, mover, legs, wait } = stage({}, { ...OPEN_PLAIN, hasSight: () => isClear })
  controller.applyAura(FEAR)
  wait(0)
  isClear = false
  wait(legs[0].nextDecisionAtMs)
  expect([legs[1].outcome, mover.state]).toEqual(['no-sight', 'idle'])
})

test('a purge clears the goal, and the speed aura that came with the fear', () => {
  const { controller, mover, wait } = stage()
  controller.applyAura({ kind: 'speed', durationMs: 9000, speedFactor: 0.5 })
  controller.applyAura({ ...FEAR, speedFactor: 1.25 })
  wait(0)
  expect(controller.speedYardsPerSecond).toBe(4.375)
  controller.purge('fear')
  expect([controller.fleeDecision, mover.state, controller.speedYardsPerSecond]).toEqual([
    undefined,
    'idle',
    3.5,
  ])
})

test('a request made as the fear runs out, before the update, is walked', () => {
  const { controller, arbiter, mover, clock, wait } = stage()
  controller.applyAura({ ...FEAR, durationMs: 500 })
  wait(0)
  clock.ms = 500
  arbiter.request(to('QUEST', [9, 0, 0], { sprint: true }))
  wait(0)
  expect([arbiter.currentSource, mover.state, controller.speedYardsPerSecond]).toEqual([
    'QUEST',
    'moving',
    10.5,
  ])
})

test('a refreshed fear starts the sequence that a first one would', () => {
  const [refreshed, fresh] = [stage(), stage()]
  refreshed.controller.applyAura(FEAR)
  for (const { controller, wait } of [refreshed, fresh]) {
    wait(100)
    controller.applyAura(FEAR)
    wait(0)
  }
  expect(refreshed.legs.slice(1)).toEqual(fresh.legs)
})

test('the latest fear steers, and the earlier one goes on after it', () => {
  const { controller, mover, legs, wait } = stage()
  mover.others.set('add', [0, 0, 100])
  controller.applyAura(FEAR)
  wait(0)
  controller.applyAura({ kind: 'fear', casterId: 'add', durationMs: 100 })
  wait(50)
  wait(50)
  expect(legs.map(({ band }) => band)).toEqual(['near', 'far', 'near'])
  expect(legs[2].drawnYards).not.toBe(legs[0].drawnYards)
})

test('a cower only holds its target', () => {
  const { controller, mover, legs, wait } = stage()
  controller.applyAura({ ...FEAR, cower: true })
  wait(5000)
  expect([controller.control, mover.state, legs]).toEqual(['fear', 'idle', []])
})

test('an aura that makes no sense is refused', () => {
  const { controller } = stage()
  expect(() => controller.applyAura({ kind: 'feer', durationMs: 1 })).toThrow('Did you mean "fear"?')
  expect(() => controller.applyAura({ kind: 'stun' })).toThrow('durationMs')
  expect(() => controller.applyAura({ kind: 'speed', durationMs: 1, speedFactor: 0 })).toThrow('root')
})
