import { parseTuning } from '../../../runtime/tuning/index.ts'
import { parseDocument, valueOrThrow } from '../../../settings/index.ts'
import { scenarioFormat } from '../../../simulation/scenario/index.ts'
import { box, ramp } from '../../../testing/index.ts'
import { recordScenario } from '../../runs/index.ts'
import { inlineWorkers } from '../../tasks/index.ts'
import { AUDIT_TASKS, auditFear, auditSettingsOf, hotspotScenario } from '../index.ts'

export const SERVER = { id: 'server', slopeDegrees: 60, climbYards: 1.6 }
export const PLAYER = { id: 'player' }
/** A plateau 10 yd up, whose east side falls at 51°. */
export const CLIFF = [
  box([0, -1, 0], [30, 10, 30]),
  ramp([30, 0, 0], [38, 10, 30], '-x'),
  box([30, -1, 0], [70, 0, 30]),
]
/** Two rooms, and a doorway between them. */
export const ROOMS = [
  box([0, -1, 0], [50, 0, 20]),
  box([24.5, 0, 0], [25.5, 5, 7]),
  box([24.5, 0, 13], [25.5, 5, 20]),
]
export const DOOR = { id: 'gate', position: [25, 0, 10], widthYards: 0.5, heightYards: 5, depthYards: 6 }

export async function audited(level, fear = {}, choices = {}, workers = 1) {
  const tuning = parseTuning({ fear })
  const settings = auditSettingsOf(level.project, { spacingYards: 6, ...choices })
  const audit = await auditFear(level, tuning, settings, { workers: inlineWorkers(AUDIT_TASKS, workers) })
  return { ...audit, level, tuning, of: (kind) => audit.hotspots.filter((each) => each.kind === kind) }
}

export function replay(hotspot, { level, settings, tuning }, mended = {}) {
  const text = hotspotScenario(hotspot, settings, level.project)
  const scenario = valueOrThrow(parseDocument(text, 'hotspot.json', scenarioFormat))
  return recordScenario(mended.level ?? level, mended.tuning ?? tuning, scenario)
}
