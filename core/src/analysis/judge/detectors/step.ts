import type { StepKind } from '../../../runtime/events/index.ts'
import type { Vec3 } from '../../../space/index.ts'

/** An actor's way from one sample to the next, or a time for which it stood. Detectors know nothing of ticks. */
export interface Step {
  readonly from: Vec3
  readonly to: Vec3
  readonly yards: number
  readonly fromMs: number
  readonly toMs: number
  /** The longest that it can have taken: the time since the actor was last known to be at `from`. */
  readonly spanMs: number
  readonly by: StepKind | undefined
  /** Samples are missing here. */
  readonly isGap: boolean
  /** The actor did not come along the line between the two, or may not have. */
  isCut: boolean
}

/** A centimetre of noise at 144 samples a second never adds up to this, and a player would not see less. */
export const NOISE_YARDS = 0.1

/** A gap is this many usual steps, within these bounds. */
const GAP = { steps: 3, leastMs: 500, mostMs: 2500 }
/** How much of the usual step each new one makes up. */
const LATEST_SHARE = 1 / 8
/** Slower samples miss the turns of jitter. */
const CLOSE_MS = 260

/** How closely one actor is sampled. */
export class Pace {
  steps = 0
  closeSteps = 0
  gaps = 0
  #usualMs = 50

  /** Takes in the time between two samples. */
  isGap(spanMs: number): boolean {
    const isGap = spanMs > Math.min(GAP.mostMs, Math.max(GAP.leastMs, GAP.steps * this.#usualMs))
    this.#usualMs += LATEST_SHARE * (Math.min(spanMs, GAP.mostMs / 2) - this.#usualMs)
    this.steps++
    if (spanMs <= CLOSE_MS) this.closeSteps++
    if (isGap) this.gaps++
    return isGap
  }
}
