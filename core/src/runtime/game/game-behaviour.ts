import { DroverError } from '../../problems/index.ts'
import type { TunedBehaviour } from '../behaviours/index.ts'
import type { Command, EventOf } from '../commands/index.ts'
import { goalOf, type Actor, type Roster, type World } from '../crowd/index.ts'
import { checkedCommand } from './check-input.ts'
import type { CrowdActor } from './crowd-actor.ts'

/**
 * What a behaviour wants: one of `point`, `chase` and `follow`, written as in a `request` command.
 * @public
 * @example
 * const intent: MoveIntent = { chase: { target: 'king', rangeYards: 4 }, hold: true }
 */
export type MoveIntent = Omit<
  Extract<Command, { type: 'request' }>,
  'type' | 'actor' | 'source' | 'force' | 'direct'
>

/**
 * A behaviour of the game's own. It competes through the arbiter as a built-in one does, its paths bend round hazards,
 * and it is silent while its actor is dead, under a control or told to stop.
 * @example
 * const guard: GameBehaviour = {
 *   name: 'guard',
 *   source: 'ESCORT',
 *   suits: (actor) => actor.class === 'paladin',
 *   think: () => (king.target ? { chase: { target: 'king', rangeYards: 3 } } : undefined),
 * }
 */
export interface GameBehaviour {
  /** What events call it. */
  readonly name: string
  /** One of the tuning's sources, or of the crowd's own. */
  readonly source: string
  /** How often it thinks and asks. 250 by default. */
  readonly intervalMs?: number
  /** Whether an actor runs it, which is asked as the actor joins. By default every bot does. */
  suits?(actor: CrowdActor): boolean
  /** What it wants now, or undefined to let go. It may read the crowd, and must not change it. */
  think(actor: CrowdActor): MoveIntent | undefined
}

const DEFAULT_INTERVAL_MS = 250

interface Host {
  readonly world: World
  readonly roster: Roster
  handleOf(actor: Actor): CrowdActor
  /** The game's error must not leave a tick half done, so it is kept until the tick is over. */
  defer(error: unknown): void
}

/** @internal */
export function schedulable(behaviour: GameBehaviour, host: Host): TunedBehaviour {
  const { name, source, intervalMs = DEFAULT_INTERVAL_MS } = behaviour
  if (!name || typeof behaviour.think !== 'function' || !Number.isInteger(intervalMs) || intervalMs < 1) {
    const remedy = 'Give it a name, a source and a think function; any intervalMs is a whole number above 0.'
    throw new DroverError({
      code: 'bad-behaviour',
      message: `The behaviour "${name}" cannot be run.`,
      remedy,
    })
  }
  function guarded<Result>(work: () => Result): Result | undefined {
    try {
      return work()
    } catch (error) {
      host.defer(error)
      return undefined
    }
  }
  function think(actor: Actor) {
    const intent = behaviour.think(host.handleOf(actor))
    if (!intent) return undefined
    const command = { ...intent, type: 'request', actor: actor.id, source }
    const request = checkedCommand(command, host.world, host.roster) as EventOf<'request'>
    const { reason, hold, sprint } = request
    return { goal: goalOf(host.world, request), reason, hold, sprint, avoidHazards: true }
  }
  return {
    name,
    source,
    intervalMs,
    cue: 'always',
    isForTheDead: false,
    suits: (actor) => guarded(() => behaviour.suits?.(host.handleOf(actor)) ?? actor.kind === 'bot') ?? false,
    begin: (actor) => () => guarded(() => think(actor)),
  }
}
