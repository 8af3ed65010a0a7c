import { distance, type Vec3 } from '../../space/index.ts'
import { checkScale, type Tuning } from '../tuning/index.ts'
import { checkRequest, priorityOf } from './check-request.ts'
import { copyGoal, goalMemories, isSameGoal, type GoalMemory } from './goal-memory.ts'
import type { Mover } from './mover.ts'
import { directCommandGuard, type ArbiterOptions } from './options.ts'
import type { EndCause, Goal, MoveRequest, Outcome, RequestResult } from './request.ts'
import { Tally, type ArbiterStatistics } from './statistics.ts'
import { WaitingLine } from './waiting-line.ts'

interface Active<Request> {
  request: Request
  /** As planned. Renewals are held against this, so that small shifts cannot add up unseen. */
  readonly goal: Goal
  priority: number
  /** A direct command holds no claim: any request takes over from it. */
  direct: boolean
  renewedAtMs: number
  /** Where the actor stood when it arrived, if this is a hold that has. */
  arrivedAt: Vec3 | undefined
}

type Verdict = Extract<Outcome, 'accepted' | 'queued' | 'outranked' | 'duplicate'>

/**
 * Decides which of the systems that want to move one actor may do so, and drives the actor's mover.
 * @example
 * const arbiter = new Arbiter({ tuning, worldUnitsPerYard: 1, now: () => game.timeMs, mover })
 * arbiter.request({ source: 'QUEST', goal: { kind: 'point', point: [30, 0, 0] } })
 * arbiter.update() // once a frame
 */
export class Arbiter<Request extends MoveRequest = MoveRequest, Route = unknown> {
  // What every update reads comes first, and so lies together in memory.
  readonly #now: () => number
  readonly #mover: Mover<Request, Route>
  #active: Active<Request> | undefined
  /** These two repeat what the active request says, which saves each update a trip to it. */
  #targetId: string | undefined
  #sprints = false
  #movedAtMs: number
  /** False only if nothing is queued or posted. */
  #mayHavePending = false
  readonly #options: ArbiterOptions<Request, Route>
  #tuning: Tuning
  #accepted: GoalMemory
  #tally: Tally
  #failed: GoalMemory
  readonly #waiting = new WaitingLine<Request>()
  #posted: Request[] = []
  readonly #guardDirectCommand: (source: string, tuning: Tuning) => void

  constructor(options: ArbiterOptions<Request, Route>) {
    checkScale(options.worldUnitsPerYard)
    this.#options = options
    this.#tuning = options.tuning
    this.#now = options.now
    this.#mover = options.mover
    this.#guardDirectCommand = directCommandGuard(options.onWarning)
    ;[this.#accepted, this.#failed] = goalMemories(options.tuning, options.worldUnitsPerYard)
    this.#tally = new Tally(options.tuning.arbiter.resultHistory)
    this.#movedAtMs = options.now()
  }

  /** Decides by another tuning from now on. The walk goes on, unless that tuning lacks its source. */
  setTuning(tuning: Tuning): void {
    const gone = Object.keys(this.#tuning.priorities).filter((name) => !(name in tuning.priorities))
    for (const source of gone) this.cancel(source)
    this.#tuning = tuning
    ;[this.#accepted, this.#failed] = goalMemories(tuning, this.#options.worldUnitsPerYard)
    this.#posted = this.#posted.filter(({ source }) => !gone.includes(source))
    // One of them may have asked again on hearing that it was cancelled.
    for (const source of gone) this.#waiting.remove(source)
    if (!this.#active) return
    if (gone.includes(this.#active.request.source)) this.#end('cancelled')
    else this.#active.priority = this.#priorityOf(this.#active.request.source)
  }

  /** Decides a request at once. An accepted one is the active request on return. */
  request(request: Request): RequestResult {
    checkRequest(request)
    return this.#decide(request, this.#priorityOf(request.source), this.#commandsDirectly(request.source))
  }

  /** Moves the actor without arbitration, for systems that have not adopted it yet. Controls still apply. */
  command(request: Request): RequestResult {
    checkRequest(request)
    const priority = this.#priorityOf(request.source)
    this.#guardDirectCommand(request.source, this.#tuning)
    return this.#decide(request, priority, true)
  }

  /** Keeps a request from another thread for the next update. A malformed one throws here, and spoils no other. */
  post(data: unknown): void {
    checkRequest(data)
    this.#priorityOf(data.source)
    this.#posted.push(data as Request)
    this.#mayHavePending = true
  }

  /** Removes a source's active and queued requests, and its duplicate history. */
  cancel(source: string): void {
    this.#priorityOf(source)
    this.#accepted.forget(source)
    const queued = this.#waiting.remove(source)
    if (queued) this.#options.onEnd?.(queued, 'cancelled')
    if (this.currentSource === source) this.#end('cancelled')
  }

  /** Drops the active and queued requests, as when a control takes the actor. */
  yieldToControl(): void {
    for (const request of this.#waiting.removeAskedBy(Infinity)) this.#options.onEnd?.(request, 'controlled')
    if (this.#active) this.#end('controlled')
  }

  /** Call once a frame: it ends what is over, moves the queue up, and decides what was posted. */
  update(): void {
    const nowMs = this.#now()
    if (this.isMoving) this.#movedAtMs = nowMs
    this.#dropOverdue(nowMs)
    const cause = this.#active && this.#causeToEnd(this.#active, nowMs)
    if (cause) this.#end(cause)
    if (!this.#mayHavePending) return
    for (let count = this.#posted.length; count > 0; count--) this.request(this.#posted.shift()!)
    this.#mayHavePending = this.hasPending
  }

  moveTo(this: Arbiter<MoveRequest, Route>, point: Vec3): RequestResult {
    return this.request({ source: 'COMBAT_AI', goal: { kind: 'point', point } })
  }

  follow(
    this: Arbiter<MoveRequest, Route>,
    targetId: string,
    distanceYards: number,
    angleDegrees = 180,
  ): RequestResult {
    return this.request({ source: 'FOLLOW', goal: { kind: 'follow', targetId, distanceYards, angleDegrees } })
  }

  /** Ends a `moveTo`. */
  stop(): void {
    this.cancel('COMBAT_AI')
  }

  get activeRequest(): Request | undefined {
    return this.#active?.request
  }

  get currentSource(): string | undefined {
    return this.#active?.request.source
  }

  get isMoving(): boolean {
    return this.#mover.status() === 'moving'
  }

  /** Whether the active request asked for a sprint. */
  get isSprinting(): boolean {
    return this.#active !== undefined && this.#sprints
  }

  /** Whether any request is queued or posted. */
  get hasPending(): boolean {
    return this.#mayHavePending && (!this.#waiting.isEmpty || this.#posted.length > 0)
  }

  /** The active point, or where the actor that is chased or followed is now. */
  get targetPosition(): Vec3 | undefined {
    return this.#active && this.#positionOf(this.#active.goal)
  }

  get distanceToTargetYards(): number | undefined {
    const target = this.targetPosition
    return target && this.#yardsTo(target)
  }

  get msSinceLastMovement(): number {
    return this.isMoving ? 0 : this.#now() - this.#movedAtMs
  }

  /** Whether a new, reachable goal from this source would be accepted now. */
  wouldAccept(source: string): boolean {
    const rank = this.#rank(source, this.#priorityOf(source))
    if (this.#options.isControlled?.()) return false
    return !this.#arbitrates || this.#commandsDirectly(source) || rank === 'accepted'
  }

  get statistics(): ArbiterStatistics {
    return this.#tally.snapshot()
  }

  resetStatistics(): void {
    this.#tally = new Tally(this.#tuning.arbiter.resultHistory)
  }

  get #arbitrates(): boolean {
    const { mode } = this.#tuning.arbiter
    return mode === 'enforce' || mode === 'opt-in'
  }

  #priorityOf(source: string): number {
    return priorityOf(source, this.#tuning)
  }

  #commandsDirectly(source: string): boolean {
    const { mode, optIn } = this.#tuning.arbiter
    return mode === 'opt-in' && !optIn.includes(source)
  }

  #decide(request: Request, priority: number, direct: boolean): RequestResult {
    const tuning = this.#tuning
    const { now, isControlled, onResult, onEnd } = this.#options
    const atMs = now()
    const controlled = isControlled?.() ?? false
    const before = this.#active?.request
    const rival = before?.source === request.source ? undefined : before
    const verdict = this.#judge(request, priority, atMs)
    const goal = copyGoal(request.goal)
    const binding = this.#arbitrates && !direct
    const outcome = controlled
      ? 'controlled'
      : this.#carryOut(request, goal, binding ? verdict : 'accepted', direct)

    const accepted = outcome === 'accepted'
    const result: RequestResult = {
      source: request.source,
      outcome,
      atMs,
      position: this.#positionOf(goal),
      blockedBy: outcome === 'outranked' || outcome === 'queued' ? before?.source : undefined,
      displaced: accepted ? rival?.source : undefined,
      direct,
      wouldBe: accepted && verdict !== 'accepted' && tuning.arbiter.mode === 'observe' ? verdict : undefined,
    }
    this.#tally.addResult(result)
    if (accepted && binding && rival) this.#tally.conflictsResolved++
    if (accepted && request.force) this.#tally.emergencyOverrides++
    onResult?.(result, request)
    if (accepted && rival) onEnd?.(rival, 'displaced')
    return result
  }

  /** What priority and repetition say, whatever the mode. */
  #judge(request: Request, priority: number, nowMs: number): Verdict {
    if (request.force) return 'accepted'
    const rank = this.#rank(request.source, priority)
    const isOwn = rank === 'accepted' && request.source === this.currentSource && !this.#active?.direct
    return isOwn && this.#accepted.has(request.source, request.goal, nowMs) ? 'duplicate' : rank
  }

  #rank(source: string, priority: number): Verdict {
    if (!this.#active || (this.#active.direct && this.#arbitrates)) return 'accepted'
    const holder = this.#active.request
    const lead = priority - this.#active.priority
    if (holder.force || lead < 0) return 'outranked'
    return lead > 0 || holder.source === source ? 'accepted' : 'queued'
  }

  /** `goal` is a copy of the request's, which may be kept. */
  #carryOut(request: Request, goal: Goal, verdict: Verdict, direct: boolean): Outcome {
    if (verdict === 'outranked' || verdict === 'duplicate') return verdict
    const { now, mover } = this.#options
    const { source } = request
    const nowMs = now()

    if (this.#active && this.#isRenewal(this.#active, request)) {
      this.#active.request = request
      this.#active.direct = direct
      this.#active.renewedAtMs = nowMs
    } else {
      if (this.#failed.has(source, goal, nowMs)) return 'unreachable'
      const route = this.#positionOf(request.goal) && mover.plan(request)
      if (route === undefined || route === null) {
        this.#failed.remember(source, goal, nowMs)
        return 'unreachable'
      }
      const priority = source === this.currentSource ? this.#active!.priority : this.#priorityOf(source)
      if (verdict === 'queued') {
        this.#waiting.join(request, priority, nowMs)
        this.#mayHavePending = true
        return 'queued'
      }
      if (this.#mayHavePending) this.#waiting.remove(source)
      this.#active = { request, goal, priority, direct, renewedAtMs: nowMs, arrivedAt: undefined }
      this.#targetId = goal.kind === 'point' ? undefined : goal.targetId
      this.#sprints = Boolean(request.sprint)
      this.#tally.addExecution(request.source)
      mover.start(route)
    }
    this.#accepted.remember(source, goal, nowMs)
    return 'accepted'
  }

  /** Whether the walk that is under way already does what `request` asks. */
  #isRenewal({ request: current, goal, arrivedAt }: Active<Request>, request: Request): boolean {
    const { worldUnitsPerYard } = this.#options
    const { duplicateYards, arrivalYards } = this.#tuning.arbiter
    if (current.source !== request.source || !current.sprint !== !request.sprint) return false
    if (!isSameGoal(goal, request.goal, duplicateYards * worldUnitsPerYard)) return false
    if (goal.kind === 'follow' && request.goal.kind === 'follow')
      return goal.angleDegrees === request.goal.angleDegrees
    if (goal.kind !== 'point' || !arrivedAt) return true
    // An actor that was knocked off its held spot has to walk back.
    return Math.min(this.#yardsTo(arrivedAt), this.#yardsTo(goal.point)) <= arrivalYards
  }

  #causeToEnd(active: Active<Request>, nowMs: number): EndCause | undefined {
    const mover = this.#mover
    if (this.#targetId !== undefined && !mover.locate(this.#targetId)) return 'target-gone'
    const status = mover.status()
    if (status === 'lost') return 'path-lost'
    if (this.#targetId !== undefined) return undefined

    const tuning = this.#tuning
    // A point above the ground is never within reach, so the end of the route counts too.
    if (
      !active.arrivedAt &&
      (status === 'idle' || this.#yardsTo(this.#positionOf(active.goal)!) <= tuning.arbiter.arrivalYards)
    ) {
      active.arrivedAt = [...mover.position()]
    }
    if (!active.arrivedAt) return undefined
    if (!active.request.hold) return 'arrived'
    return nowMs - active.renewedAtMs >= tuning.arbiter.holdLapseMs ? 'lapsed' : undefined
  }

  #end(cause: EndCause): void {
    const { mover, now, onEnd } = this.#options
    const { request, goal } = this.#active!
    this.#active = undefined
    mover.stop()
    if (cause === 'path-lost') this.#failed.remember(request.source, goal, now())
    this.#moveQueueUp()
    onEnd?.(request, cause)
  }

  #moveQueueUp(): void {
    this.#dropOverdue(this.#now())
    while (!this.#active && !this.#waiting.isEmpty) {
      const next = this.#waiting.takeNext()!
      if (this.#carryOut(next, next.goal, 'accepted', false) !== 'accepted')
        this.#options.onEnd?.(next, 'path-lost')
    }
  }

  #dropOverdue(nowMs: number): void {
    if (!this.#mayHavePending || this.#waiting.isEmpty) return
    const { onEnd } = this.#options
    for (const request of this.#waiting.removeAskedBy(nowMs - this.#tuning.arbiter.queueTimeoutMs))
      onEnd?.(request, 'timed-out')
  }

  #positionOf(goal: Goal): Vec3 | undefined {
    return goal.kind === 'point' ? goal.point : this.#mover.locate(goal.targetId)
  }

  #yardsTo(point: Vec3): number {
    return distance(this.#mover.position(), point) / this.#options.worldUnitsPerYard
  }
}
