import { objectSchema, type ObjectSettings, type Project } from '../project/index.ts'
import type { Edit } from '../settings/index.ts'
import { freeId } from './free-id.ts'
import { entryOf, pathOf, takenIds, withoutDefaults, type Change, type Item, type ItemList } from './items.ts'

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
