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
} from './arbiter/index.ts'
export type { SourceCounts } from './arbiter/statistics.ts'
export {
  MovementController,
  type ActorMover,
  type ControllerOptions,
} from './controller/movement-controller.ts'
export type { AppliedAura, Aura, AuraKind, ControlKind } from './controls/index.ts'
export {
  FearPlanner,
  type FearAdapters,
  type FearPolicy,
  type FleeDecision,
  type FleeRefusal,
  type FleeSituation,
} from './fear/index.ts'
export type { FearBand } from './fear/bands.ts'
export type { FearPlannerOptions } from './fear/planner.ts'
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
} from './tuning/index.ts'
export type { Tier } from './tuning/sources.ts'
