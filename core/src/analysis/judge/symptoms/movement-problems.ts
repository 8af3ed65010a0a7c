import { coordinates } from '../../../problems/index.ts'
import type { Tuning } from '../../../runtime/tuning/index.ts'
import { toShownWorld, type Frame, type Vec3 } from '../../../space/index.ts'
import type { MovementProblem } from '../../trace/index.ts'
import type { Meter } from '../detectors/meter.ts'
import { seconds } from '../wording.ts'
import { jitterSymptoms } from './jitter-symptoms.ts'
import { starvationSymptoms } from './starvation-symptoms.ts'
import { stuckSymptoms } from './stuck-symptoms.ts'
import type { Symptom } from './symptom.ts'

/** These come of the tuning or of a script, wherever they happen. The others come of a place. */
const PLACELESS: readonly Symptom['code'][] = [
  'jitter',
  'starved',
  'in-hazard',
  'moved-under-control',
  'left-zone',
]
/** These are over at once. */
const SUDDEN: readonly Symptom['code'][] = ['through-wall', 'fell', 'teleport', 'no-way-back']
/** What goes wrong in the same way within one such cell has the same cause. */
const SAME_PLACE_YARDS = 3

const compareText = (a: string, b: string): number => Number(a > b) - Number(a < b)

/** A problem for each episode, earliest first. The order owes nothing to that in which the actors came. */
export function findMovementProblems(
  meters: readonly Meter[],
  tuning: Tuning,
  frame: Frame,
): MovementProblem[] {
  return meters
    .flatMap((meter) =>
      [
        ...jitterSymptoms(meter, tuning),
        ...stuckSymptoms(meter),
        ...starvationSymptoms(meter, tuning),
        ...meter.body.symptoms,
      ].map((symptom) => problemOf(meter.actor.id, symptom, frame)),
    )
    .sort((a, b) => a.atMs - b.atMs || compareText(a.actor, b.actor))
}

function problemOf(actor: string, symptom: Symptom, frame: Frame): MovementProblem {
  const { code, sources, complaint, detail = '', remedy, fix, atMs, untilMs } = symptom
  const position = toShownWorld(frame, symptom.position)
  const where = code === 'starved' ? '' : ` at ${coordinates(position)}`
  const when = SUDDEN.includes(code) ? ', at' : ` for ${seconds(untilMs - atMs)}, from`
  const near = PLACELESS.includes(code)
    ? ''
    : ` near ${coordinates(toShownWorld(frame, cellOf(symptom.position)))}`
  return {
    code,
    severity: symptom.isFault ? 'error' : 'warning',
    message: `"${actor}" ${complaint}${detail}${where}${when} ${seconds(atMs)}.`,
    remedy,
    cause: complaint + near,
    position,
    actor,
    sources,
    atMs,
    untilMs,
    fix,
    spells: [{ actor, atMs, untilMs }],
  }
}

function cellOf([x, y, z]: Vec3): Vec3 {
  const middle = (yards: number): number => Math.round(yards / SAME_PLACE_YARDS) * SAME_PLACE_YARDS
  return [middle(x), middle(y), middle(z)]
}
