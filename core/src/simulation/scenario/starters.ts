// What a new entry holds, and what else has to change with a value, so that a scenario is valid at every step.
import { DroverError } from '../../problems/index.ts'
import { BOT_KEYS, memberIds, type ScenarioActor, type ScenarioEvent } from '../../runtime/commands/index.ts'
import type { Tuning } from '../../runtime/tuning/index.ts'
import type { Vec3 } from '../../space/index.ts'
import type { Expectation } from './expectation-schema.ts'
import type { Scenario } from './scenario-schema.ts'

export interface Occasion {
  readonly scenario: Scenario
  /** Whom the entry should be about, if it suits. */
  readonly actorId: string | undefined
  readonly atMs: number
  readonly doors: readonly string[]
  readonly zones: readonly string[]
}

type Values = Readonly<Record<string, unknown>>
type Suits = (actor: ScenarioActor) => boolean

const DURATION_MS = 5000
const SOURCE = 'QUEST'

const isClassedBot: Suits = ({ kind, class: className }) => kind === 'bot' && className !== undefined
const isMonster: Suits = ({ kind }) => kind === 'npc'
const SUBJECTS: Partial<Record<ScenarioEvent['type'], Suits>> = {
  input: ({ kind }) => kind === 'player',
  order: ({ kind }) => kind === 'bot',
  post: isClassedBot,
  attack: (actor) => actor.class !== undefined || actor.kind === 'player' || actor.kind === 'summon',
}

function subjectOf({ scenario: { actors }, actorId }: Occasion, suits: Suits = () => true): ScenarioActor {
  const chosen = actors.filter((actor) => actor.id === actorId || memberIds(actor).includes(actorId ?? ''))
  return [...chosen, ...actors].find(suits) ?? actors[0]!
}

/** One actor, an enemy if there is any. */
function otherThan(subject: ScenarioActor, { actors }: Scenario): string {
  const others = actors.filter((actor) => actor !== subject)
  return memberIds(
    others.find((actor) => isMonster(actor) !== isMonster(subject)) ?? others[0] ?? subject,
  )[0]!
}

function firstOf(names: readonly string[], kind: string): string {
  if (names.length > 0) return names[0]!
  const [message, remedy] = [`The project has no ${kind}.`, `Draw one with the viewport's tools first.`]
  throw new DroverError({ code: `unknown-${kind}`, message, remedy })
}

export type Casting = Pick<ScenarioActor, 'kind' | 'class' | 'count'>

export function starterActor(
  { actors }: Scenario,
  casting: Casting,
  position: Vec3,
): Values & { id: string } {
  const { kind, class: className, count } = casting
  const taken = new Set(actors.flatMap((actor) => [actor.id, ...memberIds(actor)]))
  const noun = kind === 'bot' ? (className ?? kind) : kind === 'npc' ? 'monster' : kind
  const stem = count === undefined ? noun : `${noun}s`
  // With a hyphen before it, the number would read as that of a group's member.
  let id = stem
  for (let number = 2; taken.has(id) || taken.has(`${id}-1`); number++) id = `${stem}${number}`
  const owner = actors.find((actor) => actor.kind === 'bot' || actor.kind === 'player')
  const isOwned = kind === 'summon' || kind === 'totem'
  return {
    id,
    kind,
    class: className,
    count,
    owner: isOwned && owner ? memberIds(owner)[0] : undefined,
    position,
  }
}

export function starterEvent(type: ScenarioEvent['type'], occasion: Occasion): Values {
  const casts = (type === 'shout' || type === 'cast') && occasion.actorId === undefined
  const subject = subjectOf(occasion, casts ? isMonster : SUBJECTS[type])
  const { id: actor, position } = subject
  const other = otherThan(subject, occasion.scenario)
  const durationMs = DURATION_MS
  const fields: Record<typeof type, Values> = {
    request: { actor, source: SOURCE, point: position },
    post: { actor, point: position },
    cancel: { actor, source: SOURCE },
    aura: { aura: 'fear', target: actor, caster: other === actor ? undefined : other, durationMs },
    purge: { target: actor },
    hazard: { under: actor, durationMs },
    shout: { caster: actor, durationMs },
    attack: { actor, target: other },
    damage: { target: actor, percent: 50 },
    heal: { target: actor, percent: 50 },
    death: { actor },
    cast: { caster: actor, durationMs },
    pull: { actor, target: other },
    door: { door: type === 'door' && firstOf(occasion.doors, 'door'), open: true },
    obstacle: { position, durationMs },
    order: { order: 'stop', actor },
    input: { actor, keys: ['forward'] },
    remove: { actor },
  }
  return { atMs: occasion.atMs, type, ...fields[type] }
}

export function starterExpectation(type: Expectation['type'], occasion: Occasion): Values {
  const { id: actor, position } = subjectOf(occasion)
  const fields: Record<typeof type, Values> = {
    source: { actor, source: SOURCE },
    reaches: { actor, position },
    zone: { actor, zone: type === 'zone' && firstOf(occasion.zones, 'zone'), stays: 'out' },
    still: { actor },
    flight: { actor, never: 'no-way-back' },
    problem: { never: 'fell', actor: occasion.actorId },
    metric: { metric: 'jitterEpisodes', actor: occasion.actorId, atMost: 0 },
  }
  return { type, ...fields[type] }
}

/** Of each of these, an event of that type takes exactly one. */
const ALTERNATIVES: Partial<Record<string, readonly string[]>> = {
  request: ['point', 'chase', 'follow'],
  hazard: ['position', 'under'],
  order: ['leader', 'actor'],
}

/** The keys that mean nothing for this actor. */
export function idleActorKeys({ kind, class: className }: Pick<ScenarioActor, 'kind' | 'class'>): string[] {
  const isBot = kind === 'bot' && className !== undefined
  return [
    ...(isBot ? [] : [...BOT_KEYS, 'companions']),
    ...(className === undefined ? ['role'] : []),
    ...(kind === 'summon' || kind === 'totem' ? [] : ['owner']),
    ...(kind === 'npc' ? [] : ['fearPolicy']),
  ]
}

const without = (keys: readonly string[]): Values => Object.fromEntries(keys.map((key) => [key, undefined]))

/** The keys to set along with this one. Undefined removes a key. */
export function actorChanges(actor: ScenarioActor, key: string, value: unknown, { classes }: Tuning): Values {
  const next = { ...actor, [key]: value }
  const losesRole = next.class && next.role && !classes[next.class].roles.includes(next.role)
  return { ...without([...idleActorKeys(next), ...(losesRole ? ['role'] : [])]), [key]: value }
}

/** As `actorChanges`. `place` is where a position starts that has become necessary. */
export function eventChanges(event: ScenarioEvent, key: string, value: unknown, place: Vec3): Values {
  const rivals = ALTERNATIVES[event.type] ?? []
  return {
    ...(rivals.includes(key) && value !== undefined && without(rivals)),
    ...(event.type === 'aura' &&
      key === 'aura' &&
      value === 'speed' && { speedFactor: event.speedFactor ?? 0.5 }),
    ...(event.type === 'order' &&
      key === 'order' && { position: value === 'pull' ? (event.position ?? place) : undefined }),
    [key]: value,
  }
}
