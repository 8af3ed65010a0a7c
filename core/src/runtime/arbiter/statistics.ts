import type { RequestResult } from './request.ts'

/**
 * How often one source has asked, and how often it has moved the actor.
 * @example
 * const kiting: SourceCounts | undefined = arbiter.statistics.bySource.KITING
 */
export interface SourceCounts {
  requests: number
  executions: number
  /** Commands that bypassed the arbiter. */
  direct: number
}

/**
 * What an arbiter has decided since it was made, or since `resetStatistics`.
 * @example
 * const { acceptanceRate, recent } = arbiter.statistics
 */
export interface ArbiterStatistics {
  readonly total: number
  /** Accepted at once. */
  readonly accepted: number
  readonly queued: number
  /** Duplicates too. */
  readonly rejected: number
  readonly duplicates: number
  /** Walks that the mover started. A renewal starts none. */
  readonly executed: number
  readonly conflictsResolved: number
  readonly emergencyOverrides: number
  readonly directCommands: number
  /** In `observe` mode, the commands that the arbiter would have refused. */
  readonly wouldRefuse: number
  /** Shares of `total`, from 0 to 1. */
  readonly acceptanceRate: number
  readonly executionRate: number
  readonly bySource: Readonly<Record<string, Readonly<SourceCounts>>>
  /** The latest results, oldest first. A refused one's `outcome` is the reason. */
  readonly recent: readonly RequestResult[]
}

/** The counters behind `ArbiterStatistics`. */
export class Tally {
  total = 0
  accepted = 0
  queued = 0
  rejected = 0
  duplicates = 0
  executed = 0
  conflictsResolved = 0
  emergencyOverrides = 0
  directCommands = 0
  wouldRefuse = 0
  readonly #bySource = new Map<string, SourceCounts>()
  /** A ring: the next result replaces the oldest. */
  readonly #recent: RequestResult[] = []
  #oldest = 0
  /** Most requests come from the same source as the one before. */
  #latestSource: string | undefined
  #latestCounts: SourceCounts | undefined
  readonly #capacity: number

  constructor(resultsKept: number) {
    this.#capacity = resultsKept
  }

  addResult(result: RequestResult): void {
    const ofSource = this.#countsOf(result.source)
    if (this.#capacity > 0) this.#recent[this.#oldest] = result
    if (++this.#oldest >= this.#capacity) this.#oldest = 0
    this.total++
    ofSource.requests++

    if (result.outcome === 'accepted') this.accepted++
    else if (result.outcome === 'queued') this.queued++
    else this.rejected++
    if (result.outcome === 'duplicate') this.duplicates++
    if (result.wouldBe) this.wouldRefuse++
    if (result.direct) {
      this.directCommands++
      ofSource.direct++
    }
  }

  addExecution(source: string): void {
    this.executed++
    this.#countsOf(source).executions++
  }

  snapshot(): ArbiterStatistics {
    const { total, accepted, executed } = this
    const oldest = this.#oldest
    return {
      total,
      accepted,
      queued: this.queued,
      rejected: this.rejected,
      duplicates: this.duplicates,
      executed,
      conflictsResolved: this.conflictsResolved,
      emergencyOverrides: this.emergencyOverrides,
      directCommands: this.directCommands,
      wouldRefuse: this.wouldRefuse,
      acceptanceRate: total && accepted / total,
      executionRate: total && executed / total,
      bySource: Object.fromEntries([...this.#bySource].map(([source, counts]) => [source, { ...counts }])),
      recent: [...this.#recent.slice(oldest), ...this.#recent.slice(0, oldest)],
    }
  }

  #countsOf(source: string): SourceCounts {
    if (source === this.#latestSource) return this.#latestCounts!
    let counts = this.#bySource.get(source)
    if (!counts) this.#bySource.set(source, (counts = { requests: 0, executions: 0, direct: 0 }))
    this.#latestSource = source
    return (this.#latestCounts = counts)
  }
}
