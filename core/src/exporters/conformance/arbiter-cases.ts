import { drawsFor } from '../../random/index.ts'
import type { Goal } from '../../runtime/arbiter/index.ts'
import { ARBITER_MODES, type Tuning } from '../../runtime/tuning/index.ts'
import { priorityTable } from '../tuning-entries.ts'
import { play, type Action, type Asking, type Script, type Step } from './arbiter-script.ts'

const RANDOM = { scripts: 20, steps: 25 }
/** Beyond any arrival distance, so that only an `arrive` step ends a walk. */
const GOAL_YARDS = 100

const ask = (atMs: number, source: string, asideYards = 0, asking: Asking = {}): Step => ({
  atMs,
  do: 'request',
  source,
  point: [GOAL_YARDS + asideYards, 0, 0],
  ...asking,
})

const at = (atMs: number, action: Action): Step => ({ atMs, do: action })

/** Scripts for one actor's arbiter, each step with what the studio's own arbiter makes of it. */
export function arbiterCases(tuning: Tuning): object[] {
  const sources = priorityTable(tuning).map(({ name }) => name)
  const { mode } = tuning.arbiter
  const pairs = sources.flatMap((first) =>
    sources.map((second) => ({
      name: `${first}, then ${second}`,
      mode,
      steps: [ask(0, first), ask(0, second, 50)],
    })),
  )
  const scripts = [
    ...pairs,
    ...ARBITER_MODES.flatMap((each) =>
      [...edgeScripts(tuning, sources), ...targetScripts(tuning, sources)].map((script) => ({
        ...script,
        mode: each,
      })),
    ),
    ...Array.from({ length: RANDOM.scripts }, (_, seed) => ({
      name: `random ${seed}`,
      mode,
      steps: randomSteps(tuning, sources, seed),
    })),
  ]
  return scripts.map((script) => ({ ...script, steps: play(tuning, script) }))
}

/** Each limit is tried just inside, at its edge, and just outside. */
function edgeScripts({ arbiter }: Tuning, sources: readonly string[]): Omit<Script, 'mode'>[] {
  const [high, low] = [sources[0]!, sources.at(-1)!]
  const priorities = { [high]: 100, [low]: 100 }
  const around = (limitMs: number, name: string, steps: (atMs: number) => Step[], rest = {}) =>
    [...new Set([Math.max(0, limitMs - 1), limitMs, limitMs + 1])].map((atMs) => ({
      name: `${name} after ${atMs} ms`,
      ...rest,
      steps: steps(atMs),
    }))
  return [
    ...around(arbiter.duplicateWindowMs, 'a repeat', (atMs) => [ask(0, low), ask(atMs, low)]),
    ...around(arbiter.unreachableMemoryMs, 'a goal that failed', (atMs) => [
      ask(0, low, 0, { unreachable: true }),
      ask(atMs, low),
    ]),
    ...around(arbiter.holdLapseMs, 'a hold', (atMs) => [
      ask(0, high, 0, { hold: true }),
      at(0, 'arrive'),
      at(atMs, 'update'),
      ask(atMs, low),
    ]),
    ...around(
      arbiter.queueTimeoutMs,
      'an equal in the queue',
      (atMs) => [ask(0, high), ask(0, low, 50), at(atMs, 'arrive')],
      { priorities },
    ),
    ...[0.5, 2].map((times) => ({
      name: `a repeat ${times} times the tolerance away`,
      steps: [ask(0, low), ask(0, low, arbiter.duplicateYards * times)],
    })),
    {
      name: 'force',
      steps: [ask(0, high), ask(0, low, 50, { force: true }), ask(0, high), ask(0, high, 0, { force: true })],
    },
    {
      name: 'a control',
      steps: [ask(0, low), at(0, 'control'), ask(0, high, 0, { force: true }), at(0, 'release'), ask(0, low)],
    },
    {
      name: 'an unreachable goal displaces nothing',
      steps: [ask(0, low), ask(0, high, 50, { unreachable: true })],
    },
    { name: 'cancel', steps: [ask(0, high), { atMs: 0, do: 'cancel', source: high }, ask(0, low)] },
  ]
}

/** Chase and follow. */
function targetScripts({ arbiter }: Tuning, sources: readonly string[]): Omit<Script, 'mode'>[] {
  const [high, low] = [sources[0]!, sources.at(-1)!]
  const laterMs = arbiter.duplicateWindowMs + 1
  const go = (atMs: number, source: string, goal: Goal): Step => ({ atMs, do: 'request', source, goal })
  const remove: Step = { atMs: 0, do: 'remove', actor: 'boss' }
  const chase = { kind: 'chase', targetId: 'boss', rangeYards: 5 } as const
  const follow = { kind: 'follow', targetId: 'boss', distanceYards: 5, angleDegrees: 180 } as const
  const changes: Record<string, readonly [Goal, Goal]> = {
    'a chase, repeated': [chase, chase],
    'a chase at another range': [chase, { ...chase, rangeYards: 6 }],
    'a chase of another target': [chase, { ...chase, targetId: 'leader' }],
    'a chase, then a follow': [chase, follow],
    'a follow, repeated': [follow, follow],
    'a follow at another distance': [follow, { ...follow, distanceYards: 6 }],
    'a follow at another angle': [follow, { ...follow, angleDegrees: 90 }],
  }
  return [
    ...Object.entries(changes).map(([name, [first, second]]) => ({
      name,
      steps: [go(0, low, first), go(0, low, second), go(laterMs, low, second)],
    })),
    ...[chase, follow].flatMap((goal) => [
      {
        name: `a ${goal.kind} does not end by arrival`,
        steps: [go(0, high, goal), at(0, 'arrive'), at(arbiter.holdLapseMs + 1, 'update')],
      },
      { name: `a ${goal.kind} ends with its target`, steps: [go(0, high, goal), remove, go(0, high, goal)] },
      {
        name: `a ${goal.kind} ends with its path`,
        steps: [go(0, high, goal), at(0, 'lose'), go(0, high, goal)],
      },
    ]),
    {
      name: 'a queued chase whose target has gone',
      priorities: { [high]: 100, [low]: 100 },
      steps: [ask(0, high), go(0, low, chase), remove, at(0, 'arrive')],
    },
  ]
}

function randomSteps({ arbiter }: Tuning, sources: readonly string[], seed: number): Step[] {
  const draw = drawsFor('conformance', seed)
  const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(draw(0, items.length))]!
  const few = [pick(sources), pick(sources), pick(sources)]
  let atMs = 0
  return Array.from({ length: RANDOM.steps }, (): Step => {
    atMs += pick([0, 10, 50, arbiter.duplicateWindowMs, arbiter.holdLapseMs])
    const action = pick(['request', 'request', 'request', 'request', 'update', 'arrive', 'cancel'] as const)
    if (action === 'cancel') return { atMs, do: action, source: pick(few) }
    if (action !== 'request') return { atMs, do: action }
    return ask(
      atMs,
      pick(few),
      pick([0, 0, 50]),
      pick([{}, {}, {}, { hold: true }, { force: true }, { unreachable: true }]),
    )
  })
}
