import { freeId } from '../../../editing/index.ts'
import { ACTOR_KEYS, actorsNamedIn, TICK_MS, type ActorEntry } from '../../../runtime/commands/index.ts'
import { CLASS_NAMES } from '../../../runtime/tuning/index.ts'
import type { Vec3 } from '../../../space/index.ts'
import type { Draft } from '../encounters/draft.ts'
import type { Sighting, Witness } from './sighting.ts'

export interface Oracle {
  /** The fault, if this scenario is sound and fair, and shows it. */
  find(draft: Draft): Sighting | undefined
  /** In world coordinates, by actor. */
  positionsAt(draft: Draft, atMs: number): ReadonlyMap<string, Vec3>
}

const SECOND_MS = 1000
/** How long before a fault a scenario is made to start. The shortest that works is kept. */
const RUN_UPS_MS = [1000, 2000, 4000, 8000]
/** With an actor fewer, a fault may take this much longer to show. */
const SPARE_MS = 4000
const REQUIRED_KEYS = ['id', 'kind', 'position', 'atMs', 'type', 'agent']

/** Takes away seconds, actors, events and settings, until nothing more can go without the fault going too. */
export function shrink(start: Witness, oracle: Oracle): Witness {
  let best = start
  const tried = new Set<string>()
  const keeps = (draft: Draft): boolean => {
    const key = JSON.stringify(draft)
    if (tried.has(key)) return false
    tried.add(key)
    const sighting = oracle.find(draft)
    if (sighting) best = { draft, sighting }
    return sighting !== undefined
  }

  const keepsGivenTime = (draft: Draft): boolean => {
    const enoughMs = Math.ceil(best.sighting.problem.untilMs / SECOND_MS) * SECOND_MS + SPARE_MS
    return keeps({ ...draft, durationMs: Math.max(draft.durationMs, enoughMs) })
  }

  const endSooner = (): void => {
    let [tooShort, enough] = [Math.floor(best.sighting.problem.atMs / SECOND_MS), secondsOf(best.draft)]
    while (enough - tooShort > 1) {
      const middle = Math.floor((tooShort + enough) / 2)
      if (keeps(endingAt(best.draft, middle * SECOND_MS))) enough = middle
      else tooShort = middle
    }
  }
  const dropActors = (): void => {
    for (const { id } of best.draft.actors.toReversed())
      if (!keepsGivenTime(withoutActor(best.draft, id)))
        keepsGivenTime(withoutActor(succeeded(best.draft, id), id))
  }
  // Others are often there only to start its fight.
  const duel = (): void => {
    const { draft, sighting } = best
    const { actor } = sighting.problem
    for (const { id: target } of draft.actors.length > 2 ? draft.actors : []) {
      const others = draft.actors.map(({ id }) => id).filter((id) => id !== actor && id !== target)
      const pair = others.reduce(withoutActor, draft)
      if (keepsGivenTime({ ...pair, events: [{ atMs: 0, type: 'attack', actor, target }, ...pair.events] }))
        return
    }
  }
  const dropEvents = (): void => {
    for (let size = Math.ceil(best.draft.events.length / 2); size >= 1; size = Math.floor(size / 2)) {
      for (let first = 0; first < best.draft.events.length;)
        if (!keeps({ ...best.draft, events: best.draft.events.toSpliced(first, size) })) first += size
    }
  }
  const startLater = (): void => {
    const { draft, sighting } = best
    const firstMs = Math.min(...draft.events.map(({ atMs }) => atMs), sighting.problem.atMs)
    const cuts = RUN_UPS_MS.map((ms) => Math.floor((sighting.problem.atMs - ms) / TICK_MS) * TICK_MS)
    for (const cutMs of [...cuts, firstMs].filter((ms) => ms >= SECOND_MS)) {
      const moved = movedTo(draft, oracle.positionsAt(draft, cutMs))
      if (keeps(startingAt(moved, cutMs)) || keeps(startingAt(draft, cutMs))) return
    }
  }
  const simplify = (): void => {
    for (const list of ['actors', 'events'] as const) {
      for (const [index, entry] of best.draft[list].entries()) {
        for (const change of simplerForms(entry, list === 'actors')) {
          const entries: object[] = best.draft[list]
          keeps({ ...best.draft, [list]: entries.with(index, changed(entries[index]!, change)) })
        }
      }
    }
  }

  for (let before: Witness | undefined; before !== best;) {
    before = best
    tried.add(JSON.stringify(best.draft))
    for (const step of [endSooner, dropActors, duel, dropEvents, startLater, simplify]) step()
  }
  // A bot is named for the class that it was first given, which it may since have lost.
  for (const { id, kind, class: name = kind } of best.draft.actors) {
    const stem = id.replace(/-\d+$/, '')
    if (CLASS_NAMES.some((each) => each === stem) && id !== name) keeps(renamed(best.draft, id, name))
  }
  return best
}

const secondsOf = ({ durationMs }: Draft): number => Math.ceil(durationMs / SECOND_MS)

const endingAt = (draft: Draft, durationMs: number): Draft => ({
  ...draft,
  durationMs,
  events: draft.events.filter(({ atMs }) => atMs <= durationMs - TICK_MS),
})

/** What came before the cut now happens at the start. */
const startingAt = (draft: Draft, cutMs: number): Draft => ({
  ...draft,
  durationMs: Math.ceil((draft.durationMs - cutMs) / SECOND_MS) * SECOND_MS,
  events: draft.events.map((event) => ({ ...event, atMs: Math.max(0, event.atMs - cutMs) })),
})

const movedTo = (draft: Draft, positions: ReadonlyMap<string, Vec3>): Draft => ({
  ...draft,
  actors: draft.actors.map((actor) => {
    const position = positions.get(actor.id)
    return position ? { ...actor, position: [...position] } : actor
  }),
})

/** Its events go with it, and its followers are on their own. */
function withoutActor(draft: Draft, id: string): Draft {
  const isAbout = (entry: object): boolean => [...actorsNamedIn(entry)].some(([name]) => name === id)
  const actors = draft.actors
    .filter((actor) => actor.id !== id && actor.owner !== id)
    .map((actor) => (actor.leader === id ? changed(actor, { leader: undefined }) : actor))
  return { ...draft, actors, events: draft.events.filter((event) => !isAbout(event)) }
}

/** The first of a leader's followers leads the rest in its place. */
function succeeded(draft: Draft, id: string): Draft {
  const heir = draft.actors.find(({ leader }) => leader === id)
  const actors = draft.actors.map((actor) =>
    actor.leader === id && actor !== heir ? { ...actor, leader: heir!.id } : actor,
  )
  return { ...draft, actors }
}

function renamed(draft: Draft, id: string, wanted: string): Draft {
  const free = freeId(wanted, new Set(draft.actors.map((actor) => actor.id).filter((other) => other !== id)))
  return JSON.parse(JSON.stringify(draft), (key, value: unknown) =>
    value === id && (key === 'id' || ACTOR_KEYS.has(key)) ? free : value,
  ) as Draft
}

function simplerForms(entry: object, isActor: boolean): object[] {
  const omissions = Object.keys(entry)
    .filter((key) => !REQUIRED_KEYS.includes(key) && key !== 'companions')
    .map((key) => (key === 'class' ? { class: undefined, role: undefined } : { [key]: undefined }))
  if (!isActor) return omissions
  const { count = 1, quest = [] } = entry as ActorEntry
  return [
    ...omissions,
    ...(count > 1 ? [{ count: Math.floor(count / 2) }, { count: count - 1 }] : []),
    ...(quest.length > 1 ? [{ quest: quest.slice(1) }, { quest: quest.slice(0, -1) }] : []),
  ]
}

/** A key that is set to undefined goes. */
function changed<Entry extends object>(entry: Entry, change: object): Entry {
  return Object.fromEntries(
    Object.entries({ ...entry, ...change }).filter(([, value]) => value !== undefined),
  ) as Entry
}
