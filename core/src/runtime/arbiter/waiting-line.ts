import { copyGoal } from './goal-memory.ts'
import type { MoveRequest } from './request.ts'

interface Waiting<Request> {
  readonly request: Request
  readonly priority: number
  readonly askedAtMs: number
}

/** The queued requests, one a source. A source that asks again keeps its place. */
export class WaitingLine<Request extends MoveRequest> {
  readonly #bySource = new Map<string, Waiting<Request>>()

  get isEmpty(): boolean {
    return this.#bySource.size === 0
  }

  join(request: Request, priority: number, nowMs: number): void {
    const kept = { ...request, goal: copyGoal(request.goal) }
    this.#bySource.set(request.source, { request: kept, priority, askedAtMs: nowMs })
  }

  remove(source: string): Request | undefined {
    const request = this.#bySource.get(source)?.request
    this.#bySource.delete(source)
    return request
  }

  /** Removes and gives every request that was made at `latestMs` or before. */
  removeAskedBy(latestMs: number): Request[] {
    const old = [...this.#bySource.values()].filter(({ askedAtMs }) => askedAtMs <= latestMs)
    return old.map(({ request }) => this.remove(request.source)!)
  }

  /** Removes and gives the highest, and of those the oldest. */
  takeNext(): Request | undefined {
    let next: Waiting<Request> | undefined
    for (const waiting of this.#bySource.values()) {
      if (!next || waiting.priority > next.priority) next = waiting
    }
    return next && this.remove(next.request.source)
  }
}
