export {
  ABSENT,
  actorAt,
  CONDITIONS,
  type ActorSnapshot,
  type ActorTrack,
  type Recording,
} from './recording.ts'
export type {
  ActorMetrics,
  ExpectationResult,
  Metrics,
  MetricValues,
  MovementProblem,
  Run,
  RunResult,
} from './run.ts'
export { BYTES_EACH, columnsFor, Recorder } from './recorder.ts'
export { Scene, type SeenActor } from './scene.ts'
export { TraceWriter, type TraceRecord } from './trace-writer.ts'
export { lastFrames } from './excerpt.ts'
export {
  countBefore,
  fleeOf,
  goalOf,
  type ActorLog,
  type LoggedFlee,
  type FleeFigures,
  type LoggedRequest,
  type Decision,
} from './decision-log.ts'
export { DecisionLogger } from './decision-logger.ts'
