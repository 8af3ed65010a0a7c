import { figure } from '../../../problems/index.ts'
import { METRICS, type MetricName } from '../../../simulation/scenario/index.ts'
import { totalOf, type Meter } from '../detectors/meter.ts'
import { seconds } from '../wording.ts'
import type { Evidence, Kind, Watch } from './watch.ts'

interface Occasion {
  readonly lack: (who: string) => string
  readonly came: (meter: Meter) => boolean
}

const WAS_ASKED: Occasion = {
  lack: (who) => `Nothing ever asked ${who} to move`,
  came: ({ wasAsked }) => wasAsked,
}

/** A limit on a metric proves nothing in a run that never gave the metric anything to measure. */
const OCCASIONS: Record<MetricName, Occasion | undefined> = {
  jitterEpisodes: {
    lack: (who) => `Nothing ever asked ${who} to move, players aside`,
    came: ({ actor, wasAsked }) => actor.kind !== 'player' && wasAsked,
  },
  stuckMs: WAS_ASKED,
  hazardMs: {
    lack: (who) => `No hazard opened that could hurt ${who}`,
    came: ({ hazards }) => hazards.wasAtRisk,
  },
  hazardReactionMs: {
    lack: (who) => `No hazard ever reached ${who}`,
    came: ({ hazards }) => hazards.hazardMs > 0,
  },
  inRangeMs: { lack: (who) => `There was never a target for ${who}`, came: ({ hadTarget }) => hadTarget },
  sourceChangesPerMinute: WAS_ASKED,
  flips: WAS_ASKED,
  starvedSources: WAS_ASKED,
  frozenMs: { lack: (who) => `No fear ever had ${who}`, came: ({ wasFeared }) => wasFeared },
  distanceYards: undefined,
}

/** What the run lacked for the expectation to mean anything. One of these actors' occasion is enough. */
export function lackOf({ metric, actor }: Kind<'metric'>, meters: readonly Meter[]): string | undefined {
  const occasion = OCCASIONS[metric]
  if (!occasion || meters.some(occasion.came)) return undefined
  return `${metric}: ${occasion.lack(actor === undefined ? 'any actor' : `"${actor}"`)}`
}

/** Without a meter, it watches the total. */
export function watchMetric(
  expectation: Kind<'metric'>,
  meter: Meter | undefined,
  { meters, scene }: Evidence,
): Watch {
  const { metric, atMost = Infinity, atLeast = 0 } = expectation
  const valueNow = (): number => meter?.valueOf(metric) ?? totalOf(meters, metric)
  const ranked = (): Meter[] => meters.toSorted((a, b) => a.valueOf(metric) - b.valueOf(metric))
  const amount = (number: number): string => `${figure(number)} ${METRICS[metric].unit}`.trim()
  /** Since when it has been over the limit, and who had the most then. */
  let excess: { atMs: number; culprit: Meter } | undefined

  return {
    observe() {
      if (atMost === Infinity || valueNow() <= atMost) excess = undefined
      else excess ??= { atMs: scene.nowMs, culprit: meter ?? ranked().at(-1)! }
    },
    verdict() {
      const value = valueNow()
      const was = `${metric} ${meter ? `of "${meter.actor.id}"` : 'in total'} was ${amount(value)}`
      if (excess) {
        const { atMs, culprit } = excess
        const who = meter ? '' : `; "${culprit.actor.id}" had the most then`
        const message = `${was}, over the limit of ${amount(atMost)} from ${seconds(atMs)}${who}${causeOf(metric, culprit)}.`
        return { passed: false, atMs, message }
      }
      if (value < atLeast) {
        const atMs = scene.nowMs
        const who = meter ? '' : `; "${ranked()[0]!.actor.id}" had the least`
        return {
          passed: false,
          atMs,
          message: `${was} at ${seconds(atMs)}, short of ${amount(atLeast)}${who}.`,
        }
      }
      const limit =
        atMost === Infinity ? `at least ${amount(atLeast)}` : `within the limit of ${amount(atMost)}`
      return { passed: true, atMs: undefined, message: `${was}, ${limit}.` }
    },
  }
}

function causeOf(metric: MetricName, { metrics: { jitter, flipPairs, starved } }: Meter): string {
  const causes: Partial<Record<MetricName, string | undefined>> = {
    jitterEpisodes: jitter[0]?.sources.join(' and '),
    flips: flipPairs[0]?.sources.join(' and '),
    starvedSources: starved[0] && `${starved[0].source}, by ${starved[0].by}`,
  }
  return causes[metric] ? ` (${causes[metric]})` : ''
}
