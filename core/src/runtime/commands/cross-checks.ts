// What a schema cannot say of an actor or an event. A scenario's file and a crowd's calls are held to the same.
import { suggestName } from '../../problems/index.ts'
import type { JsonPath } from '../../settings/index.ts'
import { actorsNamedIn } from './actor-names.ts'
import type { ScenarioActor } from './actor-schema.ts'
import type { ScenarioEvent } from './event-schema.ts'

/** What only behaviours read. */
export const BOT_KEYS = ['leader', 'quest', 'objective', 'graveyard', 'wanders'] as const

export type Report = (path: JsonPath, code: string, message: string, remedy: string) => void
/** Finds an entry by its own name or by a member's. */
export type EntryOf = (name: string) => ScenarioActor | undefined

interface Names {
  readonly entryOf: EntryOf
  readonly known: () => readonly string[]
  /** The one key that may name a whole group. */
  readonly groupKey: string | undefined
}

export function checkActorNames(node: object, { entryOf, known, groupKey }: Names, report: Report): void {
  for (const [id, path] of actorsNamedIn(node)) {
    const entry = entryOf(id)
    if (!entry) report(path, 'unknown-actor', `There is no actor "${id}".`, suggestName(id, known()))
    else if (entry.id === id && entry.count !== undefined && path[0] !== groupKey)
      report(
        path,
        'bad-value',
        `"${id}" is a group, and this takes one actor.`,
        `Name one, such as "${id}-1".`,
      )
  }
}

export function checkActor(actor: ScenarioActor, entryOf: EntryOf, report: Report): void {
  const { id, kind } = actor
  if (actor.leader === id)
    report(['leader'], 'bad-value', `"${id}" cannot lead itself.`, 'Name another actor.')
  for (const key of ['role', ...BOT_KEYS] as const) {
    if (actor[key] === undefined) continue
    if (key !== 'role' && kind !== 'bot') {
      report([key], 'wrong-kind', `"${id}" is no bot, so its ${key} would do nothing.`, `Remove "${key}".`)
    } else if (actor.class === undefined) {
      const message = `"${id}" has no class, so its ${key} would do nothing.`
      report([key], 'needs-class', message, `Give it a "class", or remove "${key}".`)
    }
  }

  const isOwned = (each: ScenarioActor | undefined): boolean =>
    each?.kind === 'summon' || each?.kind === 'totem'
  if (actor.owner === undefined) return
  if (!isOwned(actor)) {
    report(['owner'], 'wrong-kind', `"${id}" is no summon or totem, so it has no owner.`, 'Remove "owner".')
  } else if (isOwned(entryOf(actor.owner))) {
    report(
      ['owner'],
      'wrong-kind',
      `"${actor.owner}" cannot own anything.`,
      'Name a player, a bot or an npc.',
    )
  }
}

export function checkEvent(event: ScenarioEvent, entryOf: EntryOf, report: Report): void {
  const needOneOf = (choices: Record<string, unknown>): void => {
    if (Object.values(choices).filter((value) => value !== undefined).length === 1) return
    const keys = Object.keys(choices).map((key) => `"${key}"`)
    const message = `This ${event.type} takes exactly one of ${keys.join(', ')}.`
    report([], 'one-of', message, 'Give one of them, and no other.')
  }
  const needOther = (actor: string, target: string | undefined): void => {
    if (actor === target)
      report([], 'bad-value', `"${actor}" cannot be its own target.`, 'Name another actor.')
  }

  if (event.type === 'request') {
    needOneOf({ point: event.point, chase: event.chase, follow: event.follow })
    needOther(event.actor, (event.chase ?? event.follow)?.target)
  } else if (event.type === 'hazard') {
    needOneOf({ position: event.position, under: event.under })
  } else if (event.type === 'aura' && event.aura === 'speed' && event.speedFactor === undefined) {
    report([], 'missing-key', 'A speed aura has no speedFactor.', 'Add one, such as 0.5 for half speed.')
  } else if (event.type === 'attack' || event.type === 'pull') {
    needOther(event.actor, event.target)
  } else if (event.type === 'order') {
    needOneOf({ leader: event.leader, actor: event.actor })
    if ((event.order === 'pull') !== (event.position !== undefined))
      report([], 'one-of', 'A pull order takes a position, and no other does.', 'Add or remove "position".')
  }
  const subject = 'actor' in event && event.actor !== undefined ? entryOf(event.actor) : undefined
  if (subject) checkSubject(event, subject, report)
}

function checkSubject(event: ScenarioEvent, { id, kind, ...actor }: ScenarioActor, report: Report): void {
  const { type } = event
  const neededKind = type === 'input' ? 'player' : type === 'order' || type === 'post' ? 'bot' : kind
  const needsClass =
    type === 'post' ||
    (type === 'order' && event.order !== 'stop' && event.order !== 'follow') ||
    (type === 'attack' && kind !== 'player' && kind !== 'summon')
  if (kind !== neededKind) {
    report(
      ['actor'],
      'wrong-kind',
      `"${id}" is no ${neededKind}, so it takes no ${type}.`,
      `Name a ${neededKind}.`,
    )
  } else if (needsClass && !actor.class) {
    const message = `"${id}" has no class, so this ${type} would do nothing.`
    report(['actor'], 'needs-class', message, 'Give it a "class", or send it a request.')
  }
}
