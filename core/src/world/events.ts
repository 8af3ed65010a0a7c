import type { EndCause, MoveRequest, RequestResult } from '../arbiter/index.ts'
import type { Aura, AuraKind } from '../controls/index.ts'
import type { FleeDecision } from '../fear/index.ts'
import type { EventOf, Key } from '../scenario/index.ts'
import type { Actor } from './actor.ts'
import type { Area } from './hazard.ts'

export interface WorldRequest extends MoveRequest {
  /** The behaviour that asked. A scenario's own request has none. */
  readonly behaviour?: string
  readonly avoidHazards?: boolean | undefined
  readonly avoidObstacles?: boolean | undefined
  /** Makes it a dash, at this many times the actor's speed. */
  readonly dashFactor?: number | undefined
}

/** How a step differs from a walk at the actor's own speed. */
export type StepKind = 'dash' | 'pull' | 'relocation' | 'link' | 'catch-up' | 'air'

/** What can befall an actor that needs no translating for a trace. */
export type Incident =
  | { readonly type: 'health'; readonly percent: number }
  | { readonly type: 'death' | 'release' | 'revive' }
  | { readonly type: 'cast'; readonly outcome: 'started' | 'suppressed' | 'interrupted' | 'finished' }
  | { readonly type: 'ability'; readonly ability: string }
  | { readonly type: 'pull'; readonly target: string; readonly outcome: 'pulled' | 'suppressed' | 'blocked' }
  | { readonly type: 'order'; readonly order: EventOf<'order'>['order'] }
  | { readonly type: 'errand'; readonly done: 'quest' | 'loot' | 'flag' | 'capture' | 'post' }
  | { readonly type: 'input'; readonly keys: readonly Key[]; readonly headingDegrees: number }

/** Something that happened at the world's present time. Positions are in the local frame. */
export type WorldEvent =
  | {
      readonly type: 'request'
      readonly actor: Actor
      readonly request: WorldRequest
      readonly result: RequestResult
    }
  | { readonly type: 'end'; readonly actor: Actor; readonly request: WorldRequest; readonly cause: EndCause }
  | { readonly type: 'flee'; readonly actor: Actor; readonly decision: FleeDecision }
  | { readonly type: 'aura'; readonly actor: Actor; readonly aura: Aura }
  | { readonly type: 'purge'; readonly actor: Actor; readonly kind: AuraKind | undefined }
  | { readonly type: 'target'; readonly actor: Actor; readonly target: Actor | undefined }
  | { readonly type: 'spawn' | 'remove'; readonly actor: Actor }
  | { readonly type: 'incident'; readonly actor: Actor; readonly incident: Incident }
  | { readonly type: 'door'; readonly door: string; readonly open: boolean }
  | { readonly type: 'obstacle'; readonly area: Area }
  | { readonly type: 'shout'; readonly actor: Actor; readonly area: Area }
  | { readonly type: 'hazard'; readonly area: Area }
