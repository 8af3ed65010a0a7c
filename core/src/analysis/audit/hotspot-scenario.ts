import type { Project } from '../../project/index.ts'
import { formatDocument } from '../../settings/index.ts'
import { scenarioFormat } from '../../simulation/scenario/index.ts'
import { NOTICEABLE } from './excess.ts'
import { CASTER, VICTIM } from './flee.ts'
import type { Hotspot } from './hotspots.ts'
import type { AuditSettings } from './settings.ts'
import { describeHotspot } from './wording.ts'

const AFTERWARDS_MS = 1000

/** The text of a scenario that replays a hotspot's example, leg for leg. It fails until the fault is mended. */
export function hotspotScenario(
  hotspot: Hotspot,
  settings: AuditSettings,
  project: Pick<Project, 'zones'>,
): string {
  const { agent, fearMs } = settings
  const { position, example } = hotspot
  return formatDocument({
    formatVersion: scenarioFormat.version,
    description: `From the fear audit. ${describeHotspot(hotspot)}`,
    durationMs: fearMs + AFTERWARDS_MS,
    seed: example.seed,
    actors: [
      { id: VICTIM, kind: 'bot', agent, position },
      { id: CASTER, kind: 'npc', agent, position: example.casterPosition },
    ],
    events: [{ atMs: 0, type: 'aura', aura: 'fear', target: VICTIM, caster: CASTER, durationMs: fearMs }],
    expect: [expectationOf(hotspot, settings, project)],
  })
}

function expectationOf(
  { kind, example }: Hotspot,
  settings: AuditSettings,
  { zones }: Pick<Project, 'zones'>,
): object {
  const actor = VICTIM
  if (kind === 'frozen') {
    const atMost = Math.floor(example.flatValue + NOTICEABLE.frozen * settings.fearMs)
    return { type: 'metric', metric: 'frozenMs', actor, atMost }
  }
  if (kind === 'keep-out') {
    const stays = zones.find(({ id }) => id === example.name)?.kind === 'keep-in' ? 'in' : 'out'
    return { type: 'zone', actor, zone: example.name, stays }
  }
  return {
    type: 'flight',
    actor,
    never: kind,
    agent: kind === 'no-way-back' ? settings.victimAgent : undefined,
  }
}
