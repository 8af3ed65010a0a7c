import type { z } from 'zod'
import { suggestName } from '../problems/index.ts'
import { reportFault, reportRepeatedIds, type JsonPath } from '../settings/index.ts'
import { actorsNamedIn } from './actor-names.ts'
import type { ScenarioActor } from './actor-schema.ts'
import type { ScenarioEvent } from './event-schema.ts'
import type { Expectation } from './expectation-schema.ts'
import { memberIds, subjectKeyOf } from './groups.ts'
import type { Scenario } from './scenario-schema.ts'

/** What only behaviours read. */
export const BOT_KEYS = ['leader', 'quest', 'objective', 'graveyard', 'wanders'] as const

type Report = (path: JsonPath, code: string, message: string, remedy: string) => void
/** Each entry, by its own name and by its members'. */
type Entries = ReadonlyMap<string, ScenarioActor>

/** The faults that no single value shows. */
export function crossCheck(scenario: Scenario, context: z.RefinementCtx): void {
  const within =
    (...parent: JsonPath): Report =>
    (path, code, message, remedy) =>
      reportFault(context, { path: [...parent, ...path], code, message, remedy })
  const entries = new Map(
    scenario.actors.flatMap((actor) => [actor.id, ...memberIds(actor)].map((id) => [id, actor] as const)),
  )

  reportRepeatedIds(context, ['actors'], scenario.actors)
  checkMemberNames(scenario, within('actors'))
  checkNames(scenario, entries, within())
  scenario.actors.forEach((actor, index) => checkActor(actor, entries, within('actors', index)))
  scenario.events.forEach((event, index) => checkEvent(event, entries, within('events', index)))
  scenario.expect.forEach((each, index) => checkExpectation(each, scenario, within('expect', index)))
}

function checkMemberNames({ actors }: Scenario, report: Report): void {
  const members = new Set(actors.filter(({ count }) => count !== undefined).flatMap(memberIds))
  actors.forEach(({ id }, index) => {
    if (members.has(id))
      report([index, 'id'], 'repeated-id', `"${id}" is also a member of a group.`, 'Rename one of them.')
  })
}

function checkNames(scenario: Scenario, entries: Entries, report: Report): void {
  for (const [id, path] of actorsNamedIn(scenario)) {
    const entry = entries.get(id)
    const [list, index, key] = path
    const takesGroup =
      list === 'expect' || (list === 'events' && key === subjectKeyOf(scenario.events[index as number]!))
    if (!entry) {
      report(path, 'unknown-actor', `There is no actor "${id}".`, suggestName(id, [...entries.keys()]))
    } else if (entry.id === id && entry.count !== undefined && !takesGroup) {
      report(
        path,
        'bad-value',
        `"${id}" is a group, and this takes one actor.`,
        `Name one, such as "${id}-1".`,
      )
    }
  }
}

function checkActor(actor: ScenarioActor, entries: Entries, report: Report): void {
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
  } else if (isOwned(entries.get(actor.owner))) {
    report(
      ['owner'],
      'wrong-kind',
      `"${actor.owner}" cannot own anything.`,
      'Name a player, a bot or an npc.',
    )
  }
}

function checkEvent(event: ScenarioEvent, entries: Entries, report: Report): void {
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
  const subject = 'actor' in event && event.actor !== undefined ? entries.get(event.actor) : undefined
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

function checkExpectation(expectation: Expectation, { durationMs }: Scenario, report: Report): void {
  if (expectation.type === 'metric') {
    if (expectation.atMost === undefined && expectation.atLeast === undefined)
      report([], 'missing-key', 'This metric has no limit.', 'Add "atMost" or "atLeast".')
    return
  }
  const endMs = Math.min(expectation.byMs ?? Infinity, durationMs)
  if (expectation.fromMs <= endMs) return
  const message = `The period starts at ${expectation.fromMs} ms, after it ends at ${endMs} ms.`
  report(['fromMs'], 'bad-range', message, 'Lower fromMs, or raise byMs and durationMs.')
}
