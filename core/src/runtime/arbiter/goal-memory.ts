import { distance } from '../../space/index.ts'
import type { Tuning } from '../tuning/index.ts'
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

/** An older failure costs one more search if it is asked for again. The limit lets a port set its memory aside. */
export const FAILURES_REMEMBERED = 64

/** For the goals that were accepted, and for those that could not be reached. */
export function goalMemories({ arbiter }: Tuning, worldUnitsPerYard: number): [GoalMemory, GoalMemory] {
  const tolerance = arbiter.duplicateYards * worldUnitsPerYard
  return [
    new GoalMemory(arbiter.duplicateWindowMs, tolerance, arbiter.duplicateHistory),
    new GoalMemory(arbiter.unreachableMemoryMs, tolerance, FAILURES_REMEMBERED),
  ]
}

interface Entry {
  source: string | undefined
  goal: Goal
  atMs: number
}

/** The goals that sources asked for lately. */
export class GoalMemory {
  // Most requests come after the one before is forgotten, so the latest is kept here, with no trip to a list.
  #source: string | undefined
  #goal: Goal | undefined
  #atMs = 0
  /** Oldest first. */
  #earlier: Entry[] | undefined
  readonly #spanMs: number
  readonly #tolerance: number
  readonly #capacity: number

  constructor(spanMs: number, tolerance: number, capacity: number) {
    this.#spanMs = spanMs
    this.#tolerance = tolerance
    this.#capacity = capacity
  }

  /** It keeps `goal` itself, so that must be a copy. */
  remember(source: string, goal: Goal, nowMs: number): void {
    if (this.#goal && this.#isRecent(this.#atMs, nowMs)) {
      const earlier = (this.#earlier ??= [])
      earlier.push({ source: this.#source, goal: this.#goal, atMs: this.#atMs })
      while (earlier[0] && (earlier.length >= this.#capacity || !this.#isRecent(earlier[0].atMs, nowMs)))
        earlier.shift()
    } else this.#earlier = undefined
    this.#source = source
    this.#goal = goal
    this.#atMs = nowMs
  }

  has(source: string, goal: Goal, nowMs: number): boolean {
    if (!this.#goal || !this.#isRecent(this.#atMs, nowMs)) return false
    if (this.#source === source && isSameGoal(this.#goal, goal, this.#tolerance)) return true
    for (const entry of this.#earlier ?? []) {
      const isRecent = this.#isRecent(entry.atMs, nowMs)
      if (isRecent && entry.source === source && isSameGoal(entry.goal, goal, this.#tolerance)) return true
    }
    return false
  }

  forget(source: string): void {
    if (this.#source === source) this.#source = undefined
    for (const entry of this.#earlier ?? []) if (entry.source === source) entry.source = undefined
  }

  #isRecent(atMs: number, nowMs: number): boolean {
    return nowMs - atMs <= this.#spanMs
  }
}
