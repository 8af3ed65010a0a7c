// What a game embeds. Everything here is kept for ever, so the entry lists its exports by name.
export {
  Arbiter,
  type ArbiterOptions,
  type ArbiterStatistics,
  type EndCause,
  type Goal,
  type MoveRequest,
  type Mover,
  type MoverStatus,
  type Outcome,
  type RequestResult,
} from './runtime/arbiter/index.ts'
export type { SourceCounts } from './runtime/arbiter/statistics.ts'
export {
  MovementController,
  type ActorMover,
  type ControllerOptions,
} from './runtime/controller/movement-controller.ts'
export type { AppliedAura, Aura, AuraKind, ControlKind } from './runtime/status-effects/index.ts'
export {
  FearPlanner,
  type FearAdapters,
  type FearPolicy,
  type FleeDecision,
  type FleeRefusal,
  type FleeSituation,
} from './runtime/fear/index.ts'
export type { FearBand } from './runtime/fear/bands.ts'
export type { FearPlannerOptions } from './runtime/fear/planner.ts'
export type { GameRecord } from './runtime/events/game-record.ts'
export { TraceRecorder, type TraceRecorderOptions } from './runtime/recorder/trace-recorder.ts'
export { DroverError, type Problem } from './problems/index.ts'
export type { Axes, Vec3 } from './space/index.ts'
export {
  checkRules,
  defaultTuning,
  parseTuning,
  tierOf,
  type ArbiterMode,
  type RuleProblem,
  type Tuning,
} from './runtime/tuning/index.ts'
export type { Tier } from './runtime/tuning/sources.ts'
