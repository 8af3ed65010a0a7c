import { coordinates, figure } from '../problems/index.ts'
import { METRICS, type Expectation } from '../scenario/index.ts'
import { distance, toLocal, vertexAt, type Frame } from '../space/index.ts'
import type { ActorTrack, ExpectationResult, Metrics, Recording } from '../trace/index.ts'

export interface Evidence {
  readonly recording: Recording
  readonly metrics: Metrics
  readonly frame: Frame
}

type Kind<Type> = Extract<Expectation, { type: Type }>
type Verdict = Omit<ExpectationResult, 'expectation'>

const seconds = (ms: number): string => `${figure(ms / 1000)} s`

export function judge(expectation: Expectation, evidence: Evidence): ExpectationResult {
  if (expectation.type === 'metric') return { expectation, ...judgeMetric(expectation, evidence) }
  const track = evidence.recording.actors.find(({ id }) => id === expectation.actor)!
  const verdict =
    expectation.type === 'source'
      ? judgeSource(expectation, track, evidence)
      : judgeReaches(expectation, track, evidence)
  return { expectation, ...verdict }
}

/** The ticks of a period, by number, and the period in words. */
function periodOf(
  { fromMs, byMs = Infinity }: Kind<'source' | 'reaches'>,
  { tickMs, frameCount }: Recording,
) {
  const endMs = Math.min(byMs, (frameCount - 1) * tickMs)
  const first = Math.ceil(fromMs / tickMs)
  return {
    ticks: Array.from({ length: Math.floor(endMs / tickMs) - first + 1 }, (_, index) => first + index),
    words: fromMs > 0 ? `between ${seconds(fromMs)} and ${seconds(endMs)}` : `by ${seconds(endMs)}`,
    endMs,
  }
}

function judgeSource(expectation: Kind<'source'>, track: ActorTrack, { recording }: Evidence): Verdict {
  const { actor, source } = expectation
  const { ticks, words, endMs } = periodOf(expectation, recording)
  // A frame shows the source of the tick that led up to it.
  const sourceIn = (tick: number): string | undefined => recording.sources[track.sources[tick + 1] ?? -1]

  const tick = ticks.find((each) => sourceIn(each) === source)
  if (tick !== undefined) {
    const atMs = tick * recording.tickMs
    return { passed: true, atMs, message: `${source} had "${actor}" ${words}: at ${seconds(atMs)}.` }
  }
  const others = [...new Set(ticks.flatMap((each) => sourceIn(each) ?? []))].join(', ')
  return {
    passed: false,
    atMs: endMs,
    message: `${source} did not have "${actor}" ${words}; ${others || 'no source'} did.`,
  }
}

function judgeReaches(
  expectation: Kind<'reaches'>,
  track: ActorTrack,
  { recording, frame }: Evidence,
): Verdict {
  const { actor, position, withinYards } = expectation
  const { ticks, words, endMs } = periodOf(expectation, recording)
  const place = toLocal(frame, position)
  const aim = `${coordinates(position)} ${words}`

  let nearest: { yards: number; atMs: number } | undefined
  for (const tick of ticks.filter((each) => each < track.presentFrames)) {
    const [yards, atMs] = [distance(vertexAt(track.positions, tick), place), tick * recording.tickMs]
    if (yards <= withinYards)
      return { passed: true, atMs, message: `"${actor}" reached ${aim}: at ${seconds(atMs)}.` }
    if (!nearest || yards < nearest.yards) nearest = { yards, atMs }
  }
  const instead = nearest
    ? `it came within ${figure(nearest.yards)} yd at ${seconds(nearest.atMs)}, not ${figure(withinYards)} yd`
    : 'it was not in the world at any tick of that time'
  return {
    passed: false,
    atMs: nearest?.atMs ?? endMs,
    message: `"${actor}" did not reach ${aim}: ${instead}.`,
  }
}

function judgeMetric({ metric, actor, atMost }: Kind<'metric'>, { metrics }: Evidence): Verdict {
  const value = (actor === undefined ? metrics.total : metrics.actors[actor]!)[metric]
  const amount = (number: number): string => `${figure(number)} ${METRICS[metric].unit}`.trim()
  const passed = value <= atMost
  const whose = actor === undefined ? 'in total' : `of "${actor}"`
  const message = `${metric} ${whose} was ${amount(value)}, ${passed ? 'within' : 'over'} the limit of ${amount(atMost)}`
  if (passed) return { passed, atMs: undefined, message: `${message}.` }

  const watched = Object.entries(metrics.actors).filter(([id]) => actor === undefined || id === actor)
  const [worstId, worst] = watched.reduce((a, b) => (b[1][metric] > a[1][metric] ? b : a))
  const atMs = metric === 'jitterEpisodes' ? worst.jitter[0]?.fromMs : undefined
  return {
    passed,
    atMs,
    message: actor === undefined ? `${message}; "${worstId}" had the most.` : `${message}.`,
  }
}
