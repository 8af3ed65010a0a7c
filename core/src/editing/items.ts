// The things in a level that can be selected, and what every edit to them needs.
import { z } from 'zod'
import { doorSchema, mapSchema, markupShape, pieceSchema, type Project } from '../project/index.ts'
import type { Edit, JsonPath } from '../settings/index.ts'
import { boundsOf, lerp, toShownWorld, toLocal, type Vec3 } from '../space/index.ts'

const { areaVolumes, overrides, zones, links, spawns, markers, routes } = markupShape
const SCHEMAS = {
  ...{ maps: z.array(mapSchema), pieces: z.array(pieceSchema), doors: z.array(doorSchema) },
  ...{ areaVolumes, overrides, zones, links, spawns, markers, routes },
}

export type ItemList = keyof typeof SCHEMAS
export type Entry = Project[ItemList][number]

/** An entry of one of the project's lists, or the bake bounds, whose index is 0. */
export interface Item {
  readonly list: ItemList | 'bounds'
  readonly index: number
}

/** Edits to `drover.json`, to be applied in order as one step, and what they make. */
export interface Change {
  readonly edits: Edit[]
  readonly added: Item[]
}

/** A position of an item that can be dragged on its own: set its `path` to move it. */
export interface Handle {
  readonly path: JsonPath
  /** In world coordinates. */
  readonly position: Vec3
}

export const pathOf = ({ list, index }: Item): JsonPath =>
  list === 'bounds' ? ['bake', 'bounds'] : [list, index]

export const entryOf = (project: Project, { list, index }: Item): Entry | undefined =>
  list === 'bounds' ? undefined : project[list][index]

/** Everything that can be selected, list by list. */
export function itemsOf(project: Project): (Item & { readonly name: string })[] {
  const entries = (Object.keys(SCHEMAS) as ItemList[]).flatMap((list) =>
    project[list].map((entry, index) => ({ list, index, name: 'id' in entry ? entry.id : entry.file })),
  )
  return project.bake.bounds ? [...entries, { list: 'bounds', index: 0, name: 'Bake bounds' }] : entries
}

/** A route's end that names a spawn or marker is no handle: it follows that. */
export function handlesOf(project: Project, item: Item): Handle[] {
  const handle = (position: Vec3 | string, ...keys: JsonPath): Handle[] =>
    typeof position === 'string' ? [] : [{ path: [...pathOf(item), ...keys], position }]
  const { bounds } = project.bake
  if (item.list === 'bounds')
    return bounds ? [...handle(bounds.min, 'min'), ...handle(bounds.max, 'max')] : []

  const entry = entryOf(project, item)
  if (!entry) return []
  if ('position' in entry) return handle(entry.position, 'position')
  if ('outline' in entry) return entry.outline.flatMap((corner, at) => handle(corner, 'outline', at))
  return [...handle(entry.from, 'from'), ...handle(entry.to, 'to')]
}

/** Where a gizmo for these items belongs, in world coordinates. */
export function centreOf(project: Project, items: readonly Item[]): Vec3 | undefined {
  const handles = items.flatMap((item) => handlesOf(project, item))
  const { min, max } = boundsOf(handles.flatMap(({ position }) => position))
  return handles.length > 0 ? lerp(min, max, 0.5) : undefined
}

/** Rounded as people would write it, so that a drag does not fill the file with digits. */
export function tidyPosition({ world }: Project, position: Vec3): Vec3 {
  const frame = { ...world, origin: [0, 0, 0] as const }
  return toShownWorld(frame, toLocal(frame, position))
}

/** Spawns and markers share their names, since a route may mean either. */
export function takenIds(project: Project, list: ItemList): Set<string> {
  const lists = list === 'spawns' || list === 'markers' ? (['spawns', 'markers'] as const) : [list]
  return new Set(lists.flatMap((each) => project[each].flatMap((entry) => ('id' in entry ? entry.id : []))))
}

/** An entry as it would be written by hand: without the keys that only repeat their defaults. */
export function withoutDefaults(list: ItemList, entry: object): object {
  const meaningOf = (value: object): string => JSON.stringify(SCHEMAS[list].safeParse([value]).data)
  const whole = meaningOf(entry)
  return Object.fromEntries(
    Object.entries(entry).filter(([key]) => meaningOf({ ...entry, [key]: undefined }) !== whole),
  )
}
