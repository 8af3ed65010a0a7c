// A limit on a metric proves nothing in a run that never gave the metric anything to measure.
import { CONTROL_KINDS } from '../controls/index.ts'
import type { MetricName } from '../scenario/index.ts'
import type { ActorTrack } from '../trace/index.ts'
import type { Evidence, Kind } from './evidence.ts'

interface Occasion {
  readonly lack: (who: string) => string
  readonly came: (track: ActorTrack, index: number, evidence: Evidence) => boolean
}

const FEAR = CONTROL_KINDS.indexOf('fear')

const wasAsked: Occasion = {
  lack: (who) => `Nothing ever asked ${who} to move`,
  came: (_, index, { decisions }) =>
    decisions.actors[index]!.rulings.some((ruling) => decisions.rulings[ruling]!.type === 'request'),
}

const OCCASIONS: Record<MetricName, Occasion | undefined> = {
  jitterEpisodes: {
    lack: (who) => `Nothing ever asked ${who} to move, players aside`,
    came: (track, index, evidence) => track.kind !== 'player' && wasAsked.came(track, index, evidence),
  },
  stuckMs: wasAsked,
  hazardMs: {
    lack: (who) => `No hazard opened that could hurt ${who}`,
    came: ({ kind }, _, { recording }) => kind !== 'npc' && kind !== 'totem' && recording.hazards.length > 0,
  },
  hazardReactionMs: {
    lack: (who) => `No hazard ever reached ${who}`,
    came: ({ id }, _, { metrics }) => metrics.actors[id]!.hazardMs > 0,
  },
  inRangeMs: {
    lack: (who) => `There was never a target for ${who}`,
    came: ({ targets }) => targets.some((target) => target >= 0),
  },
  sourceChangesPerMinute: wasAsked,
  flips: wasAsked,
  starvedSources: wasAsked,
  frozenMs: { lack: (who) => `No fear ever had ${who}`, came: ({ controls }) => controls.includes(FEAR) },
  distanceYards: undefined,
}

/** What the run lacked for the expectation to mean anything. For a group, one member's occasion is enough. */
export function lackOf({ metric, actor }: Kind<'metric'>, evidence: Evidence): string | undefined {
  const occasion = OCCASIONS[metric]
  const ids = actor === undefined ? undefined : new Set(evidence.names.get(actor))
  const came = evidence.recording.actors.some(
    (track, index) => ids?.has(track.id) !== false && occasion?.came(track, index, evidence) !== false,
  )
  return came ? undefined : `${metric}: ${occasion!.lack(actor === undefined ? 'any actor' : `"${actor}"`)}`
}
