import { figure } from '../problems/index.ts'
import { METRICS, type MetricName } from '../scenario/index.ts'
import type { ActorTrack, Metrics } from '../trace/index.ts'
import { seconds, type Evidence, type Kind, type Verdict } from './evidence.ts'
import { measure } from './measure.ts'

/** `actor` is undefined for the total. */
export function judgeMetric(
  expectation: Kind<'metric'>,
  actor: string | undefined,
  evidence: Evidence,
): Verdict {
  const { metric, atMost = Infinity, atLeast = 0 } = expectation
  const { metrics, recording } = evidence
  const valueIn = (each: Metrics): number => (actor === undefined ? each.total : each.actors[actor]!)[metric]
  const amount = (number: number): string => `${figure(number)} ${METRICS[metric].unit}`.trim()
  const value = valueIn(metrics)
  const was = `${metric} ${actor === undefined ? 'in total' : `of "${actor}"`} was ${amount(value)}`

  if (value > atMost) {
    const { atMs, then } = firstMoment(evidence, (each) => valueIn(each) > atMost)
    const culprit = actor ?? ranked(then, metric).at(-1)!
    const { jitter, flipPairs, starved } = metrics.actors[culprit]!
    const causes: Partial<Record<MetricName, string | undefined>> = {
      jitterEpisodes: jitter[0]?.sources.join(' and '),
      flips: flipPairs[0]?.sources.join(' and '),
      starvedSources: starved[0] && `${starved[0].source}, by ${starved[0].by}`,
    }
    const who = actor === undefined ? `; "${culprit}" had the most then` : ''
    const why = causes[metric] ? ` (${causes[metric]})` : ''
    const message = `${was}, over the limit of ${amount(atMost)} from ${seconds(atMs)}${who}${why}.`
    return { passed: false, atMs, message }
  }
  if (value < atLeast) {
    const atMs = (recording.frameCount - 1) * recording.tickMs
    const who = actor === undefined ? `; "${ranked(metrics, metric)[0]!}" had the least` : ''
    return { passed: false, atMs, message: `${was} at ${seconds(atMs)}, short of ${amount(atLeast)}${who}.` }
  }
  const limit = atMost === Infinity ? `at least ${amount(atLeast)}` : `within the limit of ${amount(atMost)}`
  return { passed: true, atMs: undefined, message: `${was}, ${limit}.` }
}

/** The actors, from the least to the most. */
function ranked({ actors }: Metrics, metric: MetricName): string[] {
  return Object.keys(actors).sort((a, b) => actors[a]![metric] - actors[b]![metric])
}

/** Bisects for the moment from which something holds that holds of the whole run. */
function firstMoment(
  evidence: Evidence,
  holds: (metrics: Metrics) => boolean,
): { atMs: number; then: Metrics } {
  let [low, high, then] = [0, evidence.recording.frameCount - 1, evidence.metrics]
  while (high - low > 1) {
    const middle = (low + high) >> 1
    const metrics = metricsUpTo(evidence, middle)
    if (holds(metrics)) [high, then] = [middle, metrics]
    else low = middle
  }
  return { atMs: high * evidence.recording.tickMs, then }
}

function metricsUpTo({ recording, metrics, tuning }: Evidence, frame: number): Metrics {
  const cut = (track: ActorTrack): ActorTrack => ({
    ...track,
    presentFrames: Math.min(track.presentFrames, frame + 1),
    sources: track.sources.subarray(0, frame + 1),
    frozen: track.frozen.subarray(0, frame + 1),
    targets: track.targets.subarray(0, frame + 1),
  })
  const nowMs = frame * recording.tickMs
  const { starvedMs, stuckMs } = tuning.metrics
  return measure({ ...recording, actors: recording.actors.map(cut) }, tuning, (id) => ({
    starved: metrics.actors[id]!.starved.filter(({ fromMs }) => fromMs <= nowMs - starvedMs),
    stuck: metrics.actors[id]!.stuck.filter(({ fromMs }) => fromMs <= nowMs - stuckMs).map((spell) => ({
      ...spell,
      forMs: Math.min(spell.forMs, nowMs - spell.fromMs),
    })),
  }))
}
