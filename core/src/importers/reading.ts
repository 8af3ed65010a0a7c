import { DroverError, type Problem } from '../problems/index.ts'
import { FEAR_PROFILES, parseTuning, tuningFormat, type Tuning } from '../runtime/tuning/index.ts'
import { checkValue, isGroup } from '../settings/index.ts'

const MOST_PROBLEMS = 10

/** What a file makes of the project's tuning. */
export interface Reading {
  readonly tuning: Tuning
  readonly warnings: readonly Problem[]
}

/** One value that a file sets. */
export interface Assignment {
  readonly path: readonly string[]
  readonly value: unknown
  readonly line: number
}

export function refuseAll(problems: readonly Omit<Problem, 'severity'>[]): void {
  if (problems.length > 0) throw new DroverError(problems.slice(0, MOST_PROBLEMS))
}

/** `tuning` with these values set. A fault is given the line of the value that is nearest to it. */
export function assigned(tuning: Tuning, assignments: readonly Assignment[], file: string): Tuning {
  const patch = Object.create(null) as Group
  for (const { path, value } of assignments) {
    const groupAt = (group: Group, key: string): Group => (group[key] ??= Object.create(null)) as Group
    path.slice(0, -1).reduce(groupAt, patch)[path.at(-1)!] = value
  }
  const lineOf = (faulty: Problem['path'] = []): number | undefined =>
    assignments.find(({ path }) => path.every((key, at) => at >= faulty.length || faulty[at] === key))?.line
  return patched(tuning, patch, (problems) =>
    problems.map(({ path, ...problem }) => ({ ...problem, file, line: lineOf(path) })),
  )
}

type Group = Record<string, unknown>

/** `tuning` with the values that `patch` names, and no other change. `place` says where in the file each fault is. */
export function patched(
  tuning: Tuning,
  patch: Group,
  place: (problems: readonly Problem[]) => Problem[],
): Tuning {
  const checked = checkValue(merged(withoutImplied(tuning), patch), tuningFormat.schema)
  if (checked.ok) return checked.value
  throw new DroverError(place(checked.problems.slice(0, MOST_PROBLEMS)))
}

/** Leaves out each value that only repeats another, so that it follows when a file changes the other. */
function withoutImplied(tuning: Tuning): Group {
  const { profile } = tuning.fear
  const ofProfile: Group = parseTuning({ fear: { profile } }).fear
  const isSwitch = (key: string): boolean => Object.values(FEAR_PROFILES).some((switches) => key in switches)
  const fear = Object.entries(tuning.fear).filter(
    ([key, value]) => !isSwitch(key) || value !== ofProfile[key],
  )
  const priorities = Object.entries(tuning.priorities).filter(
    ([name, priority]) => priority !== tuning.sources[name]?.priority,
  )
  return { ...tuning, fear: Object.fromEntries(fear), priorities: Object.fromEntries(priorities) }
}

/** A goal has one of these, so to name one is to take the other away. */
const OPPOSITES = new Map([
  ['toward', 'awayFrom'],
  ['awayFrom', 'toward'],
])

/** Groups are merged key by key. A list is one value. */
function merged(base: unknown, patch: unknown, name?: string): unknown {
  if (!isGroup(base) || !isGroup(patch)) return patch
  const values = new Map(Object.entries(base))
  for (const key of name === 'goal' ? Object.keys(patch) : []) values.delete(OPPOSITES.get(key) ?? '')
  for (const [key, value] of Object.entries(patch)) values.set(key, merged(values.get(key), value, key))
  return Object.fromEntries(values)
}
