export type { ActorKind, ScenarioActor } from './actor-schema.ts'
export { checkScenario } from './check-scenario.ts'
export { KEYS, type EventOf, type Key, type ScenarioEvent } from './event-schema.ts'
export { memberIds, membersByName, subjectKeyOf } from './groups.ts'
export { METRIC_NAMES, METRICS, type Expectation, type MetricName } from './expectation-schema.ts'
export { MAX_SEED, scenarioFormat, seedsOf, TICK_MS, type Scenario } from './scenario-schema.ts'
export { ACTOR_KEYS, actorsNamedIn } from './actor-names.ts'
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
