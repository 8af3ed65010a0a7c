import type { EndCause, Goal, Outcome } from '../arbiter/index.ts'
import type { AuraKind } from '../controls/index.ts'
import type { FleeDecision } from '../fear/index.ts'
import { toShownWorld, type Frame, type Vec3 } from '../space/index.ts'
import type { Incident, StepKind, WorldEvent } from '../world/index.ts'

type Maybe<Fields> = { readonly [Key in keyof Fields]?: Fields[Key] | undefined }

type RequestFields = { source: string; outcome: Outcome; goal: Goal } & Maybe<{
  behaviour: string
  reason: string
  hold: true
  sprint: true
  force: true
  direct: true
  blockedBy: string
  displaced: string
  wouldBe: Outcome
}>

type FleeFields = Pick<
  FleeDecision,
  'band' | 'outcome' | 'from' | 'drawnYards' | 'candidate' | 'nextDecisionAtMs'
> &
  Maybe<{ caster: string; goal: Vec3; pathYards: number }>

type AreaFields = { position: Vec3; radiusYards: number; untilMs: number }

type ActorFields =
  | Incident
  | { type: 'spawn' | 'position'; position: Vec3; by?: StepKind | undefined }
  | ({ type: 'request' } & RequestFields)
  | { type: 'end'; source: string; cause: EndCause }
  | ({ type: 'flee' } & FleeFields)
  | ({ type: 'aura'; aura: AuraKind; durationMs: number } & Maybe<{
      caster: string
      speedFactor: number
      cower: true
    }>)
  | { type: 'purge'; aura: AuraKind | undefined }
  | { type: 'target'; target: string | undefined }
  | { type: 'remove' }
  | ({ type: 'shout' } & AreaFields)

/** One line of a trace. Positions are in world coordinates, and what is undefined is left out. */
export type TraceRecord = { atMs: number } & (
  | ({ actor: string } & ActorFields)
  | ({ type: 'hazard' | 'obstacle' } & AreaFields)
  | { type: 'door'; door: string; open: boolean }
)

const whenSet = (flag: boolean | undefined): true | undefined => flag || undefined
const rounded = (yards: number): number => Math.round(yards * 10_000) / 10_000

export function recordOf(event: WorldEvent, atMs: number, frame: Frame): TraceRecord {
  const shown = (point: Vec3): Vec3 => toShownWorld(frame, point)
  if (event.type === 'door') return { type: 'door', atMs, door: event.door, open: event.open }
  if ('area' in event) {
    const { centre, radiusYards, untilMs } = event.area
    const area = { position: shown(centre), radiusYards, untilMs }
    return event.type !== 'shout'
      ? { type: event.type, atMs, ...area }
      : { type: 'shout', atMs, actor: event.actor.id, ...area }
  }

  const who = { atMs, actor: event.actor.id }
  switch (event.type) {
    case 'request':
      return { type: 'request', ...who, ...requestFields(event, shown) }
    case 'end':
      return { type: 'end', ...who, source: event.request.source, cause: event.cause }
    case 'flee':
      return { type: 'flee', ...who, ...fleeFields(event, shown) }
    case 'aura': {
      const { kind, casterId, durationMs, speedFactor, cower } = event.aura
      return {
        type: 'aura',
        ...who,
        aura: kind,
        caster: casterId,
        durationMs,
        speedFactor,
        cower: whenSet(cower),
      }
    }
    case 'purge':
      return { type: 'purge', ...who, aura: event.kind }
    case 'target':
      return { type: 'target', ...who, target: event.target?.id }
    case 'incident':
      return Object.assign({ type: event.incident.type }, who, event.incident)
    case 'spawn':
      return { type: 'spawn', ...who, position: shown(event.actor.position) }
    case 'remove':
      return { type: 'remove', ...who }
  }
}

type EventOf<Type> = Extract<WorldEvent, { type: Type }>

function requestFields({ request, result }: EventOf<'request'>, shown: (point: Vec3) => Vec3): RequestFields {
  const { source, goal, behaviour, reason } = request
  const { outcome, blockedBy, displaced, wouldBe } = result
  return {
    source,
    outcome,
    behaviour,
    reason,
    goal: goal.kind === 'point' ? { kind: 'point', point: shown(goal.point) } : goal,
    hold: whenSet(request.hold),
    sprint: whenSet(request.sprint),
    force: whenSet(request.force),
    direct: whenSet(result.direct),
    blockedBy,
    displaced,
    wouldBe,
  }
}

function fleeFields({ actor, decision }: EventOf<'flee'>, shown: (point: Vec3) => Vec3): FleeFields {
  return {
    band: decision.band,
    outcome: decision.outcome,
    caster: actor.controller.fear?.casterId,
    from: shown(decision.from),
    drawnYards: rounded(decision.drawnYards),
    candidate: shown(decision.candidate),
    ...(decision.outcome === 'moving' && {
      goal: shown(decision.goal),
      pathYards: rounded(decision.pathYards),
    }),
    nextDecisionAtMs: decision.nextDecisionAtMs,
  }
}
