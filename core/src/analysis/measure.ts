import { METRIC_NAMES, type MetricName } from '../scenario/index.ts'
import { distance, vertexAt } from '../space/index.ts'
import type { ActorMetrics, ActorTrack, Metrics, MetricValues, Recording } from '../trace/index.ts'
import type { Tuning } from '../tuning/index.ts'
import { hazardExposure } from './hazard-exposure.ts'
import { findJitter } from './jitter.ts'
import { reachTest } from './reach.ts'
import { findSourceChanges } from './source-changes.ts'

/** What cannot be read from a recording alone. */
type Spells = Pick<ActorMetrics, 'starved' | 'stuck'>

const MINUTE_MS = 60_000

const sum = (values: Iterable<number>): number => [...values].reduce((total, value) => total + value, 0)
const toHundredths = (value: number): number => Math.round(value * 100) / 100

export function measure(
  recording: Recording,
  tuning: Tuning,
  spellsOf: (id: string, index: number) => Spells,
): Metrics {
  const entries = recording.actors.map(
    (track, index) => [track.id, measureActor(recording, track, tuning, spellsOf(track.id, index))] as const,
  )
  const totalOf = (name: MetricName): number => {
    const values = entries.map(([, metrics]) => metrics[name])
    return name === 'hazardReactionMs' ? Math.max(...values) : toHundredths(sum(values))
  }
  return {
    total: Object.fromEntries(METRIC_NAMES.map((name) => [name, totalOf(name)])) as MetricValues,
    actors: Object.fromEntries(entries),
  }
}

function measureActor(
  recording: Recording,
  track: ActorTrack,
  tuning: Tuning,
  { starved, stuck }: Spells,
): ActorMetrics {
  const { tickMs } = recording
  const jitter = findJitter(recording, track, tuning.metrics)
  const { changes, flipPairs } = findSourceChanges(recording, track, tuning.metrics.flipWindowMs)
  return {
    jitterEpisodes: jitter.length,
    stuckMs: sum(stuck.map(({ forMs }) => forMs)),
    ...hazardExposure(recording, track),
    inRangeMs: framesInRange(recording, track, tuning) * tickMs,
    sourceChangesPerMinute:
      changes && toHundredths((changes * MINUTE_MS) / ((track.presentFrames - 1) * tickMs)),
    flips: sum(flipPairs.map(({ count }) => count)),
    starvedSources: starved.length,
    frozenMs: sum(track.frozen) * tickMs,
    distanceYards: toHundredths(yardsWalked(track)),
    jitter,
    stuck,
    flipPairs,
    starved,
  }
}

function framesInRange(recording: Recording, track: ActorTrack, tuning: Tuning): number {
  const isInReach = reachTest(recording, track, tuning)
  return track.targets.reduce((frames, _, frame) => frames + Number(isInReach(frame)), 0)
}

function yardsWalked({ positions, presentFrames }: ActorTrack): number {
  let yards = 0
  for (let frame = 1; frame < presentFrames; frame++)
    yards += distance(vertexAt(positions, frame - 1), vertexAt(positions, frame))
  return yards
}
