import { DroverError } from '../problems/index.ts'
import { objectSchema, type ObjectSettings, type Project } from '../project/index.ts'
import type { Edit } from '../settings/index.ts'
import type { Vec3 } from '../space/index.ts'
import { freeId } from './free-id.ts'
import { entryOf, pathOf, takenIds, withoutDefaults, type Change, type Item, type ItemList } from './items.ts'

/** The lists whose entries a waiver may be about. */
const WAIVED_LISTS: readonly Item['list'][] = ['spawns', 'markers', 'routes', 'links']

const isSpot = ({ list }: Item): boolean => list === 'spawns' || list === 'markers'

/** The copies lie on their originals. A copied route joins the copies of its ends, where those are copied too. */
export function duplicateItems(project: Project, items: readonly Item[]): Change {
  const change: Change = { edits: [], added: [] }
  const copiedSpots = new Map<unknown, string>()
  const spotIds = takenIds(project, 'spawns')
  const taken: Partial<Record<ItemList, Set<string>>> = { spawns: spotIds, markers: spotIds }

  for (const item of distinct(items).sort(
    (a, b) => Number(a.list === 'routes') - Number(b.list === 'routes'),
  )) {
    const [{ list }, entry] = [item, entryOf(project, item)]
    if (list === 'bounds' || !entry) continue
    const value: Record<string, unknown> = { ...withoutDefaults(list, entry) }
    if ('id' in entry) {
      const ids = (taken[list] ??= takenIds(project, list))
      const id = freeId(entry.id, ids)
      ids.add(id)
      value.id = id
      if (isSpot(item)) copiedSpots.set(entry.id, id)
    }
    if (list === 'routes')
      for (const end of ['from', 'to']) value[end] = copiedSpots.get(value[end]) ?? value[end]
    const index = project[list].length + change.added.filter((added) => added.list === list).length
    change.edits.push({ path: [list, index], value })
    change.added.push({ list, index })
  }
  return change
}

/** Routes and waivers follow the new name. For scenarios, see `scenarioRenames`. */
export function renameItem(project: Project, item: Item, name: string): Edit[] {
  const [old, id] = [idOf(project, item), name.trim()]
  const refusal = (message: string, remedy: string) => new DroverError({ code: 'bad-name', message, remedy })
  if (old === undefined || item.list === 'bounds')
    throw refusal('This has no name of its own.', 'Select something else.')
  if (id === old) return []
  if (id === '') throw refusal('A name cannot be empty.', 'Type one.')
  if (takenIds(project, item.list).has(id))
    throw refusal(`"${id}" is in use already.`, 'Choose another name.')
  return [
    { path: [...pathOf(item), 'id'], value: id },
    ...(isSpot(item) ? routeEndEdits(project, old, id) : []),
    ...waiversOnlyAbout(project, [item]).map((index) => ({ path: ['waivers', index, 'subject'], value: id })),
  ]
}

/** A route that ended at a deleted spawn or marker keeps its position instead, and waivers about the items go. */
export function deleteItems(project: Project, items: readonly Item[]): Edit[] {
  const routeEnds = items.filter(isSpot).flatMap((item) => {
    const spot = entryOf(project, item)
    return spot && 'id' in spot && 'position' in spot ? routeEndEdits(project, spot.id, spot.position) : []
  })
  // From the back, so that no removal moves an entry that is still to go.
  const paths = [
    ...waiversOnlyAbout(project, items)
      .reverse()
      .map((index) => ['waivers', index]),
    ...distinct(items)
      .sort((a, b) => b.index - a.index)
      .map(pathOf),
  ]
  return [...routeEnds, ...paths.map((path) => ({ path, value: undefined }))]
}

/** The parts of a scenario that can name a door or a zone. */
export interface ScenarioNames {
  readonly events: readonly object[]
  readonly expect: readonly object[]
}

/** Edits to one scenario's file that follow a `renameItem`. If there are any, deleting the item would break it. */
export function scenarioRenames(project: Project, item: Item, name: string, scenario: ScenarioNames): Edit[] {
  if (item.list !== 'doors' && item.list !== 'zones') return []
  const key = item.list === 'doors' ? 'door' : 'zone'
  const old = idOf(project, item)
  return (['events', 'expect'] as const).flatMap((list) =>
    scenario[list].flatMap((entry, index) =>
      old !== undefined && Reflect.get(entry, key) === old
        ? { path: [list, index, key], value: name.trim() }
        : [],
    ),
  )
}

/** An object whose settings are all back at their defaults loses its entry. */
export function setObject(
  project: Project,
  mapIndex: number,
  name: string,
  settings: Partial<Omit<ObjectSettings, 'name'>>,
): Edit[] {
  const { objects } = project.maps[mapIndex]!
  const found = objects.findLastIndex((object) => object.name === name)
  const defaults = objectSchema.parse({ name })
  const changed = Object.entries({ ...objects[found], ...settings }).filter(
    ([key, value]) => Reflect.get(defaults, key) !== value,
  )
  const path = ['maps', mapIndex, 'objects']
  if (changed.length > 0)
    return [
      {
        path: [...path, found < 0 ? objects.length : found],
        value: { name, ...Object.fromEntries(changed) },
      },
    ]
  return found < 0 ? [] : [{ path: objects.length === 1 ? path : [...path, found], value: undefined }]
}

const distinct = (items: readonly Item[]): Item[] => [
  ...new Map(items.map((item) => [pathOf(item).join(), item])).values(),
]

function idOf(project: Project, item: Item): string | undefined {
  const entry = entryOf(project, item)
  return entry && 'id' in entry ? entry.id : undefined
}

function routeEndEdits({ routes }: Project, old: string, value: string | Vec3): Edit[] {
  return routes.flatMap((route, index) =>
    (['from', 'to'] as const).flatMap((end) =>
      route[end] === old ? { path: ['routes', index, end], value } : [],
    ),
  )
}

/** A waiver does not say which list its subject is in, so one that could be about something else is left alone. */
function waiversOnlyAbout(project: Project, items: readonly Item[]): number[] {
  const ids = distinct(items)
    .filter(({ list }) => WAIVED_LISTS.includes(list))
    .map((item) => idOf(project, item))
  const all = [...project.spawns, ...project.markers, ...project.routes, ...project.links]
  return project.waivers.flatMap(({ subject }, index) => {
    const chosen = ids.filter((id) => id === subject).length
    return chosen > 0 && chosen === all.filter(({ id }) => id === subject).length ? index : []
  })
}
