// The arbiter's rules in plain words, with the numbers of the tuning that the run had.
import { figure } from '../../problems/index.ts'
import type { Outcome } from '../../runtime/arbiter/index.ts'
import type { Tuning } from '../../runtime/tuning/index.ts'
import { seconds, ranked, UNDER_CONTROL } from '../judge/wording.ts'
import type { LoggedRequest } from '../trace/index.ts'
import type { EntryOf, History } from './history.ts'

const UNDER_ENFORCE: Partial<Record<Outcome, string>> = {
  outranked: 'refused it as outranked',
  queued: 'queued it',
  duplicate: 'refused it as a duplicate',
}

/** Why a request was not accepted. */
export function refusalRule(
  { atMs, decision }: EntryOf<'request'>,
  history: History,
  tuning: Tuning,
): string {
  const { source, outcome, blockedBy = '', targetId } = decision
  const { duplicateWindowMs, duplicateYards, queueTimeoutMs, unreachableMemoryMs } = tuning.arbiter
  if (outcome === 'controlled') return `Refused: ${holderAt(history, atMs)}, and no priority overrides that.`
  if (outcome === 'queued')
    return `Queued: it ties with ${ranked(blockedBy, tuning)}, which was there first. It waits up to ${seconds(queueTimeoutMs)}.`
  if (outcome === 'duplicate') {
    const same = targetId ? 'for the same target and range' : `within ${figure(duplicateYards)} yd`
    return `A duplicate: it repeats its own request, ${same}, inside ${figure(duplicateWindowMs)} ms. The walk goes on.`
  }
  if (outcome === 'unreachable')
    return `Unreachable: no complete path leads there. That goal is refused unsearched for ${seconds(unreachableMemoryMs)} after a search fails.`
  return decision.isBlockedByForce
    ? `Outranked: ${blockedBy} was forced, and only another force displaces it.`
    : `Outranked: its ${tuning.priorities[source]!} is below the ${tuning.priorities[blockedBy]!} of ${blockedBy}.`
}

/** Why an accepted request could take the actor from another source. `loser` is that source's request. */
export function takeoverRule(
  winner: LoggedRequest,
  loser: LoggedRequest | undefined,
  tuning: Tuning,
): string {
  const { source, displaced = '', wouldBe } = winner
  const { priorities, arbiter } = tuning
  if (arbiter.mode === 'off') return 'the arbiter is off, so the last command wins, whatever its priority'
  if (arbiter.mode === 'observe') {
    const otherwise = wouldBe ? `; enforce would have ${UNDER_ENFORCE[wouldBe]!}` : ''
    return `the arbiter only observes, so the last command wins${otherwise}`
  }
  const bypasses = (name: string): string =>
    arbiter.mode === 'opt-in' && !arbiter.optIn.includes(name)
      ? `${name} is not opted in, so it commands directly`
      : `${name} commanded directly`
  if (winner.direct) return `${bypasses(source)}, past the arbiter`
  if (winner.force) return `${source} was forced, which bypasses priority`
  if (loser?.direct) return `${bypasses(displaced)}, which holds no claim`
  return `${priorities[source]!} beats ${priorities[displaced]!}`
}

/** Why a request that was active or queued no longer is. */
export function endRule(
  end: EntryOf<'end'>,
  request: LoggedRequest,
  history: History,
  tuning: Tuning,
): string {
  const { holdLapseMs, queueTimeoutMs } = tuning.arbiter
  const at = `at ${seconds(end.atMs)}`
  switch (end.decision.cause) {
    case 'displaced': {
      const winner = history.entry(end.index - 1).decision as LoggedRequest
      return `Displaced by ${winner.source} ${at}: ${takeoverRule(winner, request, tuning)}.`
    }
    case 'arrived':
      return `Arrived ${at}, and let go: it did not ask to hold.`
    case 'cancelled':
      return `Cancelled by its own source ${at}.`
    case 'controlled':
      return `Dropped ${at}: ${holderAt(history, end.atMs)}.`
    case 'target-gone':
      return `Ended ${at}: its target had left the world.`
    case 'path-lost':
      return `Ended ${at}: its path could no longer be walked.`
    case 'lapsed':
      return `Lapsed ${at}: its hold had not been renewed for ${seconds(holdLapseMs)}.`
    case 'timed-out':
      return `Dropped from the queue ${at}, after waiting ${seconds(queueTimeoutMs)}.`
  }
}

/** What kept the actor from its arbiter. */
function holderAt(history: History, atMs: number): string {
  const frame = history.frameAfter(atMs)
  const control = history.controlIn(frame)
  if (control) return `the actor was ${UNDER_CONTROL[control]}`
  if (history.track.kind === 'totem') return 'a totem never moves'
  return history.track.health[frame] === 0 ? 'the actor was dead' : 'the actor was told to stop'
}
