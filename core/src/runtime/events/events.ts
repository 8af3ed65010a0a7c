import type { Vec3 } from '../../space/index.ts'
import type { EndCause, Goal, Outcome } from '../arbiter/index.ts'
import type { ActorKind, Key, OrderKind } from '../commands/index.ts'
import type { FleeDecision } from '../fear/index.ts'
import type { AuraKind, ControlKind } from '../status-effects/index.ts'
import type { ClassName, Role } from '../tuning/index.ts'

export const STEP_KINDS = ['dash', 'pull', 'relocation', 'link', 'catch-up', 'air'] as const

/**
 * How a step differs from a walk at the actor's own speed.
 * @example
 * crowd.listen(({ actor, by }) => by === 'link' && playJump(actor), ['position'])
 */
export type StepKind = (typeof STEP_KINDS)[number]

/** What can befall an actor, with no position to it. */
export type Incident =
  | { readonly type: 'health'; readonly percent: number }
  | { readonly type: 'death' | 'release' | 'revive' | 'remove' }
  | { readonly type: 'cast'; readonly outcome: 'started' | 'suppressed' | 'interrupted' | 'finished' }
  | { readonly type: 'ability'; readonly ability: string }
  | { readonly type: 'pull'; readonly target: string; readonly outcome: 'pulled' | 'suppressed' | 'blocked' }
  | { readonly type: 'order'; readonly order: OrderKind }
  | { readonly type: 'errand'; readonly done: 'quest' | 'loot' | 'flag' | 'capture' | 'post' }
  | { readonly type: 'input'; readonly keys: readonly Key[]; readonly headingDegrees: number }
  | { readonly type: 'end'; readonly source: string; readonly cause: EndCause }
  | { readonly type: 'purge'; readonly aura: AuraKind | undefined }
  | { readonly type: 'target'; readonly target: string | undefined }
  | {
      readonly type: 'aura'
      readonly aura: AuraKind
      readonly caster: string | undefined
      readonly durationMs: number
      readonly speedFactor: number | undefined
      readonly cower: boolean
    }

interface Spawn {
  readonly type: 'spawn'
  readonly position: Vec3
  readonly kind: ActorKind
  readonly team: string
  readonly class: ClassName | undefined
  readonly role: Role | undefined
  readonly agent: string
}

/** A request, and what the arbiter said. The fields are those of `MoveRequest` and `RequestResult`. */
interface Request {
  readonly type: 'request'
  readonly source: string
  readonly outcome: Outcome
  /** The behaviour that asked. A command's own request has none. */
  readonly behaviour: string | undefined
  readonly reason: string | undefined
  readonly goal: Goal
  readonly hold: boolean
  readonly sprint: boolean
  readonly force: boolean
  readonly direct: boolean
  readonly blockedBy: string | undefined
  readonly isBlockedByForce: boolean
  readonly displaced: string | undefined
  readonly wouldBe: Outcome | undefined
}

interface Flee extends Pick<
  FleeDecision,
  'band' | 'outcome' | 'from' | 'drawnYards' | 'candidate' | 'nextDecisionAtMs'
> {
  readonly type: 'flee'
  readonly caster: string | undefined
  /** As the bands measure it. Undefined without a caster in the world. */
  readonly casterYards: number | undefined
  /** These two: of a leg that is walked. */
  readonly goal: Vec3 | undefined
  readonly pathYards: number | undefined
}

/** What governed an actor's step in this tick. It comes in an actor's first tick, and whenever any of it changes. */
export interface State {
  readonly type: 'state'
  readonly source: string | undefined
  readonly control: ControlKind | undefined
  /** Who cast the fear that is on it, while that actor is in the world. */
  readonly caster: string | undefined
  /** A fear holds it for a retry. */
  readonly isFrozen: boolean
  /** A ghost runs back to its corpse. */
  readonly condition: 'casting' | 'dead' | 'ghost' | undefined
  readonly healthPercent: number
  readonly speedYardsPerSecond: number
}

type Motion =
  /** A new path, which starts where the actor stood. It is empty when the actor has nowhere left to go. */
  | { readonly type: 'path'; readonly waypoints: readonly Vec3[] }
  /** It moved. `nextWaypoint` is the index of the first still ahead on its path. */
  | {
      readonly type: 'position'
      readonly position: Vec3
      readonly by: StepKind | undefined
      readonly nextWaypoint: number
    }
  /** It turned. `facing` is a level direction of length 1. */
  | { readonly type: 'turn'; readonly facing: Vec3 }

interface Disc {
  readonly position: Vec3
  readonly radiusYards: number
  readonly untilMs: number
}

/**
 * Something that happened in a crowd, as plain data in world coordinates. A trace is these, a line each.
 * Whatever is decided in a tick has the time at which the tick began. Then come its `position` and `turn` events,
 * and last its `tick`, with the time at which it ended.
 * @example
 * crowd.listen((event) => {
 *   if (event.type === 'flee' && event.outcome === 'moving') scream(event.actor)
 * })
 */
export type CrowdEvent = { readonly atMs: number } & (
  | ({ readonly actor: string } & (Incident | Spawn | Request | Flee | State | Motion))
  | ({ readonly type: 'shout'; readonly actor: string } & Disc)
  | ({ readonly type: 'hazard' | 'obstacle' } & Disc)
  | { readonly type: 'door'; readonly door: string; readonly open: boolean }
  | { readonly type: 'tick' }
)

/**
 * The events of one or more types.
 * @example
 * const deaths: CrowdEventOf<'death'>[] = []
 */
export type CrowdEventOf<Type extends CrowdEvent['type']> = CrowdEvent & { readonly type: Type }

export const EVENT_TYPES = [
  ...[
    'spawn',
    'remove',
    'state',
    'path',
    'position',
    'turn',
    'tick',
    'request',
    'end',
    'flee',
    'aura',
    'purge',
  ],
  ...[
    'target',
    'health',
    'death',
    'release',
    'revive',
    'cast',
    'ability',
    'pull',
    'order',
    'errand',
    'input',
  ],
  ...['shout', 'hazard', 'obstacle', 'door'],
] as readonly CrowdEvent['type'][]
