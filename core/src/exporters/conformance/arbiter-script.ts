// A script for one actor's arbiter, and what the studio's own arbiter makes of it.
import { Arbiter, type Goal, type MoverStatus, type Outcome } from '../../runtime/arbiter/index.ts'
import type { ArbiterMode, Tuning } from '../../runtime/tuning/index.ts'
import type { Vec3 } from '../../space/index.ts'

export interface Asking {
  readonly force?: boolean
  readonly hold?: boolean
  /** The mover finds no route to this goal. */
  readonly unreachable?: boolean
}

/** A chase or a follow is given as a `goal`. */
type Destination = { readonly point: Vec3 } | { readonly goal: Goal }

/** `lose` makes the mover lose its path. */
export type Action = 'update' | 'arrive' | 'lose' | 'control' | 'release'

export type Step = { readonly atMs: number } & (
  | ({ readonly do: 'request'; readonly source: string } & Destination & Asking)
  | { readonly do: 'cancel'; readonly source: string }
  | { readonly do: 'remove'; readonly actor: string }
  | { readonly do: Action }
)

export interface Script {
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
  /** How many walks the mover has started so far. A renewal starts none. */
  readonly walks: number
}

/** Those who may be chased and followed, and where each stands until it is removed. */
export const OTHERS = { boss: [0, 0, 100], leader: [-100, 0, 0] } as const satisfies Record<string, Vec3>

export function play(tuning: Tuning, { mode, priorities, steps }: Script): (Step & { expect: Expected })[] {
  const state = { step: steps[0]!, status: 'idle' as MoverStatus, isControlled: false }
  const others = new Map<string, Vec3>(Object.entries(OTHERS))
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
      locate: (id) => others.get(id),
      plan: () => ('unreachable' in state.step ? undefined : true),
      start: () => void (state.status = 'moving'),
      stop: () => void (state.status = 'idle'),
      status: () => state.status,
    },
  })

  function take(step: Step): Outcome | undefined {
    state.step = step
    if (step.do === 'request') {
      const { source, force, hold } = step
      const goal: Goal = 'goal' in step ? step.goal : { kind: 'point', point: step.point }
      return arbiter.request({ source, goal, force, hold }).outcome
    }
    if (step.do === 'cancel') arbiter.cancel(step.source)
    if (step.do === 'arrive') state.status = 'idle'
    if (step.do === 'lose') state.status = 'lost'
    if (step.do === 'remove') others.delete(step.actor)
    if (['update', 'arrive', 'lose', 'remove'].includes(step.do)) arbiter.update()
    if (step.do === 'control' || step.do === 'release') state.isControlled = step.do === 'control'
    if (step.do === 'control') arbiter.yieldToControl()
    return undefined
  }
  return steps.map((step) => ({
    ...step,
    expect: {
      outcome: take(step),
      active: arbiter.currentSource ?? null,
      walks: arbiter.statistics.executed,
    },
  }))
}
