import { counted, type Problem } from '../../problems/index.ts'
import { toShownWorld, vertexAt } from '../../space/index.ts'
import { seconds } from '../evidence.ts'
import type { ExplainedRun } from './explain.ts'
import { History } from './history.ts'
import { jitterSymptoms } from './jitter-symptoms.ts'
import { starvationSymptoms } from './starvation-symptoms.ts'
import { stuckSymptoms } from './stuck-symptoms.ts'
import type { Symptom } from './symptom.ts'

/** Its actor, time and position are those of its first spell. */
export interface MovementProblem extends Problem, Pick<Symptom, 'actor' | 'sources' | 'atMs' | 'fix'> {
  readonly code: Symptom['code']
  /** Every spell with this cause, in order. */
  readonly spells: readonly Pick<Symptom, 'actor' | 'atMs' | 'untilMs'>[]
}

const MOST_NAMED = 3

/** Jitter, stuck actors and starved sources, earliest first. A cause is one problem, however many actors suffer from it.
 * Being stuck and sustained jitter are errors, and the rest are warnings. */
export function findMovementProblems(explained: ExplainedRun): MovementProblem[] {
  const { run, tuning } = explained
  const symptoms = run.recording.actors
    .map((_, index) => new History(run, index))
    .flatMap((history) => [
      ...jitterSymptoms(history, tuning),
      ...stuckSymptoms(history, explained),
      ...starvationSymptoms(history, tuning),
    ])
    .sort((a, b) => a.atMs - b.atMs)

  const byCause = new Map<string, Symptom[]>()
  for (const symptom of symptoms) {
    const cause = `${symptom.complaint} ${symptom.remedy}`
    if (!byCause.get(cause)?.push(symptom)) byCause.set(cause, [symptom])
  }
  return [...byCause.values()].map((alike) => problemOf(alike, explained))
}

function problemOf(alike: readonly Symptom[], { run: { recording }, frame }: ExplainedRun): MovementProblem {
  const { code, actor, sources, complaint, remedy, fix, atMs, untilMs } = alike[0]!
  const { positions } = recording.actors.find(({ id }) => id === actor)!
  const when =
    code === 'jitter'
      ? `: ${counted(alike.filter((each) => each.actor === actor).length, 'episode')}, from ${seconds(atMs)}`
      : ` for ${seconds(untilMs - atMs)}, from ${seconds(atMs)}`
  return {
    code,
    severity: alike.some(({ isFault }) => isFault) ? 'error' : 'warning',
    message: `"${actor}" ${complaint}${when}.${fellowSufferers(alike)}`,
    remedy,
    position: toShownWorld(frame, vertexAt(positions, atMs / recording.tickMs)),
    actor,
    sources,
    atMs,
    fix,
    spells: alike.map(({ actor, atMs, untilMs }) => ({ actor, atMs, untilMs })),
  }
}

function fellowSufferers(alike: readonly Symptom[]): string {
  const others = [...new Set(alike.map(({ actor }) => `"${actor}"`))].slice(1)
  const names =
    others.length > MOST_NAMED
      ? [...others.slice(0, MOST_NAMED - 1), `${others.length - MOST_NAMED + 1} more`]
      : others
  if (names.length <= 1) return names[0] ? ` So does ${names[0]}.` : ''
  return ` So do ${names.slice(0, -1).join(', ')} and ${names.at(-1)!}.`
}
