import type { Vec3 } from '../../space/index.ts'

/**
 * Where a request leads. A point is in the game's world coordinates.
 * @example
 * const goal: Goal = { kind: 'chase', targetId: 'boss', rangeYards: 5 }
 */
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

/**
 * Plain data, so another thread can post it. A game may add fields for its own mover.
 * @example
 * const request: MoveRequest = { source: 'LOOT', goal: { kind: 'point', point: [4, 0, 9] }, sprint: true }
 */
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

export const OUTCOMES = ['accepted', 'queued', 'controlled', 'outranked', 'duplicate', 'unreachable'] as const

/**
 * What the arbiter made of a request.
 * @example
 * if (arbiter.request(request).outcome === 'unreachable') pickAnotherGoal()
 */
export type Outcome = (typeof OUTCOMES)[number]

/**
 * The arbiter's answer to a request.
 * @example
 * const { outcome, blockedBy } = arbiter.request(request)
 */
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

export const END_CAUSES = [
  'arrived',
  'cancelled',
  'displaced',
  'controlled',
  'target-gone',
  'path-lost',
  'lapsed',
  'timed-out',
] as const

/**
 * Why a request that was active or queued no longer is.
 * @example
 * const onEnd = (request: MoveRequest, cause: EndCause) => cause === 'arrived' && finish(request.source)
 */
export type EndCause = (typeof END_CAUSES)[number]
