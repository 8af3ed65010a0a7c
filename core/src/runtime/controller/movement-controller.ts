import type { Vec3 } from '../../space/index.ts'
import { Arbiter, type ArbiterOptions, type MoveRequest, type Mover } from '../arbiter/index.ts'
import { FleeState, type FearPolicy, type FleeDecision } from '../fear/index.ts'
import {
  StatusEffects,
  type AppliedAura,
  type Aura,
  type AuraKind,
  type ControlKind,
} from '../status-effects/index.ts'
import type { Tuning } from '../tuning/index.ts'

/**
 * A mover that can also be made to flee.
 * @example
 * const fleeing: ActorMover = { ...mover, walk: (waypoints) => unit.follow(waypoints) }
 */
export interface ActorMover<Request extends MoveRequest = MoveRequest, Route = unknown> extends Mover<
  Request,
  Route
> {
  /** Replaces the current walk with these waypoints, to be walked in bounded steps. */
  walk(waypoints: readonly Vec3[]): void
  /** The direction in which the actor faces. Only `fear.addsFacing` needs it. */
  forward?(): Vec3
}

/**
 * What a movement controller is made of.
 * @example
 * const options: ControllerOptions = { actorId: 'healer', tuning, worldUnitsPerYard: 1, now, mover, fear }
 */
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

/**
 * All that moves one actor: controls first, then fear, then whatever its arbiter accepts.
 * @example
 * const controller = new MovementController({ actorId: 'healer', tuning, worldUnitsPerYard: 1, now, mover, fear })
 * controller.applyAura({ kind: 'fear', casterId: 'boss', durationMs: 8000 })
 * controller.update() // once a frame
 */
export class MovementController<Request extends MoveRequest = MoveRequest, Route = unknown> {
  readonly arbiter: Arbiter<Request, Route>
  /** It has no aura, and nothing is left of one. That is most actors most of the time, so it is quick to see. */
  #isCalm = true
  readonly #options: ControllerOptions<Request, Route>
  #tuning: Tuning
  readonly #controls = new StatusEffects()
  /** A fear that a later one overrode goes on with its own sequence when that ends. */
  readonly #fleeStates = new WeakMap<AppliedAura, FleeState>()
  /** The flight that steers the actor now. */
  #fleeState: FleeState | undefined
  #isControlled = false

  constructor(options: ControllerOptions<Request, Route>) {
    this.#options = options
    this.#tuning = options.tuning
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

  /** Uses another tuning from now on. Its `fear` policy is the game's to replace. */
  setTuning(tuning: Tuning): void {
    this.#tuning = tuning
    this.arbiter.setTuning(tuning)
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
    if (this.#fleeState?.isDue(this.#options.now())) this.#flee(this.#fleeState)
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
    return this.#fleeState?.decision
  }

  /** Whether the actor may attack and cast. It may walk and jump only while `control` is undefined. */
  get canAct(): boolean {
    return this.#settle().canAct
  }

  /** The speed at which the mover should step now. */
  get speedYardsPerSecond(): number {
    const tuning = this.#tuning
    const base = this.#options.baseSpeedYardsPerSecond?.() ?? tuning.actors.speedYardsPerSecond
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
  #settle(): StatusEffects {
    const controls = this.#controls
    if (this.#isCalm) return controls
    controls.expire(this.#options.now())
    const { current, fear } = controls
    const steering = current === 'fear' && !fear?.cower ? fear : undefined
    const wasControlled = this.#isControlled
    this.#isControlled = current !== undefined
    this.#isCalm = controls.isEmpty

    if (steering !== this.#fleeState?.aura) {
      this.#fleeState?.interrupt()
      this.#fleeState = steering && this.#fleeStateOf(steering)
      this.#options.mover.stop()
    }
    if (this.#isControlled && !wasControlled) {
      this.#options.mover.stop()
      this.arbiter.yieldToControl()
    }
    return controls
  }

  #fleeStateOf(aura: AppliedAura): FleeState {
    const fleeState = this.#fleeStates.get(aura) ?? new FleeState(aura)
    this.#fleeStates.set(aura, fleeState)
    return fleeState
  }

  #flee(fleeState: FleeState): void {
    const { actorId, mover, fear, now, onFlee } = this.#options
    const { casterId } = fleeState.aura
    const decision = fleeState.decide(fear, {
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
