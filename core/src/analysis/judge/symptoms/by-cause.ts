import { counted } from '../../../problems/index.ts'
import type { MovementProblem } from '../../trace/index.ts'

const MOST_NAMED = 3

/** For a list that people read: the first problem of each cause, with all that share it as its `spells`. */
export function byCause(problems: readonly MovementProblem[]): MovementProblem[] {
  const groups = new Map<string, MovementProblem[]>()
  for (const problem of problems) {
    const key = problem.cause + problem.remedy
    if (!groups.get(key)?.push(problem)) groups.set(key, [problem])
  }
  return [...groups.values()].map((alike) => {
    const first = alike[0]!
    const episodes = alike.filter(({ actor }) => actor === first.actor).length
    const again = episodes > 1 ? ` It has ${counted(episodes, 'such episode')}.` : ''
    return {
      ...first,
      severity: alike.some(({ severity }) => severity === 'error') ? 'error' : 'warning',
      message: first.message + again + fellowSufferers(alike),
      spells: alike.flatMap(({ spells }) => spells),
    }
  })
}

function fellowSufferers(alike: readonly MovementProblem[]): string {
  const others = [...new Set(alike.map(({ actor }) => `"${actor}"`))].slice(1)
  const verb = alike[0]!.cause.startsWith('is ') ? { one: 'is', many: 'are' } : { one: 'does', many: 'do' }
  const names =
    others.length > MOST_NAMED
      ? [...others.slice(0, MOST_NAMED - 1), `${others.length - MOST_NAMED + 1} more`]
      : others
  if (names.length <= 1) return names[0] ? ` So ${verb.one} ${names[0]}.` : ''
  return ` So ${verb.many} ${names.slice(0, -1).join(', ')} and ${names.at(-1)!}.`
}
