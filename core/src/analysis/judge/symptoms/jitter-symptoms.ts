import type { Tuning } from '../../../runtime/tuning/index.ts'
import type { Meter } from '../detectors/meter.ts'
import { targetOf, type Dealings, type Request } from '../detectors/recent-requests.ts'
import { ranked, seconds } from '../wording.ts'
import { commonest, type Remedy, type Symptom } from './symptom.ts'

interface Episode extends Dealings {
  readonly tuning: Tuning
  readonly atMs: number
}

/** Each episode of jitter, put down to the sources on either side of most of its turns. */
export function jitterSymptoms({ actor, jitter }: Meter, tuning: Tuning): Symptom[] {
  const { priorities } = tuning
  return jitter.episodes.map(({ turns, untilMs, dealings, isSustained: isFault }) => {
    const all = turns.map(({ atMs, from, to, sources }) => ({
      atMs,
      // A body with inertia turns some time after its source has changed.
      sources: [...new Set(!actor.isInCrowd && sources.length === 2 ? sources : [from, to])]
        .filter((source) => source !== undefined)
        .sort((a, b) => priorities[b]! - priorities[a]! || (a < b ? -1 : 1)),
    }))
    const flips = all.filter(({ sources }) => sources.length === 2)
    // One change of source among many turns is not what made them.
    const first = commonest(flips.length * 2 >= all.length ? flips : all, (turn) => turn.sources.join())!
    const { sources } = first
    const diagnosis =
      actor.isInCrowd || dealings.accepted.length > 0
        ? diagnose(sources, { ...dealings, tuning, atMs: first.atMs })
        : diagnoseFromSources(sources)
    const { atMs, position } = turns[0]!
    return { code: 'jitter', isFault, atMs, untilMs, position, sources, ...diagnosis }
  })
}

/** For a game that logs no requests, and may have no arbiter. */
function diagnoseFromSources([one, other]: readonly string[]): Remedy & { complaint: string } {
  if (one === undefined) {
    const remedy =
      'Look for two systems that steer it in turn, or a goal that it overshoots. Log its source to have them named.'
    return { complaint: 'jitters', remedy }
  }
  if (other === undefined)
    return {
      complaint: `jitters under ${one} alone`,
      remedy: `Have ${one} keep a goal for longer, or stop within a wider range of it.`,
    }
  return {
    complaint: `jitters between ${one} and ${other}`,
    remedy: 'They take the actor in turn. Have the one that should win keep it.',
  }
}

function diagnose([high, low]: readonly string[], episode: Episode): Remedy & { complaint: string } {
  if (high === undefined) {
    const remedy = 'It is pulled, or makes room for others. Give the actors round it more space.'
    return { complaint: 'jitters with no request active', remedy }
  }
  if (low === undefined)
    return { complaint: `jitters under ${high} alone`, remedy: loneRemedy(high, episode) }
  return {
    complaint: `jitters between ${high} and ${low}`,
    ...(modeRemedy(high, low, episode.tuning) ?? { remedy: pairRemedy(high, low, episode) }),
  }
}

function modeRemedy(high: string, low: string, tuning: Tuning): Remedy | undefined {
  const { mode, optIn } = tuning.arbiter
  if (mode === 'off' || mode === 'observe') {
    const isTie = tuning.priorities[high] === tuning.priorities[low]
    const then = isTie ? 'the two take turns' : `${ranked(high, tuning)} outranks ${ranked(low, tuning)}`
    return {
      remedy: `The arbiter ${mode === 'off' ? 'is off' : 'only observes'}, so the last command wins. Set its mode to enforce, where ${then}.`,
      fix: { label: 'Enforce the arbiter', path: ['arbiter', 'mode'], value: 'enforce' },
    }
  }
  const outside = mode === 'opt-in' ? [high, low].filter((source) => !optIn.includes(source)) : []
  if (outside.length === 0) return undefined
  return {
    remedy: `A source that is not opted in commands directly. Add ${outside.join(' and ')} to arbiter.optIn.`,
    fix: {
      label: outside.length > 1 ? 'Opt both in' : 'Opt it in',
      path: ['arbiter', 'optIn'],
      value: [...optIn, ...outside],
    },
  }
}

function pairRemedy(high: string, low: string, episode: Episode): string {
  const { tuning, atMs } = episode
  const accepted = acceptedIn([high, low], episode)
  const direct = accepted.find((request) => request.direct)
  if (direct) return `${direct.source} commands directly, past the arbiter. Make that a request.`
  const forced = accepted.find((request) => request.force)
  if (forced) return `${forced.source} is forced, which bypasses priority. Ask without force, or hold.`
  if (Object.hasOwn(tuning.priorities, high) && tuning.priorities[high] === tuning.priorities[low])
    return `They tie at ${tuning.priorities[high]!}, so they take turns. Raise the one that should win, and have it hold.`

  // The lower can have the actor only when the higher has let go.
  const ends = episode.ends.filter(
    (end) => end.source === high && end.atMs >= atMs - tuning.metrics.jitterWindowMs,
  )
  const cause = commonest(ends, (end) => end.cause)?.cause
  const asker = askerOf(accepted.find(({ source }) => source === high))
  const then = `and ${low} walks the actor away`
  if (cause === 'arrived')
    return `${high} lets go on arrival, ${then}. Have ${asker} ask to hold, or stop ${low} asking meanwhile.`
  if (cause === 'lapsed')
    return `The hold of ${high} lapses after ${seconds(tuning.arbiter.holdLapseMs)}, ${then}. Have ${asker} ask more often, or raise arbiter.holdLapseMs.`
  if (cause === 'cancelled')
    return `${high} keeps cancelling, ${then}. Have ${asker} stop at a wider range than it starts at, or stop ${low} asking meanwhile.`
  return `${high} keeps losing the actor, ${then}. Read the explanation of the first flip for what ends its request.`
}

function loneRemedy(source: string, episode: Episode): string {
  const accepted = acceptedIn([source], episode)
  const askers = [...new Set(accepted.map(askerOf))]
  if (askers.length > 1)
    return `It is shared by ${askers.join(' and ')}, which want different places. Give each a source of its own.`
  const targetId = commonest(accepted.map(targetOf), (id) => id)
  if (targetId !== undefined)
    return `It keeps up with "${targetId}", so it turns when that does. Steady "${targetId}" first, or widen the range.`
  const asker = askerOf(accepted[0])
  return `No priority can settle that: ${asker} keeps changing its goal. Have it ask less often, or keep a goal for longer.`
}

/** With the requests that were in force as the episode began. */
function acceptedIn(sources: readonly string[], { accepted, atMs }: Episode): Request[] {
  return sources.flatMap((source) => {
    const own = accepted.filter((request) => request.source === source)
    return own.slice(
      Math.max(
        0,
        own.findLastIndex((request) => request.atMs < atMs),
      ),
    )
  })
}

const askerOf = (request: Request | undefined): string => request?.behaviour ?? 'the scenario'
