import type { z } from 'zod'
import { suggestName } from '../problems/index.ts'
import { reportFault, reportRepeatedIds, type JsonPath } from '../settings/index.ts'
import type { ScenarioActor } from './actor-schema.ts'
import type { ScenarioEvent } from './event-schema.ts'
import type { Scenario } from './scenario-schema.ts'

/** The keys, at any depth, whose value is an actor's id. */
const ACTOR_KEYS = new Set(['actor', 'target', 'caster', 'under', 'leader'])

type Report = (path: JsonPath, code: string, message: string, remedy: string) => void

/** The faults that no single value shows. */
export function crossCheck(scenario: Scenario, context: z.RefinementCtx): void {
  const within =
    (...parent: JsonPath): Report =>
    (path, code, message, remedy) =>
      reportFault(context, { path: [...parent, ...path], code, message, remedy })
  const actors = new Map(scenario.actors.map((actor) => [actor.id, actor]))

  reportRepeatedIds(context, ['actors'], scenario.actors)
  for (const [id, path] of actorsNamedIn(scenario, [])) {
    if (actors.has(id)) continue
    within()(path, 'unknown-actor', `There is no actor "${id}".`, suggestName(id, [...actors.keys()]))
  }
  scenario.actors.forEach((actor, index) => checkActor(actor, within('actors', index)))
  scenario.events.forEach((event, index) => checkEvent(event, actors, within('events', index)))
  scenario.expect.forEach((expectation, index) => {
    if (expectation.type === 'metric') return
    const endMs = Math.min(expectation.byMs ?? Infinity, scenario.durationMs)
    if (expectation.fromMs <= endMs) return
    const message = `The period starts at ${expectation.fromMs} ms, after it ends at ${endMs} ms.`
    within('expect', index)(['fromMs'], 'bad-range', message, 'Lower fromMs, or raise byMs and durationMs.')
  })
}

function* actorsNamedIn(node: object, path: JsonPath): Generator<[string, JsonPath]> {
  for (const [key, value] of Object.entries(node) as [string, unknown][]) {
    const here = [...path, Array.isArray(node) ? Number(key) : key]
    if (typeof value === 'string' && ACTOR_KEYS.has(key)) yield [value, here]
    else if (typeof value === 'object' && value !== null) yield* actorsNamedIn(value, here)
  }
}

function checkActor(actor: ScenarioActor, report: Report): void {
  if (actor.leader === actor.id) {
    report(['leader'], 'bad-value', `"${actor.id}" cannot lead itself.`, 'Name another actor.')
  }
  for (const key of ['role', 'leader'] as const) {
    if (actor[key] === undefined || actor.class !== undefined) continue
    const message = `"${actor.id}" has no class, so its ${key} would do nothing.`
    report([key], 'needs-class', message, `Give it a "class", or remove "${key}".`)
  }
}

function checkEvent(event: ScenarioEvent, actors: Map<string, ScenarioActor>, report: Report): void {
  const needOneOf = (choices: Record<string, unknown>): void => {
    if (Object.values(choices).filter((value) => value !== undefined).length === 1) return
    const keys = Object.keys(choices).map((key) => `"${key}"`)
    const message = `A ${event.type} takes exactly one of ${keys.join(', ')}.`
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
  } else if (event.type === 'attack') {
    needOther(event.actor, event.target)
    if (!actors.has(event.actor) || actors.get(event.actor)?.class) return
    const message = `"${event.actor}" has no class, so it cannot attack.`
    report(['actor'], 'needs-class', message, 'Give it a "class", or send it a chase request.')
  }
}
