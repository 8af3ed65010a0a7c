import { figure, type Problem } from '../../problems/index.ts'
import type { Level } from '../../runtime/navigation/index.ts'
import type { Tuning } from '../../runtime/tuning/index.ts'
import { PROBLEM_CODES } from '../../simulation/scenario/index.ts'
import { Reviewer, type Entry, type Review } from '../review/index.ts'

export type LiveVerdict = Pick<Review, 'actors' | 'durationMs' | 'problems' | 'notChecked' | 'warnings'>

interface Sitting {
  readonly level: Level
  readonly tuning: string
  readonly reviewer: Reviewer
  readonly firstActors: number
  entries: number
  review: Review | undefined
}

const MOST_PROBLEMS = 1000
const LEAST_MISSED_MS = 500
/** A reviewer remembers each actor and episode, so a fresh one takes over after so many. */
const WORN_OUT = { newcomers: 2000, entries: 10_000_000 }
/** The fit is first tried once there is movement to go by, and then rarely, since a bad one is slow to explain. */
const FIT_AFTER = { firstMs: 2000, everyMs: 15_000 }

/**
 * The judge of recordings, for one that never ends. When the level or the tuning changes, or it has much to remember,
 * a fresh reviewer starts from the present. What was found until then stays.
 */
export class RollingJudge {
  /** Set while the game does not seem to be in this level. Its problems would be noise, and are not given. */
  misfit: Problem | undefined
  #sitting: Sitting | undefined
  #earlier: LiveVerdict | undefined
  #startMs: number | undefined
  #nowMs = -Infinity
  #fitDueMs = FIT_AFTER.firstMs
  #isInGap = false
  #missedMs = 0

  keepUp(level: Level | undefined, tuning: Tuning, present: () => readonly Entry[]): void {
    // Fear's settings are the ones most often dragged, and no detector reads their numbers.
    const judgedBy = JSON.stringify({ ...tuning, fear: tuning.fear.ignoresDoors })
    const sitting = this.#sitting
    if (sitting?.level === level && (!sitting || (sitting.tuning === judgedBy && !isWornOut(sitting)))) return
    this.#earlier = this.verdict()
    this.#sitting = undefined
    if (!level) return
    const reviewer = new Reviewer(level, tuning)
    for (const entry of present()) reviewer.take(entry)
    const firstActors = reviewer.review().actors
    this.#sitting = { level, tuning: judgedBy, reviewer, firstActors, entries: 0, review: undefined }
    if (this.misfit) this.#fitDueMs = this.#durationMs + FIT_AFTER.firstMs
  }

  /** Nothing is known of the time until the next entry. */
  noteGap(): void {
    this.#isInGap = true
  }

  take(entry: Entry): void {
    this.#startMs ??= entry.atMs
    if (entry.atMs > this.#nowMs) {
      if (this.#isInGap || !this.#sitting) this.#missedMs += entry.atMs - Math.max(this.#nowMs, this.#startMs)
      this.#isInGap = false
      this.#nowMs = entry.atMs
    }
    if (!this.#sitting) return
    this.#sitting.reviewer.take(entry)
    this.#sitting.entries++
  }

  verdict(): LiveVerdict | undefined {
    const [sitting, earlier, durationMs] = [this.#sitting, this.#earlier, this.#durationMs]
    if (!sitting) return earlier
    if (durationMs >= this.#fitDueMs) {
      const misfit = sitting.reviewer.misfit()
      this.misfit = misfit?.severity === 'error' ? misfit : undefined
      this.#fitDueMs = durationMs + FIT_AFTER.everyMs
    }
    const { actors, problems, notChecked, warnings } = (sitting.review = sitting.reviewer.review())
    return {
      actors: Math.max(actors, earlier?.actors ?? 0),
      durationMs,
      warnings: this.#missedMs < LEAST_MISSED_MS ? warnings : [missed(this.#missedMs), ...warnings],
      problems: [...(earlier?.problems ?? []), ...(this.misfit ? [] : problems)].slice(-MOST_PROBLEMS),
      notChecked: this.misfit
        ? PROBLEM_CODES.map((code) => ({ code, reason: this.misfit!.message }))
        : notChecked,
    }
  }

  get #durationMs(): number {
    return this.#startMs === undefined ? 0 : this.#nowMs - this.#startMs
  }
}

const isWornOut = ({ firstActors, entries, review }: Sitting): boolean =>
  entries > WORN_OUT.entries ||
  (review !== undefined &&
    (review.actors - firstActors > WORN_OUT.newcomers || review.problems.length > MOST_PROBLEMS))

const missed = (ms: number): Problem => ({
  code: 'not-judged',
  severity: 'note',
  message: `${figure(ms / 1000, 1)} s of the game went unjudged, while the link was down or behind, or there was no navmesh.`,
  remedy: "The game's own recorder has that time too.",
})
