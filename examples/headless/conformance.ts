// Runs exported conformance cases against @drover/core. A port in another language runs them the same way.
import { readFileSync } from 'node:fs'
import { Arbiter, FearPlanner, parseTuning } from '@drover/core'
import type {
  ArbiterMode,
  Axes,
  FleeDecision,
  FleeSituation,
  Goal,
  MoverStatus,
  Outcome,
  Vec3,
} from '@drover/core'
import { distance } from './walker.js'

interface Step {
  atMs: number
  do: 'request' | 'cancel' | 'update' | 'arrive' | 'lose' | 'remove' | 'control' | 'release'
  source: string
  point: Vec3
  goal?: Goal
  actor: string
  force?: boolean
  hold?: boolean
  unreachable?: boolean
  expect: { outcome?: Outcome; active: string | null; walks: number }
}

interface ArbiterCase {
  name: string
  mode: ArbiterMode
  priorities?: Record<string, number>
  steps: Step[]
}

interface FearCase {
  seed: number
  ground: 'open' | 'no-ground' | 'no-sight' | 'no-path' | 'partial-path'
  fear?: object
  situation: FleeSituation
  expect: FleeDecision & { goal?: Vec3 }
}

const cases = JSON.parse(readFileSync(process.argv[2], 'utf8')) as {
  world: { worldUnitsPerYard: number; axes: Axes }
  toleranceYards: number
  tuning: object
  others: Record<string, Vec3>
  arbiterCases: ArbiterCase[]
  fearCases: FearCase[]
}
const tuning = parseTuning(cases.tuning)

function arbiterAgrees({ mode, priorities, steps }: ArbiterCase): boolean {
  let [step, status, isControlled] = [steps[0], 'idle' as MoverStatus, false]
  const others = new Map(Object.entries(cases.others))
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
      locate: (id) => others.get(id),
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
        goal: step.goal ?? { kind: 'point', point: step.point },
        force: step.force,
        hold: step.hold,
      }).outcome,
    cancel: () => arbiter.cancel(step.source),
    update: () => arbiter.update(),
    arrive() {
      status = 'idle'
      arbiter.update()
    },
    lose() {
      status = 'lost'
      arbiter.update()
    },
    remove() {
      others.delete(step.actor)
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
      actions[step.do]() === step.expect.outcome &&
      (arbiter.currentSource ?? null) === step.expect.active &&
      arbiter.statistics.executed === step.expect.walks
    )
  })
}

const halfway = (a: Vec3, b: Vec3): Vec3 => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2, (a[2] + b[2]) / 2]

function fearAgrees({ seed, ground, fear, situation, expect }: FearCase): boolean {
  const decision = new FearPlanner({
    ...cases.world,
    tuning: { ...tuning, fear: { ...tuning.fear, ...fear } },
    seed,
    adapters: {
      project: (_, candidate) => (ground === 'no-ground' ? undefined : candidate),
      hasSight: () => ground !== 'no-sight',
      findPath: (from, to) => (ground === 'no-path' || ground === 'partial-path' ? undefined : [from, to]),
      findPartialPath: (from, to) => (ground === 'partial-path' ? [from, halfway(from, to)] : undefined),
    },
  }).decide(situation)
  return (
    decision.band === expect.band &&
    decision.outcome === expect.outcome &&
    distance(decision.candidate, expect.candidate) <= cases.toleranceYards &&
    (decision.outcome !== 'moving' || distance(decision.goal, expect.goal!) <= cases.toleranceYards) &&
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
