import type { Vec3 } from '../../space/index.ts'
import type { EndCause, Outcome } from '../arbiter/index.ts'
import type { ActorKind } from '../commands/index.ts'
import type { ControlKind } from '../status-effects/index.ts'
import type { StepKind } from './events.ts'

/** Of `goal`, `source` and `control`, one that is there as undefined or null is known to be none. */
interface Sample {
  readonly type: 'position'
  /** Its feet, in world coordinates. */
  readonly position: Vec3
  readonly goal?: Vec3 | null | undefined
  readonly source?: string | null | undefined
  readonly control?: ControlKind | null | undefined
  readonly inHazard?: boolean | undefined
  /** How it came here, if not on foot. A `relocation` is a teleport or a respawn that the game means. */
  readonly by?: StepKind | undefined
  readonly kind?: ActorKind | undefined
  /** One of the project's agents. */
  readonly agent?: string | undefined
}

interface Request {
  readonly type: 'request'
  readonly source: string
  readonly outcome: Outcome
  readonly blockedBy?: string | undefined
  readonly goal?: Vec3 | undefined
}

/**
 * What a game with its own mover tells its recorder. Only `position` is needed. A `request` that was accepted lasts
 * until its `end`.
 * @example
 * const sample: GameRecord = { type: 'position', atMs: 50, actor: 'guard', position: [1, 0, 2], control: 'root' }
 * const fire: GameRecord = { type: 'hazard', atMs: 50, position: [4, 0, 0], radiusYards: 3, untilMs: 6050 }
 */
export type GameRecord = { readonly atMs: number } & (
  | ({ readonly actor: string } & (
      | Sample
      | Request
      | { readonly type: 'end'; readonly source: string; readonly cause: EndCause }
      | { readonly type: 'remove' | 'death' | 'revive' }
    ))
  | {
      readonly type: 'hazard' | 'obstacle'
      readonly position: Vec3
      readonly radiusYards: number
      readonly untilMs: number
    }
  | { readonly type: 'door'; readonly door: string; readonly open: boolean }
)
