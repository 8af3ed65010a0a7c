import type { z } from 'zod'
import {
  checkActor,
  checkActorNames,
  checkEvent,
  memberIds,
  membersByName,
  subjectKeyOf,
  type EntryOf,
  type Report,
  type ScenarioEvent,
} from '../../runtime/commands/index.ts'
import { reportFault, reportRepeatedIds, type JsonPath } from '../../settings/index.ts'
import type { Expectation } from './expectation-schema.ts'
import type { Scenario } from './scenario-schema.ts'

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
  const entryOf: EntryOf = (name) => entries.get(name)
  checkNames(scenario, entryOf, within)
  scenario.actors.forEach((actor, index) => checkActor(actor, entryOf, within('actors', index)))
  scenario.events.forEach((event, index) => checkEvent(event, entryOf, within('events', index)))
  scenario.expect.forEach((each, index) => checkExpectation(each, scenario, within('expect', index)))
}

function checkMemberNames({ actors }: Scenario, report: Report): void {
  const members = new Set(actors.filter(({ count }) => count !== undefined).flatMap(memberIds))
  actors.forEach(({ id }, index) => {
    if (members.has(id))
      report([index, 'id'], 'repeated-id', `"${id}" is also a member of a group.`, 'Rename one of them.')
  })
}

function checkNames(scenario: Scenario, entryOf: EntryOf, within: (...parent: JsonPath) => Report): void {
  const known = (): string[] => [...membersByName(scenario.actors).keys()]
  for (const list of ['actors', 'events', 'expect'] as const) {
    scenario[list].forEach((entry, index) => {
      const groupKey =
        list === 'expect' ? 'actor' : list === 'events' ? subjectKeyOf(entry as ScenarioEvent) : undefined
      checkActorNames(entry, { entryOf, known, groupKey }, within(list, index))
    })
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
