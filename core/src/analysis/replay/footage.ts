import type { Severity } from '../../problems/index.ts'
import type { Vec3 } from '../../space/index.ts'
import type { Recording } from '../trace/index.ts'

/** A stretch of a game's recording, as frames to play. Its own times count from its first frame. */
export interface Footage extends Recording {
  /** The time of its first frame, on the clock that the recording's problems are dated by. */
  readonly originMs: number
}

/** One episode of bad movement in a recording. */
export interface RecordedProblem {
  readonly code: string
  readonly severity: Severity
  readonly actor: string
  readonly atMs: number
  readonly untilMs?: number | undefined
  /** In world coordinates. */
  readonly position: Vec3
  readonly message: string
  readonly remedy: string
}
