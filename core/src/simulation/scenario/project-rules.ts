import { checkRules, defaultTuning, type RuleProblem, type Tuning } from '../../runtime/tuning/index.ts'
import type { Scenario } from './scenario-schema.ts'

/**
 * What the rules say of a project. The default priorities break a rule themselves, which no user caused: that is left
 * out until the tuning changes it, or something in the project asks under the source that loses.
 */
export function checkProjectRules(tuning: Tuning, scenarios: readonly Scenario[]): RuleProblem[] {
  const ofDefaults = checkRules(defaultTuning)
  const isInherited = ({ message, remedy, severity }: RuleProblem): boolean =>
    ofDefaults.some(
      (each) => each.message === message && each.remedy === remedy && each.severity === severity,
    )
  return checkRules(tuning).filter(
    (problem) => !isInherited(problem) || isAskedUnder(problem.sources[0], tuning, scenarios),
  )
}

function isAskedUnder(source: string, tuning: Tuning, scenarios: readonly Scenario[]): boolean {
  const { objective, ...others } = tuning.behaviours
  const hasObjective = scenarios.some(({ actors }) => actors.some((actor) => actor.objective))
  const behaviours = [
    ...(hasObjective ? [objective] : []),
    ...Object.values(others),
    ...Object.values(tuning.ownBehaviours),
  ].filter(({ enabled }) => enabled)
  const events = scenarios.flatMap((scenario) => scenario.events)
  return [...behaviours, ...events].some((asker) => 'source' in asker && asker.source === source)
}
