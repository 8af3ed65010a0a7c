import type { CrowdEvent, CrowdEventOf } from '../../runtime/events/index.ts'
import { legRange } from '../../runtime/fear/index.ts'
import type { FearSettings } from '../../runtime/tuning/index.ts'
import type { ActorLog, DecisionLog, LoggedRequest, Decision } from './decision-log.ts'
import type { Scene } from './scene.ts'

interface Entries {
  readonly timesMs: number[]
  readonly decisions: number[]
  readonly offsets: number[]
  readonly numbers: number[]
}

/** Takes down the decisions of a run. */
export class DecisionLogger {
  readonly #scene: Scene
  readonly #fear: FearSettings
  readonly #entries: Entries[] = []
  readonly #distinct: Decision[] = []
  readonly #indexByText = new Map<string, number>()
  /** Requests are nearly all of a log, and are told apart without building a text for each. */
  readonly #requestsByReason = new Map<string, number[]>()

  constructor(scene: Scene, fear: FearSettings) {
    this.#scene = scene
    this.#fear = fear
  }

  hear(event: CrowdEvent): void {
    if (event.type === 'request') this.#addRequest(event)
    else if (event.type === 'flee') this.#addFlee(event)
    else if (event.type === 'end')
      this.#add(event, this.#indexOf({ type: 'end', source: event.source, cause: event.cause }))
    else if (event.type === 'aura') {
      const { aura: kind, caster: casterId, durationMs, speedFactor, cower } = event
      this.#add(event, this.#indexOf({ type: 'aura', kind, casterId, durationMs, speedFactor, cower }))
    }
  }

  finish(): DecisionLog {
    const packed = ({ timesMs, decisions, offsets, numbers }: Entries): ActorLog => ({
      timesMs: new Uint32Array(timesMs),
      decisions: new Uint32Array(decisions),
      offsets: new Uint32Array(offsets),
      numbers: new Float32Array(numbers),
    })
    return {
      distinct: this.#distinct,
      actors: this.#scene.actors.map(({ index }) => packed(this.#entriesOf(index))),
    }
  }

  /** Gives the list that the entry's numbers go on. */
  #add({ actor, atMs }: CrowdEventOf<'request' | 'flee' | 'aura' | 'end'>, decision: number): number[] {
    const { timesMs, decisions, offsets, numbers } = this.#entriesOf(this.#scene.find(actor)!.index)
    timesMs.push(atMs)
    decisions.push(decision)
    offsets.push(numbers.length)
    return numbers
  }

  #addRequest(event: CrowdEventOf<'request'>): void {
    const { goal } = event
    const numbers = this.#add(event, this.#indexOfRequest(loggedOf(event)))
    if (goal.kind === 'point') numbers.push(...this.#scene.toLocal(goal.point))
    else if (goal.kind === 'chase') numbers.push(goal.rangeYards, 0, 0)
    else numbers.push(goal.distanceYards, goal.angleDegrees, 0)
  }

  #addFlee(event: CrowdEventOf<'flee'>): void {
    const { band, outcome, caster: casterId, casterYards, from, candidate, goal = candidate } = event
    // Worked out now, since a distance that has been rounded may fall in the next band.
    const { heading, spreadDegrees, minYards, maxYards } = legRange(
      this.#fear,
      band === 'sourceless' ? undefined : casterYards,
    )
    const numbers = this.#add(
      event,
      this.#indexOf({ type: 'flee', band, outcome, casterId, heading, spreadDegrees }),
    )
    numbers.push(...[from, candidate, goal].flatMap((point) => this.#scene.toLocal(point)))
    numbers.push(event.drawnYards, event.pathYards ?? 0, casterYards ?? NaN)
    numbers.push(event.nextDecisionAtMs - event.atMs, minYards, maxYards)
  }

  #entriesOf(index: number): Entries {
    return (this.#entries[index] ??= { timesMs: [], decisions: [], offsets: [], numbers: [] })
  }

  #indexOf(decision: Decision): number {
    const text = JSON.stringify(decision)
    if (!this.#indexByText.has(text)) this.#indexByText.set(text, this.#distinct.push(decision) - 1)
    return this.#indexByText.get(text)!
  }

  #indexOfRequest(decision: LoggedRequest): number {
    const key = decision.reason ?? decision.source
    let alike = this.#requestsByReason.get(key)
    if (!alike) this.#requestsByReason.set(key, (alike = []))
    for (const index of alike) if (isSame(this.#distinct[index] as LoggedRequest, decision)) return index
    alike.push(this.#distinct.length)
    return this.#distinct.push(decision) - 1
  }
}

function loggedOf(event: CrowdEventOf<'request'>): LoggedRequest {
  const { goal, source, behaviour, reason, hold, force, direct, outcome } = event
  const { blockedBy, isBlockedByForce, displaced, wouldBe } = event
  return {
    type: 'request',
    source,
    behaviour,
    reason,
    goalKind: goal.kind,
    targetId: goal.kind === 'point' ? undefined : goal.targetId,
    hold,
    force,
    direct,
    outcome,
    blockedBy,
    isBlockedByForce,
    displaced,
    wouldBe,
  }
}

const isSame = (a: LoggedRequest, b: LoggedRequest): boolean =>
  a.outcome === b.outcome &&
  a.blockedBy === b.blockedBy &&
  a.displaced === b.displaced &&
  a.source === b.source &&
  a.behaviour === b.behaviour &&
  a.reason === b.reason &&
  a.goalKind === b.goalKind &&
  a.targetId === b.targetId &&
  a.hold === b.hold &&
  a.force === b.force &&
  a.direct === b.direct &&
  a.isBlockedByForce === b.isBlockedByForce &&
  a.wouldBe === b.wouldBe
