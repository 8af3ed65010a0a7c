import type { CrowdEventOf } from '../../../runtime/events/index.ts'

export type Request = CrowdEventOf<'request'>

/** The latest accepted requests and endings of one actor, oldest first. */
export interface Dealings {
  /** A request that only repeats the manner of its source's last stands in for that one. */
  readonly accepted: readonly Request[]
  readonly ends: readonly CrowdEventOf<'end'>[]
}

/** Enough to find the cause of an episode of jitter. */
const MOST_KEPT = 24

export const targetOf = ({ goal }: Request): string | undefined =>
  goal.kind === 'point' ? undefined : goal.targetId

const isSameManner = (a: Request, b: Request): boolean =>
  a.behaviour === b.behaviour && a.direct === b.direct && a.force === b.force && targetOf(a) === targetOf(b)

export class RecentRequests {
  readonly #accepted: Request[] = []
  readonly #ends: CrowdEventOf<'end'>[] = []

  get isEmpty(): boolean {
    return this.#accepted.length === 0
  }

  hear(event: CrowdEventOf<'request' | 'end'>): void {
    if (event.type === 'end') {
      if (this.#ends.push(event) > MOST_KEPT) this.#ends.shift()
    } else if (event.outcome === 'accepted') {
      const last = this.#accepted.findLastIndex(({ source }) => source === event.source)
      if (last >= 0 && isSameManner(this.#accepted[last]!, event)) this.#accepted.splice(last, 1)
      if (this.#accepted.push(event) > MOST_KEPT) this.#accepted.shift()
    }
  }

  latestOf(source: string): Request | undefined {
    return this.#accepted.findLast((request) => request.source === source)
  }

  snapshot(): Dealings {
    return { accepted: [...this.#accepted], ends: [...this.#ends] }
  }
}
