export { EventStream } from './event-stream.ts'
export {
  EVENT_TYPES,
  type CrowdEvent,
  type CrowdEventOf,
  type Incident,
  type State,
  type StepKind,
} from './events.ts'
export { traceLine } from './trace-line.ts'
