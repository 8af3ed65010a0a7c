import { distance } from '../space/index.ts'
import type { Goal, MoveRequest } from './request.ts'

/** Points within `tolerance` world units, or the same target at the same range. */
export function isSameGoal(a: Goal, b: Goal, tolerance: number): boolean {
  if (a.kind === 'point') return b.kind === 'point' && distance(a.point, b.point) <= tolerance
  if (a.kind === 'chase')
    return b.kind === 'chase' && a.targetId === b.targetId && a.rangeYards === b.rangeYards
  return b.kind === 'follow' && a.targetId === b.targetId && a.distanceYards === b.distanceYards
}

/** Games reuse their vectors, so a goal that is kept must be a copy. */
export function copyGoal(goal: Goal): Goal {
  return goal.kind === 'point' ? { kind: 'point', point: [...goal.point] } : { ...goal }
}

/** The goals that sources asked for lately. */
export class GoalMemory {
  #entries: { source: string; goal: Goal; atMs: number }[] = []
  readonly #spanMs: number
  readonly #tolerance: number
  readonly #capacity: number

  constructor(spanMs: number, tolerance: number, capacity = Infinity) {
    this.#spanMs = spanMs
    this.#tolerance = tolerance
    this.#capacity = capacity
  }

  remember({ source, goal }: MoveRequest, nowMs: number): void {
    const entries = this.#entries
    while (entries[0] && (entries.length >= this.#capacity || nowMs - entries[0].atMs > this.#spanMs)) {
      entries.shift()
    }
    entries.push({ source, goal: copyGoal(goal), atMs: nowMs })
  }

  has({ source, goal }: MoveRequest, nowMs: number): boolean {
    return this.#entries.some(
      (entry) =>
        entry.source === source &&
        nowMs - entry.atMs <= this.#spanMs &&
        isSameGoal(entry.goal, goal, this.#tolerance),
    )
  }

  forget(source: string): void {
    this.#entries = this.#entries.filter((entry) => entry.source !== source)
  }
}
