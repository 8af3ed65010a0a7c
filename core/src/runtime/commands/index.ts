export { ACTOR_KEYS, actorsNamedIn } from './actor-names.ts'
export {
  ACTOR_KINDS,
  actorSchema,
  type ActorEntry,
  type ActorKind,
  type ScenarioActor,
} from './actor-schema.ts'
export {
  BOT_KEYS,
  checkActor,
  checkActorNames,
  checkEvent,
  type EntryOf,
  type Report,
} from './cross-checks.ts'
export {
  eventSchema,
  KEYS,
  type Command,
  type EventOf,
  type Input,
  type Key,
  type OrderKind,
  type ScenarioEvent,
} from './event-schema.ts'
export { actorName, MAX_SEED, reach, TICK_MS, time } from './fields.ts'
export { memberIds, membersByName, subjectKeyOf } from './groups.ts'
export { doorFaults, markupFaults, roleFaults, sourceFaults, type Fault } from './fit.ts'
