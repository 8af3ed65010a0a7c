import { coordinates, counted } from '../../../problems/index.ts'
import type { Tuning } from '../../../runtime/tuning/index.ts'
import { toShownWorld, type Frame } from '../../../space/index.ts'
import type { MovementProblem } from '../../trace/index.ts'
import type { Meter } from '../detectors/meter.ts'
import { seconds } from '../wording.ts'
import { jitterSymptoms } from './jitter-symptoms.ts'
import { starvationSymptoms } from './starvation-symptoms.ts'
import { stuckSymptoms } from './stuck-symptoms.ts'
import type { Symptom } from './symptom.ts'

const MOST_NAMED = 3
/** Those that are stuck within one such cell are stopped by the same thing. */
const SAME_PLACE_YARDS = 3

/** Jitter, stuck actors and starved sources, earliest first. A cause is one problem, however many suffer from it. */
export function findMovementProblems(
  meters: readonly Meter[],
  tuning: Tuning,
  frame: Frame,
): MovementProblem[] {
  const symptoms = meters
    .flatMap((meter) => [
      ...jitterSymptoms(meter, tuning),
      ...stuckSymptoms(meter),
      ...starvationSymptoms(meter, tuning),
    ])
    .sort((a, b) => a.atMs - b.atMs)

  const byCause = new Map<string, Symptom[]>()
  for (const symptom of symptoms) {
    const place =
      symptom.code === 'stuck' ? symptom.position.map((yards) => Math.floor(yards / SAME_PLACE_YARDS)) : []
    const cause = [symptom.complaint, symptom.remedy, ...place].join()
    if (!byCause.get(cause)?.push(symptom)) byCause.set(cause, [symptom])
  }
  return [...byCause.values()].map((alike) => problemOf(alike, frame))
}

function problemOf(alike: readonly Symptom[], frame: Frame): MovementProblem {
  const { code, actor, sources, complaint, remedy, fix, atMs, untilMs } = alike[0]!
  const position = toShownWorld(frame, alike[0]!.position)
  const where = code === 'stuck' ? ` at ${coordinates(position)}` : ''
  const when =
    code === 'jitter'
      ? `: ${counted(alike.filter((each) => each.actor === actor).length, 'episode')}, from ${seconds(atMs)}`
      : ` for ${seconds(untilMs - atMs)}, from ${seconds(atMs)}`
  return {
    code,
    severity: alike.some(({ isFault }) => isFault) ? 'error' : 'warning',
    message: `"${actor}" ${complaint}${where}${when}.${fellowSufferers(alike)}`,
    remedy,
    position,
    actor,
    sources,
    atMs,
    fix,
    spells: alike.map(({ actor, atMs, untilMs }) => ({ actor, atMs, untilMs })),
  }
}

function fellowSufferers(alike: readonly Symptom[]): string {
  const others = [...new Set(alike.map(({ actor }) => `"${actor}"`))].slice(1)
  const verb = alike[0]!.code === 'stuck' ? { one: 'is', many: 'are' } : { one: 'does', many: 'do' }
  const names =
    others.length > MOST_NAMED
      ? [...others.slice(0, MOST_NAMED - 1), `${others.length - MOST_NAMED + 1} more`]
      : others
  if (names.length <= 1) return names[0] ? ` So ${verb.one} ${names[0]}.` : ''
  return ` So ${verb.many} ${names.slice(0, -1).join(', ')} and ${names.at(-1)!}.`
}
