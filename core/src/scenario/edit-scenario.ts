// Edits of a scenario's text that keep it whole. `scenario` is always what `text` parses to.
import { DroverError } from '../problems/index.ts'
import { applyEdits, editDocument, type Edit } from '../settings/index.ts'
import { actorsNamedIn } from './actor-names.ts'
import type { EventOf } from './event-schema.ts'
import { memberIds } from './groups.ts'
import { rewriteList, type ListName } from './list-text.ts'
import type { Scenario } from './scenario-schema.ts'
import { starterActor } from './starters.ts'

/** Every mention follows, those of a group's members too. */
export function renameActor(text: string, scenario: Scenario, index: number, name: string): string {
  const actor = scenario.actors[index]!
  const id = name.trim()
  if (id === '') {
    throw new DroverError({ code: 'bad-value', message: 'An actor needs a name.', remedy: 'Type one.' })
  }
  const oldIds = new Set([actor.id, ...memberIds(actor)])
  const mentions = [...actorsNamedIn(scenario)]
    .filter(([old]) => oldIds.has(old))
    .map(([old, path]) => ({ path, value: id + old.slice(actor.id.length) }))
  return applyEdits(text, [{ path: ['actors', index, 'id'], value: id }, ...mentions])
}

/** An actor takes with it the events and expectations that cannot do without it. Other mentions are dropped. */
export function deleteEntry(text: string, scenario: Scenario, list: ListName, index: number): string {
  const removal = (...path: Edit['path']): Edit => ({ path, value: undefined })
  if (list !== 'actors') return applyEdits(text, [removal(list, index)])

  const actor = scenario.actors[index]!
  const ids = new Set([actor.id, ...memberIds(actor)])
  const paths = [...actorsNamedIn(scenario)].flatMap(([id, path]) => (ids.has(id) ? [path] : []))
  const isOptional = ([within, at, key]: Edit['path']): boolean =>
    within === 'actors' || (key === 'caster' && scenario.events[at as number]!.type === 'aura')
  let edited = applyEdits(
    text,
    paths.filter(isOptional).map((path) => removal(...path)),
  )
  for (const other of ['events', 'expect'] as const) {
    const gone = new Set(paths.filter((path) => path[0] === other && !isOptional(path)).map(([, at]) => at))
    const kept = [...scenario[other].keys()].filter((at) => !gone.has(at))
    if (gone.size > 0) edited = rewriteList(edited, other, kept)
  }
  return applyEdits(edited, [removal('actors', index)])
}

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
