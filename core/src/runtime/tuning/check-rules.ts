import { overlappingRanges } from './check-ranges.ts'
import { declaredSources } from './sources.ts'
import type { RuleProblem } from './rule-problem.ts'
import type { Tuning } from './sections.ts'

const SEVERITY_ORDER = ['error', 'warning', 'note']

/**
 * Broken ordering rules, tied priorities and ranges that overlap, the worst first.
 * A tie does not outrank, so it breaks a rule too.
 * @example
 * const errors = checkRules(tuning).filter(({ severity }) => severity === 'error')
 */
export function checkRules(tuning: Tuning): RuleProblem[] {
  const broken = brokenRules(tuning)
  const isNews = (tie: RuleProblem): boolean =>
    !broken.some(
      ({ severity, sources }) => severity !== 'note' && tie.sources.every((name) => sources.includes(name)),
    )
  return [...broken, ...ties(tuning).filter(isNews), ...overlappingRanges(tuning)].sort(
    (a, b) => SEVERITY_ORDER.indexOf(a.severity) - SEVERITY_ORDER.indexOf(b.severity),
  )
}

function brokenRules(tuning: Tuning): RuleProblem[] {
  const problems: RuleProblem[] = []
  for (const [name, { higher, lower, severity, otherwise }] of Object.entries(tuning.rules)) {
    if (severity === 'off') continue
    for (const winner of higher) {
      for (const loser of lower) {
        const [high, low] = [tuning.priorities[winner]!, tuning.priorities[loser]!]
        if (high > low) continue
        problems.push({
          code: 'broken-rule',
          severity,
          ...placeOf(tuning, winner, loser),
          message: `${winner} (${high}) does not outrank ${loser} (${low}). ${otherwise}`.trim(),
          remedy: `Raise ${winner} above ${loser}, or change the rule "${name}".`,
        })
      }
    }
  }
  return problems
}

function ties(tuning: Tuning): RuleProblem[] {
  const entries = Object.entries(tuning.priorities)
  return entries.flatMap(([second, priority]) => {
    const [first] = entries.find(([, other]) => other === priority)!
    if (first === second) return []
    return {
      code: 'tied-priorities',
      severity: 'warning',
      ...placeOf(tuning, first, second),
      message: `${first} and ${second} both have priority ${priority}, so whichever asks first keeps the bot.`,
      remedy: 'Give them different numbers, unless they should take turns.',
    }
  })
}

function placeOf(tuning: Tuning, first: string, second: string): Pick<RuleProblem, 'path' | 'sources'> {
  const declared = declaredSources(tuning)
  const shift = (name: string): number => Math.abs(tuning.priorities[name]! - declared[name]!.priority)
  return { path: ['priorities', shift(second) > shift(first) ? second : first], sources: [first, second] }
}
