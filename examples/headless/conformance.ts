// Runs exported conformance cases against @drover/core. A port in another language runs them the same way.
import { readFileSync } from 'node:fs'
import { Arbiter, FearPlanner, parseTuning } from '@drover/core'
import type { ArbiterMode, Axes, FleeDecision, FleeSituation, MoverStatus, Outcome, Vec3 } from '@drover/core'
import { distance } from './walker.js'

interface Step {
  atMs: number
  do: 'request' | 'cancel' | 'update' | 'arrive' | 'control' | 'release'
  source: string
  point: Vec3
  force?: boolean
  hold?: boolean
  unreachable?: boolean
  expect: { outcome?: Outcome; active: string | null }
}

interface ArbiterCase {
  name: string
  mode: ArbiterMode
  priorities?: Record<string, number>
  steps: Step[]
}

interface FearCase {
  seed: number
  ground: 'open' | 'no-ground' | 'no-sight' | 'no-path'
  situation: FleeSituation
  expect: FleeDecision
}

const cases = JSON.parse(readFileSync(process.argv[2], 'utf8')) as {
  world: { worldUnitsPerYard: number; axes: Axes }
  toleranceYards: number
  tuning: object
  arbiterCases: ArbiterCase[]
  fearCases: FearCase[]
}
const tuning = parseTuning(cases.tuning)

function arbiterAgrees({ mode, priorities, steps }: ArbiterCase): boolean {
  let [step, status, isControlled] = [steps[0], 'idle' as MoverStatus, false]
  const arbiter = new Arbiter({
    ...cases.world,
    tuning: {
      ...tuning,
      arbiter: { ...tuning.arbiter, mode },
      priorities: { ...tuning.priorities, ...priorities },
    },
    now: () => step.atMs,
    isControlled: () => isControlled,
    mover: {
      position: () => [0, 0, 0],
      locate: () => undefined,
      plan: () => (step.unreachable ? undefined : 'a route'),
      start: () => (status = 'moving'),
      stop: () => (status = 'idle'),
      status: () => status,
    },
  })
  const actions: Record<Step['do'], () => unknown> = {
    request: () =>
      arbiter.request({
        source: step.source,
        goal: { kind: 'point', point: step.point },
        force: step.force,
        hold: step.hold,
      }).outcome,
    cancel: () => arbiter.cancel(step.source),
    update: () => arbiter.update(),
    arrive() {
      status = 'idle'
      arbiter.update()
    },
    control() {
      isControlled = true
      arbiter.yieldToControl()
    },
    release: () => void (isControlled = false),
  }
  return steps.every((next) => {
    step = next
    return (
      actions[step.do]() === step.expect.outcome && (arbiter.currentSource ?? null) === step.expect.active
    )
  })
}

function fearAgrees({ seed, ground, situation, expect }: FearCase): boolean {
  const decision = new FearPlanner({
    ...cases.world,
    tuning,
    seed,
    adapters: {
      project: (_, candidate) => (ground === 'no-ground' ? undefined : candidate),
      hasSight: () => ground !== 'no-sight',
      findPath: (from, to) => (ground === 'no-path' ? undefined : [from, to]),
    },
  }).decide(situation)
  return (
    decision.band === expect.band &&
    decision.outcome === expect.outcome &&
    distance(decision.candidate, expect.candidate) <= cases.toleranceYards &&
    Math.abs(decision.nextDecisionAtMs - expect.nextDecisionAtMs) <= 1
  )
}

const failed = [
  ...cases.arbiterCases.filter((each) => !arbiterAgrees(each)).map(({ name, mode }) => `${name} (${mode})`),
  ...cases.fearCases
    .filter((each) => !fearAgrees(each))
    .map(({ situation }) => `fear case ${situation.index}`),
]
const total = cases.arbiterCases.length + cases.fearCases.length
for (const name of failed) console.log(`Failed: ${name}`)
console.log(`${total - failed.length} of ${total} cases agree.`)
process.exitCode = failed.length > 0 || total === 0 ? 1 : 0
