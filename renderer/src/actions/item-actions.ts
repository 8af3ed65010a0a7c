// What can be done to the selection, beside dragging it.
import {
  duplicateItems,
  itemsOf,
  moveItems,
  pathOf,
  setObject,
  type Item,
} from '@drover/core/internal/editing'
import { counted } from '@drover/core/internal/problems'
import { PROJECT_FILE, type ObjectSettings, type Project } from '@drover/core/internal/project'
import { kindOfList } from '@drover/core/internal/references'
import type { Edit } from '@drover/core/internal/settings'
import { toWorld } from '@drover/core/internal/space'
import { KINDS } from '../state/level/kinds.ts'
import { currentLevel } from '../state/level/level.ts'
import { selectedItems, selectTargets, targetOf } from '../state/level/targets.ts'
import type { Target } from '../state/view.ts'
import { commitChange, commitEdits, editableProject } from './level-edits.ts'
import { deleteWithUses, renameEverywhere } from './named.ts'

type ObjectChange = Partial<Omit<ObjectSettings, 'name'>>

/** A copy on top of its original could not be seen. */
const COPY_OFFSET_YARDS = 2

export const editableItems = (): Item[] => (editableProject() ? selectedItems(currentLevel()!) : [])

export function duplicateSelection(): void {
  const project = editableProject()!
  const { edits, added } = duplicateItems(project, editableItems())
  const offset = toWorld({ ...project.world, origin: [0, 0, 0] }, [COPY_OFFSET_YARDS, 0, COPY_OFFSET_YARDS])
  const step = {}
  if (commitChange({ edits, added }, step)) commitEdits(moveItems(editableProject()!, added, offset), step)
}

export async function deleteSelection(): Promise<void> {
  const [project, items] = [editableProject()!, editableItems()]
  const { list, index } = items[0]!
  const { name } = itemsOf(project).find((item) => item.list === list && item.index === index)!
  const what =
    items.length > 1 ? counted(items.length, 'item') : `the ${KINDS[list].name.toLowerCase()} “${name}”`
  if (await deleteWithUses(what, PROJECT_FILE, items.map(pathOf))) selectTargets([])
}

/** It throws for a name that cannot be had. */
export function rename(item: Item, old: string, name: string): void {
  renameEverywhere({ kind: kindOfList(item.list)!, name: old }, name)
  selectTargets([targetOf(editableProject()!, item)])
}

export function changeObjects(targets: readonly Target[], settings: ObjectChange): void {
  const project = editableProject()
  if (!project) return
  const edits = [...Map.groupBy(targets, ({ id }) => Number(id))].flatMap(([index, chosen]) =>
    objectEdits(project, index, chosen, settings),
  )
  commitEdits(edits)
}

/** Each edit is made for the list as it is now, so changes go first, then removals from the back, then additions. */
function objectEdits(
  project: Project,
  index: number,
  chosen: readonly Target[],
  settings: ObjectChange,
): Edit[] {
  const count = project.maps[index]!.objects.length
  const edits = chosen.flatMap(({ object }) => setObject(project, index, object!, settings))
  const placeOf = ({ path }: Edit): number => Number(path[3] ?? 0)
  const removals = edits.filter(({ value }) => value === undefined).sort((a, b) => placeOf(b) - placeOf(a))
  const kept = edits.filter(({ value }) => value !== undefined)
  const additions = kept
    .filter((edit) => placeOf(edit) === count)
    .map(({ path, value }, at) => ({ path: path.with(3, count - removals.length + at), value }))
  return [...kept.filter((edit) => placeOf(edit) < count), ...removals, ...additions]
}
