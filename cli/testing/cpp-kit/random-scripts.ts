// Seeded tunings, sequences of requests and flights. Their values crowd round the limits, where two ports part.
import { FearPlanner, parseTuning, type Goal, type Tuning, type Vec3 } from '@drover/core'
import { drawsFor } from '@drover/core/internal/random'
import { FleeState, quietBandOf } from '@drover/core/internal/runtime/fear'
import { ARBITER_MODES, FEAR_PROFILES, profileSwitches } from '@drover/core/internal/runtime/tuning'
import { add, AXES, fromDetour, scale, type World } from '@drover/core/internal/space'
import { adaptersOn, orderFlee, orderFlight, sayDecision, type Ground } from './flight.ts'
import { Puppet, type Tagged } from './puppet.ts'
import type { Script } from './script.ts'

/** Not every tuning has the last three. */
const SOURCES = ['KITING', 'QUEST', 'FOLLOW', 'BOSS_MECHANIC', 'EXPLORATION', 'ESCORT', 'NULL']

function diceFor(...keys: (string | number)[]) {
  const draw = drawsFor(...keys)
  const pick = <const Item>(...items: Item[]): Item => items[Math.floor(draw(0, items.length))]!
  const chance = (share: number): boolean => draw(0, 1) < share
  const some = <Item>(share: number, items: Item[]): Item[] => items.filter(() => chance(share))
  const offset = (most: number): Vec3 => [draw(-most, most), draw(-most, most), draw(-most, most)]
  const world = (): World => ({ axes: pick(...AXES), worldUnitsPerYard: pick(1, 1, 0.9144, 91.44) })
  return { draw, pick, chance, some, offset, world }
}

export function randomTuning(seed: number): Tuning {
  const { draw, pick, chance, some } = diceFor('tuning', seed)
  const someOf = (settings: object): object => Object.fromEntries(some(0.5, Object.entries(settings)))
  const own = some(0.7, ['ESCORT', 'NULL'])
  const withoutSources = some(0.3, ['EXPLORATION'])
  const sources = [...SOURCES.slice(0, 4), ...own]
  const switches = Object.entries(profileSwitches).map(([key, schema]) => {
    const { options = [true, false] } = schema.unwrap() as { options?: unknown[] }
    return [key, key === 'combatReachYards' ? draw(0, 3) : pick(...options)]
  })
  return parseTuning({
    sources: Object.fromEntries(own.map((name) => [name, { priority: 100 }])),
    withoutSources,
    behaviours: { wander: { source: 'IDLE' } },
    // Few values, so that many are equal and queue.
    priorities: Object.fromEntries(sources.map((name) => [name, pick(0, 10, 100, 100, 100, 255)])),
    arbiter: {
      mode: [...ARBITER_MODES, 'enforce', 'enforce'][seed % 6],
      optIn: some(0.6, sources),
      strict: chance(0.3),
      ...someOf({
        duplicateWindowMs: pick(0, 50, 300),
        duplicateYards: pick(0, 0.25, 2),
        duplicateHistory: pick(1, 2, 3),
        unreachableMemoryMs: pick(0, 100, 60_000),
        queueTimeoutMs: pick(0, 100, 5000),
        arrivalYards: pick(0.01, 0.25, 2),
        holdLapseMs: pick(0, 100, 500),
        resultHistory: pick(0, 1, 5),
      }),
    },
    fear: {
      profile: pick(...Object.keys(FEAR_PROFILES)),
      ...Object.fromEntries(some(0.4, switches)),
      ...someOf({
        ...{ quietMinYards: draw(0, 30), quietMaxYards: draw(31, 60), pointBlankYards: draw(0, 3) },
        ...{ nearMinFactor: draw(0, 1), nearMaxFactor: draw(1, 2), nearSpreadDegrees: draw(0, 180) },
        ...{ quietMinFactor: draw(0, 1), quietMaxFactor: draw(1, 2) },
        ...{ farMinFactor: draw(0, 1), farMaxFactor: draw(1, 2), farSpreadDegrees: draw(0, 180) },
        ...{ minPathYards: draw(0, 6), maxPathYards: draw(7, 60) },
        ...{ maxSnapYards: draw(0, 3), eyeHeightYards: draw(0, 4), failuresBeforeFallback: pick(1, 2, 3) },
        ...{
          retryMs: pick(0, 70),
          noSightRetryMs: pick(0, 450),
          waitMinMs: pick(0, 900),
          waitMaxMs: pick(900, 4000),
        },
      }),
    },
  })
}

/** The program must have been given the confs of `tunings`, in their order. */
export function addRequests(script: Script, tunings: readonly Tuning[], seed: number, steps = 40): void {
  const { pick, chance, world: pickWorld } = diceFor('requests', seed)
  const world = pickWorld()
  const first = seed % tunings.length
  let tuning = tunings[first]!
  script.order('tuning', first)
  const puppet = new Puppet(script, tuning, world)
  const few = [pick(...SOURCES), pick(...SOURCES), pick(...SOURCES), pick(...SOURCES)]
  let [nowMs, tag] = [0, 0]

  function point(): Vec3 {
    const { duplicateYards, arrivalYards } = tuning.arbiter
    const aside = pick(0, 0, 0, 0, duplicateYards, duplicateYards * 1.01, arrivalYards, arrivalYards * 1.01)
    return scale([pick(10, 10, 30), aside, 0], world.worldUnitsPerYard)
  }
  function goal(): Goal {
    const [targetId, yards] = [pick('0', '0', '1'), chance(0.02) ? -1 : pick(5, 5, 8)]
    if (chance(0.15)) return { kind: 'chase', targetId, rangeYards: yards }
    if (chance(0.2))
      return { kind: 'follow', targetId, distanceYards: yards, angleDegrees: pick(180, 180, 90) }
    return { kind: 'point', point: chance(0.01) ? [0, pick(NaN, Infinity), 0] : point() }
  }
  let last: Tagged | undefined
  function request(): Tagged {
    const flags = { hold: chance(0.4), sprint: chance(0.1), force: chance(0.07) }
    const asked = last && chance(0.3) ? last : { source: pick(...few), goal: goal(), ...flags }
    return (last = { ...asked, tag: ++tag })
  }
  function wait(): void {
    const { duplicateWindowMs, unreachableMemoryMs, queueTimeoutMs, holdLapseMs } = tuning.arbiter
    const limitMs = pick(duplicateWindowMs, unreachableMemoryMs, queueTimeoutMs, holdLapseMs)
    puppet.setTime((nowMs += Math.max(0, pick(1, 50, limitMs - 1, limitMs, limitMs + 1))))
  }
  const moves: [weight: number, move: () => unknown][] = [
    [30, () => puppet.ask('request', request())],
    [3, () => puppet.ask('command', request())],
    [5, () => puppet.post(request())],
    [3, () => puppet.react(request())],
    [4, () => puppet.cancel(pick(...few))],
    [15, () => puppet.update()],
    [12, wait],
    [5, () => puppet.place(point())],
    [7, () => puppet.setStatus(pick('idle', 'idle', 'lost'))],
    [6, () => puppet.setRoutes(chance(0.75))],
    [3, () => puppet.placeOther(pick('0', '1'), chance(0.5) ? point() : undefined)],
    [3, () => puppet.setControlled(chance(0.25))],
    [2, () => puppet.yieldToControl()],
    [
      2,
      () =>
        puppet.wouldAccept(pick(...Object.keys(tuning.priorities).filter((name) => SOURCES.includes(name)))),
    ],
    [1, () => puppet.resetStatistics()],
    [1, () => puppet.retune(tunings.indexOf((tuning = pick(...tunings))), tuning)],
  ]
  const deck = moves.flatMap(([weight, move]) => Array<typeof move>(weight).fill(move))
  puppet.placeOther('0', point())
  puppet.placeOther('1', point())
  for (let step = 0; step < steps; step++) pick(...deck)()
  puppet.tellStatistics()
}

/** As `addRequests`, for the decisions under one fear. */
export function addFlight(script: Script, tunings: readonly Tuning[], seed: number, decisions = 8): void {
  const { draw, pick, chance, offset, world: pickWorld } = diceFor('flight', seed)
  const world = pickWorld()
  const tuning = tunings[seed % tunings.length]!
  const inWorld = (yards: Vec3): Vec3 => scale(fromDetour(world.axes, yards), world.worldUnitsPerYard)
  const trouble = pick(0.02, 0.1, 0.5)
  const randomGround = (): Ground => ({
    isReady: !chance(trouble / 4),
    wallShare: chance(trouble) ? draw(0, 1) : 1,
    rayShare: pick(-1, 1, draw(0, 1)),
    snap: chance(trouble / 2) ? undefined : inWorld(offset(chance(trouble) ? 3 : 0)),
    hasSight: !chance(trouble / 2),
    pathShare: chance(trouble) ? pick(0, draw(0, 1)) : 1,
    detour: chance(0.3) ? inWorld(offset(8)) : undefined,
  })
  const hasDoors = chance(0.7)
  let [ground, doorless] = [randomGround(), randomGround()]
  const adapters = adaptersOn(script, () => ground)
  if (hasDoors) Object.assign(adapters, { withoutDoors: adaptersOn(script, () => doorless) })

  const fearSeed = pick(1, seed, -7, 2 ** 32 + seed)
  const planner = new FearPlanner({ ...world, tuning, seed: fearSeed, adapters })
  const actorId = pick('healer', 'Жрец', 'two words', '火🔥')
  const aura = {
    kind: 'fear',
    durationMs: 1,
    casterId: pick('boss', 'naïve', undefined),
    appliedAtMs: seed * 50,
  } as const
  const state = new FleeState(aura)
  script.order('tuning', seed % tunings.length)
  orderFlight(script, world, fearSeed, { ...aura, actorId, index: 0, failures: 0 })

  const { fromYards, toYards } = quietBandOf(tuning.fear)
  const pointBlank = tuning.fear.pointBlankYards + 2 * tuning.fear.combatReachYards
  for (let index = 0; index < decisions; index++) {
    ;[ground, doorless] = [randomGround(), randomGround()]
    const from = inWorld(offset(pick(0, 0, 17_000)))
    const onEdge: Vec3 = [pick(0, pointBlank, fromYards, -toYards), 0, 0]
    const situation = {
      actorId,
      nowMs: state.decision?.nextDecisionAtMs ?? aura.appliedAtMs,
      from,
      facing: offset(1),
      casterPosition: chance(0.1)
        ? undefined
        : add(from, inWorld(chance(0.3) ? onEdge : offset(pick(10, 50)))),
      speedYardsPerSecond: pick(7, 7, 0, draw(1, 20)),
    }
    sayDecision(script, state.decide(planner, situation))
    orderFlee(script, situation, ground, hasDoors ? doorless : undefined)
  }
}
