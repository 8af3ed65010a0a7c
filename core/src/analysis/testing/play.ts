import type { Level } from '../../runtime/navigation/index.ts'
import { parseTuning } from '../../runtime/tuning/index.ts'
import { checkValue, valueOrThrow } from '../../settings/index.ts'
import { scenarioFormat } from '../../simulation/scenario/index.ts'
import type { Vec3 } from '../../space/index.ts'
import { box } from '../../testing/index.ts'
import { recordScenario } from '../runs/index.ts'
import type { TraceRecord } from '../trace/index.ts'

/** Open ground, 160 yd square, about the origin. */
export const FIELD = box([-80, -1, -80], [80, 0, 80])

type Extras = Record<string, unknown>

export const bot = (id: string, x: number, z: number, extras: Extras = {}) => ({
  id,
  kind: 'bot',
  position: [x, 0, z],
  ...extras,
})
export const npc = (id: string, x: number, z: number, extras: Extras = {}) => ({
  ...bot(id, x, z, extras),
  kind: 'npc',
})

/** An event that sends "bot" to a point on the X axis. */
export const go = (atMs: number, source: string, x: number, extras: Extras = {}) => ({
  atMs,
  type: 'request',
  actor: 'bot',
  source,
  point: [x, 0, 0],
  ...extras,
})

/** Runs a scenario and a tuning given as they would be written, and reads the trace back. */
export async function play(level: Level, scenario: object, tuning: object = {}, seed?: number) {
  const parsed = valueOrThrow(
    checkValue({ formatVersion: 1, durationMs: 10_000, ...scenario }, scenarioFormat.schema),
  )
  let text = ''
  const run = await recordScenario(level, parseTuning(tuning), parsed, {
    seed,
    onTrace: (lines) => void (text += lines),
  })
  const records = text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line) as TraceRecord)

  const recordsOf = (actor: string, type: TraceRecord['type']): TraceRecord[] =>
    records.filter((record) => record.type === type && 'actor' in record && record.actor === actor)
  const positionAt = (actor: string, atMs = Infinity): Vec3 => {
    const last = [...recordsOf(actor, 'spawn'), ...recordsOf(actor, 'position')].findLast(
      (record) => record.atMs <= atMs,
    )
    return (last as { position: Vec3 }).position
  }
  const failures = run.expectations.filter(({ passed }) => !passed).map(({ message }) => message)
  return { ...run, text, records, recordsOf, positionAt, failures }
}
