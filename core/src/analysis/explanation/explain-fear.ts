import { coordinates, counted, figure } from '../../problems/index.ts'
import { pathLimitsOf, quietBandOf, type FleeDecision, type FleeRefusal } from '../../runtime/fear/index.ts'
import type { FearSettings } from '../../runtime/tuning/index.ts'
import { groundDistance, toShownWorld, type Vec3 } from '../../space/index.ts'
import { seconds, yards } from '../judge/wording.ts'
import { fleeOf, type LoggedFlee, type FleeFigures } from '../trace/index.ts'
import type { Moment } from './explain-requests.ts'

/** The flee decision in force. Positions are in world coordinates. */
export interface ExplainedFear {
  readonly decidedAtMs: number
  readonly band: FleeDecision['band']
  readonly outcome: FleeDecision['outcome']
  readonly drawnYards: number
  /** Why this band, what was drawn in it, and what came of that, as sentences. */
  readonly bandReason: string
  readonly draw: string
  readonly result: string
  /** Since the last leg that was walked, oldest first. */
  readonly refused: readonly RefusedGoal[]
}

export interface RefusedGoal {
  readonly atMs: number
  readonly band: FleeDecision['band']
  readonly outcome: FleeRefusal
  readonly drawnYards: number
  readonly from: Vec3
  /** Where the draw pointed, before it was cut short or checked. */
  readonly position: Vec3
  readonly reason: string
}

type Flee = LoggedFlee & FleeFigures & { readonly atMs: number }

/** A goal that is nearer than its draw by less than this was only set on the ground. */
const CUT_SHORT_YARDS = 0.5
const HEADINGS = {
  away: 'away from the caster',
  toward: 'toward the caster',
  mirrored: 'away from the caster but mirrored in the X axis',
}

/** `fromMs` is when the present fear began, or took up again, to steer. */
export function explainFear(moment: Moment, fromMs: number): ExplainedFear | undefined {
  const { history, tuning, frame, atMs } = moment
  const flees = history
    .between('flee', fromMs, atMs)
    .map((entry): Flee => ({ ...entry.decision, ...fleeOf(history.log, entry.index), atMs: entry.atMs }))
  const flee = flees.at(-1)
  if (!flee) return undefined

  const tries = flees.slice(flees.findLastIndex((each) => each !== flee && each.outcome === 'moving') + 1)
  const refused = tries.flatMap(({ atMs, band, outcome, drawnYards, from, candidate }): RefusedGoal | [] => {
    if (outcome === 'moving') return []
    const places = { from: toShownWorld(frame, from), position: toShownWorld(frame, candidate) }
    const reason = refusalReasons(tuning.fear)[outcome]
    return { atMs, band, outcome, drawnYards: toHundredths(drawnYards), ...places, reason }
  })
  return {
    decidedAtMs: flee.atMs,
    band: flee.band,
    outcome: flee.outcome,
    drawnYards: toHundredths(flee.drawnYards),
    bandReason: bandReason(flee, tuning.fear),
    draw: drawWords(flee, tuning.fear),
    result: resultWords(flee, moment),
    refused,
  }
}

const toHundredths = (value: number): number => Math.round(value * 100) / 100

const refusalReasons = (fear: FearSettings): Record<FleeRefusal, string> => ({
  'no-navigation': 'There is no navmesh to plan on.',
  'unsafe-projection': `There is no ground on this floor within ${yards(fear.maxSnapYards)} of it.`,
  'no-sight': `It is out of sight, at an eye height of ${figure(fear.eyeHeightYards)} yd.`,
  'no-path': 'No complete path leads there.',
  'too-short': `The path, as far as it can go that way, is under ${yards(fear.minPathYards)}.`,
  'too-long': `The path is over ${yards(pathLimitsOf(fear).maxYards)}.`,
})

function bandReason({ band, casterId, casterYards }: Flee, fear: FearSettings): string {
  if (band === 'leash') return 'A monster flees by its leash, not by the bands.'
  if (casterId === undefined) return 'The fear has no caster.'
  if (casterYards === undefined) return `"${casterId}" has left the world.`
  if (band === 'sourceless')
    return `After ${counted(fear.failuresBeforeFallback, 'failed path')} in a row, "${casterId}" is ignored.`
  const { fromYards, toYards } = quietBandOf(fear)
  const [inner, outer] = [yards(fromYards), yards(toYards)]
  const where = {
    near: `nearer than ${inner}`,
    quiet: `between ${inner} and ${outer}`,
    far: `beyond ${outer}`,
  }
  return `"${casterId}" was ${yards(casterYards)} away, ${where[band]}.`
}

function drawWords(flee: Flee, fear: FearSettings): string {
  const { band, drawnYards, minYards, maxYards, heading, spreadDegrees } = flee
  if (band === 'leash') return `${yards(drawnYards)}, straight away from its enemy and never past its leash.`
  const length = `${yards(drawnYards)}, out of ${figure(minYards, 1)} to ${yards(maxYards)}`
  if (heading === 'any') return `${length}, in any direction.`
  const turn = fear.addsFacing ? ', turned by its own facing' : ''
  return `${length}, ${HEADINGS[heading]}${turn}, give or take ${figure(spreadDegrees, 1)}°.`
}

function resultWords(flee: Flee, { frame }: Moment): string {
  const next = seconds(flee.nextDecisionAtMs)
  if (flee.outcome !== 'moving') return `Refused, so it stands frozen until it tries again at ${next}.`
  const isCutShort = groundDistance(flee.from, flee.goal) < flee.drawnYards - CUT_SHORT_YARDS
  const path = `${yards(flee.pathYards)} to ${coordinates(toShownWorld(frame, flee.goal))}`
  return `${isCutShort ? 'Cut short: it' : 'It'} runs ${path}, rests, and decides again at ${next}.`
}
