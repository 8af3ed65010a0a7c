export type { EndCause, Goal, MoveRequest, Outcome, RequestResult } from './request.ts'
export type { ArbiterStatistics } from './statistics.ts'
