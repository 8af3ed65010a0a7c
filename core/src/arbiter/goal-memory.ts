import { distance } from '../space/index.ts'
import type { Goal } from './request.ts'

/** Points within `tolerance` world units, or the same target at the same range. */
export function isSameGoal(a: Goal, b: Goal, tolerance: number): boolean {
  if (a.kind === 'point') return b.kind === 'point' && distance(a.point, b.point) <= tolerance
  if (a.kind === 'chase')
    return b.kind === 'chase' && a.targetId === b.targetId && a.rangeYards === b.rangeYards
  return b.kind === 'follow' && a.targetId === b.targetId && a.distanceYards === b.distanceYards
}

/** Games reuse their vectors, so a goal that is kept must be a copy. */
export function copyGoal(goal: Goal): Goal {
  if (goal.kind !== 'point') return { ...goal }
  const { point } = goal
  return { kind: 'point', point: [point[0], point[1], point[2]] }
}

interface Entry {
  source: string | undefined
  goal: Goal
  atMs: number
}

/** The goals that sources asked for lately. */
export class GoalMemory {
  /** A ring, whose entries are used again once they are too old or too many. */
  readonly #entries: Entry[] = []
  #oldest = 0
  #latestMs = 0
  readonly #spanMs: number
  readonly #tolerance: number
  readonly #capacity: number

  constructor(spanMs: number, tolerance: number, capacity = Infinity) {
    this.#spanMs = spanMs
    this.#tolerance = tolerance
    this.#capacity = capacity
  }

  /** It keeps `goal` itself, so that must be a copy. */
  remember(source: string, goal: Goal, nowMs: number): void {
    const entries = this.#entries
    this.#latestMs = Math.max(this.#latestMs, nowMs)
    const oldest = entries[this.#oldest]
    if (oldest && (entries.length >= this.#capacity || nowMs - oldest.atMs > this.#spanMs)) {
      oldest.source = source
      oldest.goal = goal
      oldest.atMs = nowMs
    } else {
      entries.splice(this.#oldest, 0, { source, goal, atMs: nowMs })
    }
    if (++this.#oldest === entries.length) this.#oldest = 0
  }

  has(source: string, goal: Goal, nowMs: number): boolean {
    if (nowMs - this.#latestMs > this.#spanMs) return false
    for (const entry of this.#entries) {
      const isRecent = nowMs - entry.atMs <= this.#spanMs
      if (isRecent && entry.source === source && isSameGoal(entry.goal, goal, this.#tolerance)) return true
    }
    return false
  }

  forget(source: string): void {
    for (const entry of this.#entries) if (entry.source === source) entry.source = undefined
  }
}
