import type { Vec3 } from '../../space/index.ts'

/** Where a request leads. A point is in the game's world coordinates. */
export type Goal =
  | { readonly kind: 'point'; readonly point: Vec3 }
  | { readonly kind: 'chase'; readonly targetId: string; readonly rangeYards: number }
  | {
      readonly kind: 'follow'
      readonly targetId: string
      readonly distanceYards: number
      /** From the target's facing: 180 is behind it. */
      readonly angleDegrees: number
    }

/** Plain data, so another thread can post it. A game may add fields for its own mover. */
export interface MoveRequest {
  readonly source: string
  readonly goal: Goal
  readonly reason?: string | undefined
  readonly sprint?: boolean | undefined
  /** Stay active after arrival, for as long as the source renews the request. */
  readonly hold?: boolean | undefined
  /** Bypass priority and duplicates, though not controls. Only another force displaces it. */
  readonly force?: boolean | undefined
}

export type Outcome = 'accepted' | 'queued' | 'controlled' | 'outranked' | 'duplicate' | 'unreachable'

export interface RequestResult {
  readonly source: string
  readonly outcome: Outcome
  readonly atMs: number
  /** Where the request led, if its target could be found. */
  readonly position: Vec3 | undefined
  /** The source that it lost to, or waits for. */
  readonly blockedBy: string | undefined
  /** The source that it took the actor from. */
  readonly displaced: string | undefined
  /** It commanded the actor without arbitration. */
  readonly direct: boolean
  /** In `observe` mode: what the arbiter would have done instead of accepting it. */
  readonly wouldBe: Outcome | undefined
}

/** Why a request that was active or queued no longer is. */
export type EndCause =
  'arrived' | 'cancelled' | 'displaced' | 'controlled' | 'target-gone' | 'path-lost' | 'lapsed' | 'timed-out'
