import { DroverError, figure, suggestName } from '../../problems/index.ts'
import { BehaviourScheduler } from '../behaviours/index.ts'
import { MAX_SEED, sourceFaults, TICK_MS, type ActorEntry, type Command } from '../commands/index.ts'
import {
  applyCommand,
  finishCasts,
  heedAreas,
  Locomotion,
  placeEntry,
  presentEvents,
  publishStates,
  publishSteps,
  republish,
  Roster,
  updateRoutes,
  World,
  type Actor,
} from '../crowd/index.ts'
import { EVENT_TYPES, type CrowdEvent, type CrowdEventOf } from '../events/index.ts'
import type { Level } from '../navigation/level.ts'
import type { TraceRecorder } from '../recorder/index.ts'
import { parseTuning, type Tuning } from '../tuning/index.ts'
import { checkedCommand, checkedEntry, checkHeads } from './check-input.ts'
import { ActorHandle, type CrowdActor, type CrowdInsides } from './crowd-actor.ts'
import { schedulable, type GameBehaviour } from './game-behaviour.ts'

/**
 * What a crowd is made of.
 * @example
 * new Crowd({ level, tuning, seed: 7, sources: { ESCORT: 200 }, behaviours: [guard] })
 */
export interface CrowdOptions {
  /** From `loadLevel`. */
  readonly level: Level
  /** From `parseTuning`. */
  readonly tuning: Tuning
  /** Decides every draw: a whole number from 0 to 2³² − 1. It is 1 by default, as a scenario's is. */
  readonly seed?: number | undefined
  /** The game's own sources, with their priorities. A tuning that declares one of them has the last word. */
  readonly sources?: Readonly<Record<string, number>>
  /** The game's own behaviours. */
  readonly behaviours?: readonly GameBehaviour[]
}

/**
 * How an actor is added.
 * @example
 * const you = crowd.add({ id: 'you', kind: 'player', position }, { external: true })
 */
export interface AddOptions {
  /** The game moves it: it calls `setPosition`, and reads `wantedVelocity`. */
  readonly external?: boolean
}

/** A longer step is a clock's mistake, and would freeze the game while it was worked through. */
const LONGEST_STEP_MS = 60_000
/** Frame times that add up to a tick do so only to within rounding. */
const ROUNDING_MS = 1e-6

/**
 * A level with its moving actors: all that the studio runs. The same level, tuning, seed and calls give the same
 * positions everywhere. A call that is refused throws a `DroverError`, and changes nothing.
 * @example
 * const crowd = new Crowd({ level, tuning, seed: 1 })
 * const healer = crowd.add({ id: 'healer', kind: 'bot', position: [0, 0, 0] })
 * crowd.apply({ type: 'request', actor: 'healer', source: 'QUEST', point: [30, 0, 0] })
 * crowd.step(16.7)
 */
export class Crowd {
  readonly #options: CrowdOptions
  readonly #world: World
  readonly #roster: Roster
  readonly #locomotion: Locomotion
  readonly #scheduler: BehaviourScheduler
  readonly #insides: CrowdInsides
  readonly #handles = new WeakMap<Actor, CrowdActor>()
  #carriedMs = 0
  #isBusy = false
  /** What the game's own code has thrown during this call. */
  #errors: unknown[] = []

  constructor(options: CrowdOptions) {
    const { level, seed = 1, behaviours = [] } = options
    if (!(level as Partial<Level> | undefined)?.navmesh)
      refuse('bad-level', 'A crowd has no level.', 'Give it the result of: await loadLevel(bytes)')
    if (!Number.isInteger(seed) || seed < 0 || seed > MAX_SEED)
      refuse('bad-value', `A seed cannot be ${seed}.`, `Use a whole number from 0 to ${MAX_SEED}.`)
    this.#options = options
    const world = (this.#world = new World(level, this.#withOwnSources(options.tuning), seed))
    const roster = (this.#roster = new Roster(world))
    this.#locomotion = new Locomotion(world)
    this.#insides = { world, locomotion: this.#locomotion, tickShare: () => this.#carriedMs / TICK_MS }
    const host = { world, roster, handleOf: (actor: Actor) => this.#handleOf(actor), defer: this.#defer }
    this.#scheduler = new BehaviourScheduler(
      world,
      behaviours.map((behaviour) => schedulable(behaviour, host)),
    )
  }

  /** The time that the ticks so far add up to. */
  get nowMs(): number {
    return this.#world.nowMs
  }

  /** The tuning in force, with the game's own sources. */
  get tuning(): Tuning {
    return this.#world.tuning
  }

  /** Those in the world, in the order that they came, with the pets and totems that classes bring. */
  get actors(): CrowdActor[] {
    const { present, actors } = this.#world
    return [...present.map((index) => actors[index]!), ...this.#roster.newcomers].map((actor) =>
      this.#handleOf(actor),
    )
  }

  /** The actor of that id, unless there is none or it has been removed. */
  get(id: string): CrowdActor | undefined {
    const actor = this.#roster.membersOf(id).find((member) => member.id === id)
    return actor && this.#handleOf(actor)
  }

  /**
   * Sets an actor down on the navmesh. With a `count` it makes a group, and gives the first member. Its leader or owner
   * may be added after it, until the next `apply` or `step`. Its class's pet and totem come then.
   */
  add(entry: ActorEntry, { external = false }: AddOptions = {}): CrowdActor {
    this.#requireAtRest()
    const placements = placeEntry(this.#world, checkedEntry(entry, external, this.#world, this.#roster))
    return this.#handleOf(placements.map((placement) => this.#roster.add(placement, external))[0]!)
  }

  /** Takes an actor or a group out of the world, with any pet and totem that its class brought. */
  remove(id: string): void {
    this.apply({ type: 'remove', actor: id })
  }

  /** Makes something happen now. A command that befalls an actor who has lately been removed does nothing. */
  apply(command: Command): void {
    this.#run(() =>
      applyCommand(this.#world, this.#roster, checkedCommand(command, this.#world, this.#roster)),
    )
  }

  /** Lets time pass, from 0 to 60,000 ms: it runs the 50 ms ticks that are due, and carries the rest over. */
  step(ms: number): void {
    if (!(typeof ms === 'number' && ms >= 0 && ms <= LONGEST_STEP_MS)) {
      const remedy = `Give the frame's time in milliseconds, from 0 to ${figure(LONGEST_STEP_MS)}. After a pause, cap it.`
      refuse('bad-time-step', `A crowd cannot step ${String(ms)} ms.`, remedy)
    }
    this.#run(() => (this.#carriedMs += ms))
    while (this.#carriedMs >= TICK_MS - ROUNDING_MS) {
      this.#carriedMs = Math.max(0, this.#carriedMs - TICK_MS)
      this.#run(() => this.#tick())
    }
  }

  /** Runs on another tuning from now on. Requests go on, and if behaviours or classes differ, those think afresh. */
  setTuning(tuning: Tuning): void {
    const [before, after] = [this.#world.tuning, this.#withOwnSources(tuning)]
    const differs = (key: keyof Tuning): boolean => JSON.stringify(before[key]) !== JSON.stringify(after[key])
    if (!(Object.keys(after) as (keyof Tuning)[]).some(differs)) return
    this.#run(() => {
      this.#world.setTuning(after)
      if ((['behaviours', 'ownBehaviours', 'classes'] as const).some(differs)) this.#scheduler.retune()
    })
  }

  /**
   * Calls `listener` with each event of these types, or of every type, once the command or tick that caused it is over.
   * It may call the crowd. Gives a function that stops it.
   */
  listen<Type extends CrowdEvent['type'] = CrowdEvent['type']>(
    listener: (event: CrowdEventOf<Type>) => void,
    types: readonly Type[] = EVENT_TYPES as readonly Type[],
  ): () => void {
    for (const type of types.filter((each) => !EVENT_TYPES.includes(each)))
      refuse('bad-value', `There is no event "${type}".`, suggestName(type, EVENT_TYPES))
    republish(this.#world)
    return this.#world.events.subscribe(listener as (event: CrowdEvent) => void, types)
  }

  /** Has `recorder` take down this crowd from now on, in place of all that it had. Gives a function that stops it. */
  record(recorder: TraceRecorder): () => void {
    const world = this.#world
    const types = EVENT_TYPES.filter((type) => type !== 'turn')
    return recorder.follow((hear) => {
      for (const event of presentEvents(world)) hear(event, world.level.world)
      return this.listen((event) => hear(event, world.level.world), types)
    })
  }

  #tick(): void {
    const world = this.#world
    const { poses, settled, previous, stepKinds } = world.table
    heedAreas(world)
    this.#scheduler.update()
    updateRoutes(world)
    this.#locomotion.step()
    publishStates(world)
    world.advanceClock(TICK_MS)
    finishCasts(world)
    publishSteps(world)

    previous.copy(settled)
    settled.copy(poses)
    // It is drawn where it was put, and not on its way there.
    for (const index of world.present)
      if (stepKinds[index] === 'relocation') previous.put(index, poses.at(index))
    stepKinds.fill(undefined)
  }

  /** Admits whoever has been added, does the work, and tells the listeners. It then throws the first error, if any. */
  #run(work: () => unknown): void {
    this.#requireAtRest()
    const errors: unknown[] = []
    const outer = this.#errors
    this.#errors = errors
    this.#isBusy = true
    try {
      const { newcomers } = this.#roster
      for (const actor of this.#roster.admitNewcomers()) this.#scheduler.restart(actor)
      if (newcomers.length > 0) checkHeads(newcomers, this.#roster)
      work()
    } catch (error) {
      errors.unshift(error)
    }
    this.#isBusy = false
    this.#world.events.deliver(this.#defer)
    this.#errors = outer
    if (errors.length > 0) throw errors[0]
  }

  readonly #defer = (error: unknown): void => void this.#errors.push(error)

  #requireAtRest(): void {
    if (this.#world.level.navmesh.isDisposed)
      refuse(
        'disposed',
        "This crowd's level has been disposed.",
        'Load the level again, and make a new crowd.',
      )
    if (this.#isBusy)
      refuse(
        'busy',
        'A behaviour cannot change the crowd while it thinks.',
        'Do that in a listener, or after step.',
      )
  }

  #handleOf(actor: Actor): CrowdActor {
    let handle = this.#handles.get(actor)
    if (!handle) this.#handles.set(actor, (handle = new ActorHandle(actor, this.#insides)))
    return handle
  }

  /** A checked copy, which the game cannot change under the crowd's feet. */
  #withOwnSources(given: Tuning): Tuning {
    if (!(given as Partial<Tuning> | undefined)?.priorities)
      refuse('bad-value', 'A crowd has no tuning.', 'Give it the result of parseTuning, or defaultTuning.')
    const own = Object.entries(this.#options.sources ?? {})
      .filter(([name]) => !Object.hasOwn(given.priorities, name))
      .map(([name, priority]) => [name, { priority }] as const)
    const tuning = parseTuning({ ...given, sources: { ...given.sources, ...Object.fromEntries(own) } })
    const faults = (this.#options.behaviours ?? []).flatMap(({ source }) =>
      sourceFaults({ type: 'request', source }, tuning),
    )
    if (faults.length > 0) throw new DroverError(faults)
    return tuning
  }
}

function refuse(code: string, message: string, remedy: string): never {
  throw new DroverError({ code, message, remedy })
}
