import { Arbiter, type ArbiterOptions, type MoveRequest, type Mover } from '../arbiter/index.ts'
import { Controls, type AppliedAura, type Aura, type AuraKind, type ControlKind } from '../controls/index.ts'
import { Flight, type FearPolicy, type FleeDecision } from '../fear/index.ts'
import type { Vec3 } from '../space/index.ts'

/** A mover that can also be made to flee. */
export interface ActorMover<Request extends MoveRequest = MoveRequest, Route = unknown> extends Mover<
  Request,
  Route
> {
  /** Replaces the current walk with these waypoints, to be walked in bounded steps. */
  walk(waypoints: readonly Vec3[]): void
  /** The direction in which the actor faces. Only `fear.addsFacing` needs it. */
  forward?(): Vec3
}

export interface ControllerOptions<Request extends MoveRequest = MoveRequest, Route = unknown> extends Omit<
  ArbiterOptions<Request, Route>,
  'isControlled'
> {
  readonly actorId: string
  readonly mover: ActorMover<Request, Route>
  /** Usually a `FearPlanner`. */
  readonly fear: FearPolicy
  /** The actor's speed before auras and sprints. By default, the tuning's. */
  readonly baseSpeedYardsPerSecond?: () => number
  /** Whether the game keeps the actor from its arbiter for a reason of its own, such as death. Fear still moves it. */
  readonly isHeld?: () => boolean
  readonly onFlee?: (decision: FleeDecision) => void
}

/** All that moves one actor: controls first, then fear, then whatever its arbiter accepts. */
export class MovementController<Request extends MoveRequest = MoveRequest, Route = unknown> {
  readonly arbiter: Arbiter<Request, Route>
  /** It has no aura, and nothing is left of one. That is most actors most of the time, so it is quick to see. */
  #isCalm = true
  readonly #options: ControllerOptions<Request, Route>
  readonly #controls = new Controls()
  /** A fear that a later one overrode goes on with its own sequence when that ends. */
  readonly #flights = new WeakMap<AppliedAura, Flight>()
  /** The flight that steers the actor now. */
  #flight: Flight | undefined
  #isControlled = false

  constructor(options: ControllerOptions<Request, Route>) {
    this.#options = options
    const { tuning, worldUnitsPerYard, now, mover, onResult, onEnd, onWarning } = options
    const isControlled = (): boolean => this.control !== undefined || options.isHeld?.() === true
    // Spelt out: V8 gives each `{ ...options, more }` a shape of its own, and a shape for each actor slows every request.
    this.arbiter = new Arbiter({
      tuning,
      now,
      isControlled,
      onResult,
      onEnd,
      mover,
      worldUnitsPerYard,
      onWarning,
    } satisfies Record<keyof ArbiterOptions, unknown>)
  }

  applyAura(aura: Aura): void {
    this.#controls.apply(aura, this.#options.now())
    this.#isCalm = false
    this.#settle()
  }

  /** Removes every aura, or those of one kind, or those of one kind from one caster. */
  purge(kind?: AuraKind, casterId?: string): void {
    this.#controls.purge(kind, casterId)
    this.#settle()
  }

  /** Call once a frame, before the mover steps. */
  update(): void {
    this.#settle()
    if (this.#flight?.isDue(this.#options.now())) this.#flee(this.#flight)
    this.arbiter.update()
  }

  /** The control that owns the actor. `fear` only while no other holds it still. */
  get control(): ControlKind | undefined {
    return this.#isCalm ? undefined : this.#settle().current
  }

  /** The latest fear on the actor, even while another control holds it. */
  get fear(): AppliedAura | undefined {
    return this.#settle().fear
  }

  /** The flee decision in force: a leg and its rest, or the pause before a retry. */
  get fleeDecision(): FleeDecision | undefined {
    this.#settle()
    return this.#flight?.decision
  }

  /** Whether the actor may attack and cast. It may walk and jump only while `control` is undefined. */
  get canAct(): boolean {
    return this.#settle().canAct
  }

  /** The speed at which the mover should step now. */
  get speedYardsPerSecond(): number {
    const { tuning, baseSpeedYardsPerSecond } = this.#options
    const base = baseSpeedYardsPerSecond?.() ?? tuning.actors.speedYardsPerSecond
    return (
      base *
      (this.#isCalm ? 1 : this.#settle().speedFactor) *
      (this.arbiter.isSprinting ? tuning.actors.sprintFactor : 1)
    )
  }

  /**
   * Brings the mover in line with the auras as they are now. Every way in passes through here, since a request
   * may come after an aura has run out and before the next update.
   */
  #settle(): Controls {
    const controls = this.#controls
    if (this.#isCalm) return controls
    controls.expire(this.#options.now())
    const { current, fear } = controls
    const steering = current === 'fear' && !fear?.cower ? fear : undefined
    const wasControlled = this.#isControlled
    this.#isControlled = current !== undefined
    this.#isCalm = controls.isEmpty

    if (steering !== this.#flight?.aura) {
      this.#flight?.interrupt()
      this.#flight = steering && this.#flightOf(steering)
      this.#options.mover.stop()
    }
    if (this.#isControlled && !wasControlled) {
      this.#options.mover.stop()
      this.arbiter.yieldToControl()
    }
    return controls
  }

  #flightOf(aura: AppliedAura): Flight {
    const flight = this.#flights.get(aura) ?? new Flight(aura)
    this.#flights.set(aura, flight)
    return flight
  }

  #flee(flight: Flight): void {
    const { actorId, mover, fear, now, onFlee } = this.#options
    const { casterId } = flight.aura
    const decision = flight.decide(fear, {
      actorId,
      nowMs: now(),
      from: [...mover.position()],
      facing: mover.forward?.(),
      casterPosition: casterId === undefined ? undefined : mover.locate(casterId),
      speedYardsPerSecond: this.speedYardsPerSecond,
    })
    if (decision.outcome === 'moving') mover.walk(decision.waypoints)
    else mover.stop()
    onFlee?.(decision)
  }
}
