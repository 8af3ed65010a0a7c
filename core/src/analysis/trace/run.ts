import type { Problem } from '../../problems/index.ts'
import type { ArbiterStatistics } from '../../runtime/arbiter/index.ts'
import type { JsonPath } from '../../settings/index.ts'
import type { Expectation, MetricName, ProblemCode } from '../../simulation/scenario/index.ts'
import type { Vec3 } from '../../space/index.ts'
import type { DecisionLog } from './decision-log.ts'
import type { Recording } from './recording.ts'

/** A run with every frame and decision, to be played back and explained. */
export interface Run extends RunResult {
  readonly recording: Recording
  readonly decisions: DecisionLog
}

/** What one run of a scenario comes to, as plain data that crosses threads. */
export interface RunResult {
  readonly seed: number
  /** Of the trace's text. Equal hashes mean the same run, on any runtime. */
  readonly traceHash: string
  readonly metrics: Metrics
  readonly expectations: readonly ExpectationResult[]
  /** Earliest first. */
  readonly problems: readonly MovementProblem[]
  /** Each actor's arbiter, by the actor's id. */
  readonly statistics: Readonly<Record<string, ArbiterStatistics>>
}

/** `METRICS` in the scenario subject gives each one's title, unit and help. */
export type MetricValues = Readonly<Record<MetricName, number>>

export interface Metrics {
  /** Sums over the actors, but for `hazardReactionMs`, which is the worst. */
  readonly total: MetricValues
  readonly actors: Readonly<Record<string, ActorMetrics>>
}

export interface ActorMetrics extends MetricValues {
  /** Each episode, from its first sharp turn to its last, with the sources that moved the actor then. */
  readonly jitter: readonly {
    readonly fromMs: number
    readonly untilMs: number
    /** How many sharp turns it has, counted up to 100. */
    readonly turns: number
    readonly sources: string[]
    /** It is, or is part of, more than a passing wobble. */
    readonly isSustained: boolean
  }[]
  /** Each spell, from the last time that it got nearer. */
  readonly stuck: readonly { readonly fromMs: number; readonly untilMs: number; readonly forMs: number }[]
  /** The most frequent first. */
  readonly flipPairs: readonly { readonly sources: [string, string]; readonly count: number }[]
  /** Each with its longest spell of refusals, and the source that refused it most in that spell. */
  readonly starved: readonly {
    readonly source: string
    readonly by: string
    readonly fromMs: number
    readonly forMs: number
  }[]
}

export interface ExpectationResult {
  readonly expectation: Expectation
  readonly passed: boolean
  /** Whom it failed for, if it is about an actor or a group. */
  readonly actorId?: string | undefined
  /** What was expected and what happened, as a sentence. */
  readonly message: string
  /** When it was met, or where to look for why it was not. */
  readonly atMs: number | undefined
}

/** One episode of bad movement of one actor, with the time and the position of its start. */
export interface MovementProblem extends Problem {
  readonly code: ProblemCode
  /** An error is what no game means to happen. A warning may be by design. */
  readonly severity: 'error' | 'warning'
  readonly actor: string
  readonly position: Vec3
  /** What is wrong, in words that are the same for every episode with this cause. */
  readonly cause: string
  /** For jitter, the higher first; one alone if it fights itself. For starvation, the loser first. */
  readonly sources: readonly string[]
  readonly atMs: number
  readonly untilMs: number
  /** An edit of the tuning that removes the cause, where there is a plain one. */
  readonly fix?: { readonly label: string; readonly path: JsonPath; readonly value: unknown } | undefined
  /** This episode alone, until `byCause` has gathered all that have its cause. */
  readonly spells: readonly { readonly actor: string; readonly atMs: number; readonly untilMs: number }[]
}
