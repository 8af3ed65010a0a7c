import { casterDistance, legRange } from '../fear/index.ts'
import type { World, WorldEvent } from '../world/index.ts'
import type { ActorLog, DecisionLog, RequestRuling, Ruling } from './decision-log.ts'

type EventOf<Type> = Extract<WorldEvent, { type: Type }>

interface Entries {
  readonly timesMs: number[]
  readonly rulings: number[]
  readonly offsets: number[]
  readonly numbers: number[]
}

/** Takes down the decisions of a run. */
export class DecisionLogger {
  readonly #world: World
  readonly #entries: readonly Entries[]
  readonly #rulings: Ruling[] = []
  readonly #indexByText = new Map<string, number>()
  /** Requests are nearly all of a log, and are told apart without building a text for each. */
  readonly #requestsByReason = new Map<string, number[]>()

  constructor(world: World) {
    this.#world = world
    this.#entries = world.cast.map(() => ({ timesMs: [], rulings: [], offsets: [], numbers: [] }))
  }

  addEvent(event: WorldEvent): void {
    if (event.type === 'request') this.#addRequest(event)
    else if (event.type === 'flee') this.#addFlee(event)
    else if (event.type === 'aura') this.#add(event, this.#indexOf({ type: 'aura', ...event.aura }))
    else if (event.type === 'end')
      this.#add(event, this.#indexOf({ type: 'end', source: event.request.source, cause: event.cause }))
  }

  finish(): DecisionLog {
    const packed = ({ timesMs, rulings, offsets, numbers }: Entries): ActorLog => ({
      timesMs: new Uint32Array(timesMs),
      rulings: new Uint32Array(rulings),
      offsets: new Uint32Array(offsets),
      numbers: new Float32Array(numbers),
    })
    return { rulings: this.#rulings, actors: this.#entries.map(packed) }
  }

  /** Gives the list that the entry's numbers go on. */
  #add({ actor }: EventOf<'request' | 'flee' | 'aura' | 'end'>, ruling: number): number[] {
    const { timesMs, rulings, offsets, numbers } = this.#entries[actor.index]!
    timesMs.push(this.#world.nowMs)
    rulings.push(ruling)
    offsets.push(numbers.length)
    return numbers
  }

  #addRequest(event: EventOf<'request'>): void {
    const { goal } = event.request
    const numbers = this.#add(event, this.#indexOfRequest(rulingOf(event)))
    if (goal.kind === 'point') numbers.push(goal.point[0], goal.point[1], goal.point[2])
    else if (goal.kind === 'chase') numbers.push(goal.rangeYards, 0, 0)
    else numbers.push(goal.distanceYards, goal.angleDegrees, 0)
  }

  #addFlee(event: EventOf<'flee'>): void {
    const { band, outcome, from, candidate, drawnYards, nextDecisionAtMs } = event.decision
    const leg = event.decision.outcome === 'moving' ? event.decision : { goal: candidate, pathYards: 0 }
    const casterId = event.actor.controller.fear?.casterId
    const caster = this.#world.find(casterId)
    const casterYards = caster && casterDistance(this.#world.tuning.fear, from, caster.position)
    // Worked out now, since a distance that has been rounded may fall in the next band.
    const { heading, spreadDegrees, minYards, maxYards } = legRange(
      this.#world.tuning.fear,
      band === 'sourceless' ? undefined : casterYards,
    )
    const numbers = this.#add(
      event,
      this.#indexOf({ type: 'flee', band, outcome, casterId, heading, spreadDegrees }),
    )
    numbers.push(...from, ...candidate, ...leg.goal)
    numbers.push(drawnYards, leg.pathYards, casterYards ?? NaN)
    numbers.push(nextDecisionAtMs - this.#world.nowMs, minYards, maxYards)
  }

  #indexOf(ruling: Ruling): number {
    const text = JSON.stringify(ruling)
    if (!this.#indexByText.has(text)) this.#indexByText.set(text, this.#rulings.push(ruling) - 1)
    return this.#indexByText.get(text)!
  }

  #indexOfRequest(ruling: RequestRuling): number {
    const key = ruling.reason ?? ruling.source
    let alike = this.#requestsByReason.get(key)
    if (!alike) this.#requestsByReason.set(key, (alike = []))
    for (const index of alike) if (isSame(this.#rulings[index] as RequestRuling, ruling)) return index
    alike.push(this.#rulings.length)
    return this.#rulings.push(ruling) - 1
  }
}

function rulingOf({ actor, request, result }: EventOf<'request'>): RequestRuling {
  const { goal } = request
  return {
    type: 'request',
    source: request.source,
    behaviour: request.behaviour,
    reason: request.reason,
    goalKind: goal.kind,
    targetId: goal.kind === 'point' ? undefined : goal.targetId,
    hold: request.hold === true,
    force: request.force === true,
    direct: result.direct,
    outcome: result.outcome,
    blockedBy: result.blockedBy,
    isBlockedByForce: result.blockedBy !== undefined && actor.arbiter.activeRequest?.force === true,
    displaced: result.displaced,
    wouldBe: result.wouldBe,
  }
}

const isSame = (a: RequestRuling, b: RequestRuling): boolean =>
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
