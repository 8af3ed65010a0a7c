import type { EndCause, MoveRequest, RequestResult } from '../arbiter/index.ts'
import type { Aura, AuraKind } from '../controls/index.ts'
import type { FleeDecision } from '../fear/index.ts'
import type { Actor } from './actor.ts'
import type { Area } from './hazard.ts'

export interface WorldRequest extends MoveRequest {
  /** The behaviour that asked. A scenario's own request has none. */
  readonly behaviour?: string
  readonly avoidHazards?: boolean | undefined
}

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
  | { readonly type: 'remove'; readonly actor: Actor }
  | { readonly type: 'shout'; readonly actor: Actor; readonly area: Area }
  | { readonly type: 'hazard'; readonly area: Area }
