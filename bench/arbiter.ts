// The arbiter alone, with a mover that does nothing, against its design budgets.
import { Arbiter, defaultTuning, type MoveRequest, type Mover, type Vec3 } from '@drover/core'
import { bestOf, type Figure } from './figure.ts'

const BUDGET = { requestUs: 1, updateUs: 10, raidMs: 100 }
const MOST_PERCENT = 20
const [BOTS, FRAMES, FRAME_MS] = [100, 60, 16]
const CALLS = 18_000
const ORIGIN: Vec3 = [0, 0, 0]

const IDLE_MOVER: Mover<MoveRequest, MoveRequest> = {
  position: () => ORIGIN,
  locate: () => ORIGIN,
  plan: (request) => request,
  start: () => undefined,
  stop: () => undefined,
  status: () => 'moving',
}

/** Three a frame, each with a new goal: one takes or keeps the bot, and the others lose to it. */
const REQUESTS = Array.from({ length: 3 * FRAMES }, (_, index): MoveRequest => ({
  source: ['KITING', 'COMBAT_MOVEMENT_STRATEGY', 'FOLLOW'][index % 3]!,
  goal: { kind: 'point', point: [10 + index, 0, 5] },
}))

let nowMs = 0
const now = (): number => nowMs
const newArbiter = () => new Arbiter({ tuning: defaultTuning, worldUnitsPerYard: 1, now, mover: IDLE_MOVER })

function requestUs(): number {
  const arbiter = newArbiter()
  const start = performance.now()
  for (let call = 0; call < CALLS; call++) {
    if (call % 3 === 0) nowMs += FRAME_MS
    arbiter.request(REQUESTS[call % REQUESTS.length]!)
  }
  return ((performance.now() - start) * 1000) / CALLS
}

function updateUs(): number {
  const arbiter = newArbiter()
  arbiter.request(REQUESTS[0]!)
  const start = performance.now()
  for (let call = 0; call < CALLS; call++, nowMs += FRAME_MS) arbiter.update()
  return ((performance.now() - start) * 1000) / CALLS
}

function raidMs(): number {
  const arbiters = Array.from({ length: BOTS }, newArbiter)
  const start = performance.now()
  for (let frame = 0; frame < FRAMES; frame++, nowMs += FRAME_MS) {
    for (const arbiter of arbiters) {
      for (let each = 0; each < 3; each++) arbiter.request(REQUESTS[frame * 3 + each]!)
      arbiter.update()
    }
  }
  return performance.now() - start
}

export async function benchArbiter(): Promise<Figure[]> {
  // Many short rounds, so that some fall between the turns of other processes.
  const best = await bestOf(60, { requestUs, updateUs, raidMs })
  const share = (name: string, key: keyof typeof BUDGET): Figure => ({
    name,
    value: (100 * best[key]) / BUDGET[key],
    unit: '%',
    atMost: MOST_PERCENT,
  })
  return [
    share('A request, of its budget of 1 µs', 'requestUs'),
    share('An update, of its budget of 10 µs', 'updateUs'),
    share('100 bots making 3 requests for 60 frames, of its budget of 100 ms', 'raidMs'),
  ]
}
