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
  type SourceCounts,
} from './arbiter/index.ts'
export { MovementController, type ActorMover, type ControllerOptions } from './controller/index.ts'
export type { AppliedAura, Aura, AuraKind, ControlKind } from './controls/index.ts'
export {
  FearPlanner,
  type FearAdapters,
  type FearBand,
  type FearPlannerOptions,
  type FearPolicy,
  type FleeDecision,
  type FleeRefusal,
  type FleeSituation,
} from './fear/index.ts'
export { DroverError, type Problem } from './problems/index.ts'
export type { Axes, Vec3 } from './space/index.ts'
export {
  checkRules,
  defaultTuning,
  parseTuning,
  tierOf,
  type ArbiterMode,
  type RuleProblem,
  type Tier,
  type Tuning,
} from './tuning/index.ts'
