import { DroverError, figure, suggestName } from '../../problems/index.ts'
import type { ControlKind } from '../../runtime/status-effects/index.ts'
import type { Tuning } from '../../runtime/tuning/index.ts'
import { groundDistance, toShownWorld, vertexAt, type Frame, type Vec3 } from '../../space/index.ts'
import { seconds, ranked, UNDER_CONTROL } from '../judge/wording.ts'
import { actorAt, type Run } from '../trace/index.ts'
import { explainFear, type ExplainedFear } from './explain-fear.ts'
import { explainRequests, type ExplainedRequest, type Moment } from './explain-requests.ts'
import { History } from './history.ts'

/** Why one actor moves, or does not, at one moment. */
export interface Explanation {
  readonly actor: string
  /** The tick explained. What was decided in it counts. */
  readonly atMs: number
  /** In world coordinates. Undefined while the actor is not in the world. */
  readonly position: Vec3 | undefined
  readonly source: string | undefined
  readonly control: ControlKind | undefined
  readonly summary: string
  readonly requests: readonly ExplainedRequest[]
  readonly fear: ExplainedFear | undefined
}

/** A run, with the tuning and the level's frame that it had. */
export interface ExplainedRun {
  readonly run: Run
  readonly tuning: Tuning
  readonly frame: Frame
}

/** Less than this over the ground in a tick is rounding. */
const STILL_YARDS = 0.01

/** It throws a `DroverError` for an actor or a time that the run does not have. */
export function explain({ run, tuning, frame }: ExplainedRun, actor: string, wantedMs: number): Explanation {
  const history = new History(run, indexOf(run, actor))
  const { track } = history
  const { tickMs, frameCount } = run.recording
  const tick = tickAt(run, wantedMs)
  const atMs = tick * tickMs
  const nothing = { actor, atMs, source: undefined, control: undefined, requests: [], fear: undefined }
  // An actor that is removed has no frame after the tick that removed it.
  const isGone = track.presentFrames > 0 && track.presentFrames < Math.min(frameCount, tick + 2)
  if (isGone || tick < track.firstFrame || track.presentFrames === 0) {
    const summary = `"${actor}" ${isGone ? 'has left the world' : 'is not in the world yet'}.`
    return { ...nothing, position: undefined, summary }
  }

  const moment = { history, tuning, frame, atMs }
  const after = history.frameAfter(atMs)
  const control = history.controlIn(after)
  const requests = explainRequests(moment)
  return {
    ...nothing,
    position: toShownWorld(frame, vertexAt(track.positions, tick)),
    source: history.sourceIn(after),
    control,
    requests,
    ...(control ? underControl(control, moment) : { summary: freeSummary(requests, moment) }),
  }
}

function indexOf({ recording }: Run, actor: string): number {
  const ids = recording.actors.map(({ id }) => id)
  if (ids.includes(actor)) return ids.indexOf(actor)
  const message = `The run has no actor "${actor}".`
  throw new DroverError({ code: 'unknown-actor', message, remedy: suggestName(actor, ids) })
}

function tickAt({ recording: { frameCount, tickMs } }: Run, atMs: number): number {
  const endMs = (frameCount - 1) * tickMs
  if (atMs >= 0 && atMs <= endMs) return Math.floor(atMs / tickMs)
  const message = `The run has no moment at ${figure(atMs)} ms.`
  throw new DroverError({ code: 'bad-time', message, remedy: `Give a time from 0 to ${endMs} ms.` })
}

function underControl(control: ControlKind, moment: Moment): Pick<Explanation, 'summary' | 'fear'> {
  const { history, atMs } = moment
  const after = history.frameAfter(atMs)
  const tickMs = (after - 1) * history.run.recording.tickMs
  const aura = history.latest(
    'aura',
    atMs,
    ({ decision, atMs: fromMs }) => decision.kind === control && fromMs + decision.durationMs > tickMs,
  )!
  const { casterId, durationMs, cower } = aura.decision
  const by = casterId === undefined ? '' : ` by "${casterId}"`
  const state = `"${history.track.id}" is ${UNDER_CONTROL[control]}${by}, from ${seconds(aura.atMs)} for ${seconds(durationMs)}`
  if (control === 'fear' && !cower) {
    const fear = explainFear(moment, Math.max(aura.atMs, history.sinceMs('controls', atMs)))
    return { summary: `${state}. The fear steers it, and no request can.`, fear }
  }
  const isFeared = control !== 'fear' && history.track.casters[after]! >= 0
  const effect = cower ? 'It cowers where it is' : `That holds it still${isFeared ? ', even under fear' : ''}`
  return { summary: `${state}. ${effect}, and no request can move it.`, fear: undefined }
}

function freeSummary([first]: readonly ExplainedRequest[], { history, tuning, atMs }: Moment): string {
  const { id, positions, health, kind } = history.track
  const after = history.frameAfter(atMs)
  const isMoving =
    groundDistance(vertexAt(positions, Math.max(0, after - 1)), vertexAt(positions, after)) > STILL_YARDS
  if (first?.standing === 'won') {
    const asker = `${ranked(first.source, tuning)}, asked by ${first.behaviour ?? 'the scenario'}`
    const isCasting = actorAt(history.run.recording, history.track, after)?.condition === 'casting'
    const stillness = isCasting ? 'stands to cast, under' : 'stands still under'
    return `"${id}" ${isMoving ? 'is moved by' : stillness} ${asker}.`
  }
  if (health[after] === 0) return `"${id}" is dead.`
  if (kind === 'totem') return `"${id}" is a totem, which never moves.`
  if (!isMoving)
    return `"${id}" stands still: ${first ? 'no request is active' : 'nothing has asked to move it'}.`
  const cause = kind === 'player' ? "by the player's keys" : 'as it is pulled, or makes room for another'
  return `"${id}" moves ${cause}: no request is active.`
}
