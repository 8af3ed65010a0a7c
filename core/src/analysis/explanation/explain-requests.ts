import { coordinates } from '../../problems/index.ts'
import type { Goal, Outcome } from '../../runtime/arbiter/index.ts'
import type { Tuning } from '../../runtime/tuning/index.ts'
import { toShownWorld, type Frame, type Vec3 } from '../../space/index.ts'
import { seconds, ranked, yards } from '../judge/wording.ts'
import { goalOf } from '../trace/index.ts'
import type { EntryOf, History } from './history.ts'
import { endRule, refusalRule, takeoverRule } from './rules.ts'

export interface ExplainedRequest {
  readonly source: string
  readonly priority: number
  /** A scenario's own request has none. */
  readonly behaviour: string | undefined
  readonly askedAtMs: number
  /** What the arbiter said when it was asked. */
  readonly outcome: Outcome
  /** Where it stands at the moment explained. */
  readonly standing: 'won' | 'waiting' | 'lost' | 'ended'
  /** What it asked for, and for what reason. */
  readonly intent: string
  /** The rule that decided it. */
  readonly verdict: string
  /** In world coordinates, if it asked for a point. */
  readonly position: Vec3 | undefined
}

type Request = EntryOf<'request'>
type Judgement = Pick<ExplainedRequest, 'standing' | 'verdict'>

export interface Moment {
  readonly history: History
  readonly tuning: Tuning
  readonly frame: Frame
  readonly atMs: number
}

const isTakenUp = ({ decision }: Request): boolean =>
  decision.outcome === 'accepted' || decision.outcome === 'queued'

/** The request in force, and then the latest word of each source that has lately asked or ended, highest first. */
export function explainRequests(moment: Moment): ExplainedRequest[] {
  const { history, atMs } = moment
  const source = history.sourceIn(history.frameAfter(atMs))
  const active = source === undefined ? undefined : takenUpBy(history, source, atMs)
  const others = recentRequests(moment, active === undefined)
    .filter(({ index }) => index !== active?.index)
    .map((request) => describe(request, judge(request, moment), moment))
    .sort((a, b) => b.priority - a.priority)
  if (!active) return others
  return [describe(active, { standing: 'won', verdict: winningRule(active, moment) }, moment), ...others]
}

const takenUpBy = (history: History, source: string, atMs: number, before = Infinity): Request | undefined =>
  history.latest(
    'request',
    atMs,
    (each) => each.index < before && each.decision.source === source && isTakenUp(each),
  )

function recentRequests({ history, tuning, atMs }: Moment, isIdle: boolean): Request[] {
  // A source that is silent for longer than a request may wait has stopped asking.
  const fromMs = atMs - tuning.arbiter.queueTimeoutMs
  const bySource = new Map(
    history.between('request', fromMs, atMs).map((each) => [each.decision.source, each]),
  )
  // However long ago they were, the last ending and the last request are why an idle actor stands where it does.
  const lastEnd = isIdle ? history.latest('end', atMs) : undefined
  const lastRequest = isIdle ? history.latest('request', atMs) : undefined
  if (lastRequest) bySource.set(lastRequest.decision.source, lastRequest)
  for (const end of [...history.between('end', fromMs, atMs), ...(lastEnd ? [lastEnd] : [])]) {
    const { source } = end.decision
    const request = bySource.get(source) ?? takenUpBy(history, source, atMs)
    if (request) bySource.set(source, request)
  }
  return [...bySource.values()]
}

function judge(request: Request, { history, tuning, atMs }: Moment): Judgement {
  const { decision } = request
  if (!isTakenUp(request)) return { standing: 'lost', verdict: refusalRule(request, history, tuning) }
  const end = history
    .between('end', request.atMs, atMs)
    .find((each) => each.index > request.index && each.decision.source === decision.source)
  if (!end) return { standing: 'waiting', verdict: refusalRule(request, history, tuning) }
  const isBeaten = ['displaced', 'controlled', 'timed-out'].includes(end.decision.cause)
  return { standing: isBeaten ? 'lost' : 'ended', verdict: endRule(end, decision, history, tuning) }
}

/** How the source came by the actor, which may be many renewals ago. */
function winningRule(active: Request, { history, tuning, atMs }: Moment): string {
  const { source } = active.decision
  const sinceMs = history.sinceMs('sources', atMs)
  const at = `at ${seconds(sinceMs)}`
  const first = history
    .between('request', sinceMs, sinceMs)
    .findLast(({ decision }) => decision.source === source && decision.outcome === 'accepted')
  if (!first) return `Moved up from the queue ${at}, when the request before it ended.`
  const { displaced } = first.decision
  if (displaced === undefined) return `Accepted ${at}: no other request was active.`
  const loser = takenUpBy(history, displaced, sinceMs, first.index)?.decision
  return `Took over from ${ranked(displaced, tuning)} ${at}: ${takeoverRule(first.decision, loser, tuning)}.`
}

function describe(
  request: Request,
  judgement: Judgement,
  { history, tuning, frame }: Moment,
): ExplainedRequest {
  const { source, behaviour, outcome, reason, hold } = request.decision
  const goal = goalOf(history.log, request.index, request.decision)
  const manner = hold && goal.kind === 'point' ? ' and hold there' : ''
  return {
    source,
    priority: tuning.priorities[source]!,
    behaviour,
    askedAtMs: request.atMs,
    outcome,
    ...judgement,
    intent: `${goalWords(goal, frame)}${manner}${reason ? `: ${reason}` : ''}.`,
    position: goal.kind === 'point' ? toShownWorld(frame, goal.point) : undefined,
  }
}

function goalWords(goal: Goal, frame: Frame): string {
  if (goal.kind === 'point') return `Go to ${coordinates(toShownWorld(frame, goal.point))}`
  return goal.kind === 'chase'
    ? `Keep within ${yards(goal.rangeYards)} of "${goal.targetId}"`
    : `Follow "${goal.targetId}" at ${yards(goal.distanceYards)}`
}
