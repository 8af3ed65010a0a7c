export { EventStream } from './event-stream.ts'
export {
  EVENT_TYPES,
  STEP_KINDS,
  type CrowdEvent,
  type CrowdEventOf,
  type Incident,
  type State,
  type StepKind,
} from './events.ts'
export type { GameRecord } from './game-record.ts'
export { gameLine, traceLine } from './trace-line.ts'
