export { checkMarkup, checkScenario } from './check-scenario.ts'
export {
  METRIC_NAMES,
  METRICS,
  PROBLEM_CODES,
  type Expectation,
  type MetricName,
  type ProblemCode,
} from './expectation-schema.ts'
export { occupantsOf } from './occupants.ts'
export { checkProjectRules } from './project-rules.ts'
export { scenarioFormat } from './scenario-format.ts'
export { seedsOf, type Scenario } from './scenario-schema.ts'
export { addEntry, addPlayer, keepTake, moveEntry, outlasting, type Take } from './edit-scenario.ts'
export type { ListName } from './list-text.ts'
export {
  actorChanges,
  starterActor,
  type Casting,
  eventChanges,
  idleActorKeys,
  starterEvent,
  starterExpectation,
  type Occasion,
} from './starters.ts'
