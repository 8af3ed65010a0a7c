import { DroverError, type Problem } from '../problems/index.ts'
import { checkValue } from '../settings/index.ts'
import { profileSwitches, tuningFormat, type Tuning } from '../tuning/index.ts'
import { withValue } from './changes.ts'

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
  // A new fear profile brings its own switches, but for those that are set beside it.
  const profile =
    assignments.find(({ path }) => path.join('.') === 'fear.profile')?.value ?? tuning.fear.profile
  const fear = Object.entries(tuning.fear).filter(
    ([key]) => profile === tuning.fear.profile || !(key in profileSwitches),
  )
  const start = { ...tuning, fear: Object.fromEntries(fear) }
  const data = assignments.reduce<unknown>((edited, { path, value }) => withValue(edited, path, value), start)
  const checked = checkValue(data, tuningFormat.schema)
  if (checked.ok) return checked.value
  const lineOf = (faulty: Problem['path'] = []): number | undefined =>
    assignments.find(({ path }) => path.every((key, at) => at >= faulty.length || faulty[at] === key))?.line
  const placed = checked.problems.map(({ path, ...problem }) => ({ ...problem, file, line: lineOf(path) }))
  throw new DroverError(placed.slice(0, MOST_PROBLEMS))
}
