export { actorAt, type ActorSnapshot, type ActorTrack, type Recording } from './recording.ts'
export type { ActorMetrics, ExpectationResult, Metrics, MetricValues, Run } from './run.ts'
export { Recorder } from './recorder.ts'
export type { TraceRecord } from './records.ts'
export { TraceWriter } from './trace-writer.ts'
export { lastFrames } from './excerpt.ts'
export {
  countBefore,
  fleeOf,
  goalOf,
  type ActorLog,
  type DecisionLog,
  type FleeRuling,
  type LoggedFlee,
  type RequestRuling,
  type Ruling,
} from './decision-log.ts'
export { DecisionLogger } from './decision-logger.ts'
