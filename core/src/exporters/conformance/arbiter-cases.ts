import { drawsFor } from '../../random/index.ts'
import { Arbiter, type MoverStatus, type Outcome } from '../../runtime/arbiter/index.ts'
import { ARBITER_MODES, type ArbiterMode, type Tuning } from '../../runtime/tuning/index.ts'
import type { Vec3 } from '../../space/index.ts'
import { priorityTable } from '../tuning-entries.ts'

interface Asking {
  readonly force?: boolean
  readonly hold?: boolean
  /** The mover finds no route to this goal. */
  readonly unreachable?: boolean
}

type Step = { readonly atMs: number } & (
  | ({ readonly do: 'request'; readonly source: string; readonly point: Vec3 } & Asking)
  | { readonly do: 'cancel'; readonly source: string }
  | { readonly do: 'update' | 'arrive' | 'control' | 'release' }
)

interface Script {
  readonly name: string
  readonly mode: ArbiterMode
  /** In place of the tuning's, for these sources. */
  readonly priorities?: Record<string, number>
  readonly steps: readonly Step[]
}

interface Expected {
  readonly outcome?: Outcome
  /** The source that has the actor after the step. */
  readonly active: string | null
}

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
      edgeScripts(tuning, sources).map((script) => ({ ...script, mode: each })),
    ),
    ...Array.from({ length: RANDOM.scripts }, (_, seed) => ({
      name: `random ${seed}`,
      mode,
      steps: randomSteps(tuning, sources, seed),
    })),
  ]
  return scripts.map((script) => ({ ...script, steps: play(tuning, script) }))
}

/** Each limit is tried just inside and at its edge. */
function edgeScripts({ arbiter }: Tuning, sources: readonly string[]): Omit<Script, 'mode'>[] {
  const [high, low] = [sources[0]!, sources.at(-1)!]
  const priorities = { [high]: 100, [low]: 100 }
  const at = (atMs: number, action: 'update' | 'arrive' | 'control' | 'release'): Step => ({
    atMs,
    do: action,
  })
  const around = (limitMs: number, name: string, steps: (atMs: number) => Step[], rest = {}) =>
    [Math.max(0, limitMs - 1), limitMs].map((atMs) => ({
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

function play(tuning: Tuning, { mode, priorities, steps }: Script): (Step & { expect: Expected })[] {
  const state = { step: steps[0]!, status: 'idle' as MoverStatus, isControlled: false }
  const arbiter = new Arbiter({
    tuning: {
      ...tuning,
      arbiter: { ...tuning.arbiter, mode },
      priorities: { ...tuning.priorities, ...priorities },
    },
    worldUnitsPerYard: 1,
    now: () => state.step.atMs,
    isControlled: () => state.isControlled,
    mover: {
      position: () => [0, 0, 0],
      locate: () => undefined,
      plan: () => ('unreachable' in state.step ? undefined : true),
      start: () => void (state.status = 'moving'),
      stop: () => void (state.status = 'idle'),
      status: () => state.status,
    },
  })

  function take(step: Step): Outcome | undefined {
    state.step = step
    if (step.do === 'request') {
      const { source, point, force, hold } = step
      return arbiter.request({ source, goal: { kind: 'point', point }, force, hold }).outcome
    }
    if (step.do === 'cancel') arbiter.cancel(step.source)
    if (step.do === 'arrive') state.status = 'idle'
    if (step.do === 'arrive' || step.do === 'update') arbiter.update()
    if (step.do === 'control' || step.do === 'release') state.isControlled = step.do === 'control'
    if (step.do === 'control') arbiter.yieldToControl()
    return undefined
  }
  return steps.map((step) => ({
    ...step,
    expect: { outcome: take(step), active: arbiter.currentSource ?? null },
  }))
}
