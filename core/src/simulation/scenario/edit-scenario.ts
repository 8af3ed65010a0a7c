// Edits of a scenario's text that keep it whole. `scenario` is always what `text` parses to.
import type { EventOf } from '../../runtime/commands/index.ts'
import { applyEdits, editDocument } from '../../settings/index.ts'
import { rewriteList, type ListName } from './list-text.ts'
import type { Scenario } from './scenario-schema.ts'
import { starterActor } from './starters.ts'

/** On a line of its own, even where the list so far fits on one. */
export function addEntry(text: string, scenario: Scenario, list: ListName, entry: object): string {
  return rewriteList(text, list, [...scenario[list].keys(), entry])
}

export function moveEntry(
  text: string,
  scenario: Scenario,
  list: ListName,
  from: number,
  to: number,
): string {
  return rewriteList(text, list, [...scenario[list].keys()].toSpliced(from, 1).toSpliced(to, 0, from))
}

/** Adds a player among the bots. Those that follow nobody now follow it. */
export function addPlayer(text: string, scenario: Scenario): string {
  const { actors } = scenario
  const { position } = actors.find(({ kind }) => kind === 'bot') ?? actors[0]!
  const player = starterActor(scenario, { kind: 'player' }, position)
  const following = actors.flatMap((actor, index) =>
    actor.kind === 'bot' && actor.class && !actor.leader && !actor.team
      ? { path: ['actors', index, 'leader'], value: player.id }
      : [],
  )
  return addEntry(applyEdits(text, following), scenario, 'actors', player)
}

/** What was played by hand. */
export interface Take {
  readonly playerId: string
  readonly durationMs: number
  readonly inputs: readonly EventOf<'input'>[]
}

/** The indices of the events and expectations that would start after a take has ended. */
export function outlasting(
  { events, expect }: Scenario,
  { durationMs }: Take,
): Record<'events' | 'expect', number[]> {
  return {
    events: events.flatMap(({ atMs }, index) => (atMs >= durationMs ? index : [])),
    expect: expect.flatMap((each, index) => ('fromMs' in each && each.fromMs > durationMs ? index : [])),
  }
}

/** Makes the scenario replay a take: its keys replace the player's, and the scenario ends where it did. */
export function keepTake(text: string, scenario: Scenario, take: Take): string {
  const late = outlasting(scenario, take)
  const events = scenario.events.flatMap((event, index) =>
    late.events.includes(index) || (event.type === 'input' && event.actor === take.playerId) ? [] : index,
  )
  const expect = [...scenario.expect.keys()].filter((index) => !late.expect.includes(index))
  const played = rewriteList(editDocument(text, ['durationMs'], take.durationMs), 'events', [
    ...events,
    ...take.inputs,
  ])
  return late.expect.length > 0 ? rewriteList(played, 'expect', expect) : played
}
