// Audits the sample dungeon. The bare queries are those that the audit's own planner made, asked again with nothing round them.
import { readFile } from 'node:fs/promises'
import {
  AUDIT_TASKS,
  auditOnPool,
  auditSettingsOf,
  Trials,
  type AuditSettings,
} from '@drover/core/internal/analysis/audit'
import { TaskPool } from '@drover/core/internal/analysis/tasks'
import { inlineBakers } from '@drover/core/internal/bake/tiles'
import { threadWorkers } from '@drover/core/internal/node'
import { Pipeline } from '@drover/core/internal/pipeline'
import { PROJECT_FILE, projectFormat } from '@drover/core/internal/project'
import type { FearAdapters } from '@drover/core/internal/runtime/fear'
import { Barriers, createFearAdapters, type Level } from '@drover/core/internal/runtime/navigation'
import { defaultTuning as tuning } from '@drover/core/internal/runtime/tuning'
import { parseDocument, valueOrThrow } from '@drover/core/internal/settings'
import type { Vec3 } from '@drover/core/internal/space'
import { inCheckout } from './checkout.ts'
import { bestOf, timeMs, type Figure } from './figure.ts'

const WORKER = inCheckout('out/cli/task-worker.js')
const SAMPLE = inCheckout('resources/samples/dungeon/')
/** One spot in so many is enough to time a decision. */
const STRIDE = 4

export async function benchAudit(): Promise<Figure[]> {
  const text = await readFile(new URL(PROJECT_FILE, SAMPLE), 'utf8')
  const project = valueOrThrow(parseDocument(text, PROJECT_FILE, projectFormat))
  const pipeline = new Pipeline({ read: (path) => readFile(new URL(path, SAMPLE)), bakers: inlineBakers })
  const figures = await pipeline.withLevel(project, {}, (level) => measure(level, auditSettingsOf(project)))
  await pipeline.dispose()
  return figures
}

async function measure(level: Level, settings: AuditSettings): Promise<Figure[]> {
  const poolOf = (size: number) => new TaskPool<typeof AUDIT_TASKS>(threadWorkers(WORKER, size), level)
  const [one, two] = [poolOf(1), poolOf(2)]
  const auditOn = (pool: typeof one) => () => timeMs(() => auditOnPool(pool, level, tuning, settings))
  const { sampling, samples } = await auditOnPool(two, level, tuning, settings)
  const whole = await bestOf(8, { one: auditOn(one), two: auditOn(two) })
  one.dispose()
  two.dispose()

  const positions = sampling.spots.filter((_, index) => index % STRIDE === 0).map(({ position }) => position)
  const { queries, decisions } = recordQueries(level, settings, positions)
  const ms = await bestOf(5, {
    audited: () => timeMs(() => AUDIT_TASKS.auditSpots(level, { tuning, settings, first: 0, positions })),
    bare: () => timeMs(() => queries.forEach((query) => query())),
  })
  return [
    { name: `Audit of the dungeon, ${samples} fears, one worker`, value: whole.one, unit: 'ms' },
    { name: 'The same, two workers', value: whole.two, unit: 'ms' },
    { name: 'Speed of two workers against one', value: whole.one / whole.two, unit: '×', atLeast: 1.7 },
    {
      name: 'An audited decision, with its baseline and its checks',
      value: (1000 * ms.audited) / decisions,
      unit: 'µs',
    },
    { name: 'Its bare navmesh and sight queries', value: (1000 * ms.bare) / decisions, unit: 'µs' },
    {
      name: 'Cost of an audited decision against its bare queries',
      value: ms.audited / ms.bare,
      unit: '×',
      atMost: 2,
    },
  ]
}

function recordQueries(level: Level, settings: AuditSettings, positions: readonly Vec3[]) {
  const real = createFearAdapters(level.navmesh, new Barriers(level))
  const queries: (() => unknown)[] = []
  const recorded =
    <Result>(ask: (from: Vec3, to: Vec3) => Result) =>
    (from: Vec3, to: Vec3): Result => {
      queries.push(() => ask(from, to))
      return ask(from, to)
    }
  const adapters: FearAdapters = {
    cutShort: recorded((from, to) => real.cutShort!(from, to)),
    project: recorded((from, to) => real.project(from, to)),
    hasSight: recorded((from, to) => real.hasSight(from, to)),
    findPath: recorded((from, to) => real.findPath(from, to)),
  }
  const trials = new Trials(level, tuning, settings)
  const flights = positions
    .flatMap((position, key) => trials.at(position, key))
    .map((trial) => trials.flee(trial, adapters))
  return { queries, decisions: flights.reduce((total, { decisions }) => total + decisions, 0) }
}
