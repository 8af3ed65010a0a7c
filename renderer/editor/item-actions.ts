// What can be done to the selection, beside dragging it.
import {
  deleteItems,
  duplicateItems,
  moveItems,
  renameItem,
  scenarioRenames,
  setObject,
  type Item,
} from '@drover/core/internal/editing'
import { scenarioPath, type ObjectSettings, type Project } from '@drover/core/internal/project'
import type { Edit } from '@drover/core/internal/settings'
import { toWorld } from '@drover/core/internal/space'
import { scenarioNamesOf, scenarioOf, useDocuments } from '../documents/index.ts'
import { notify } from '../view/notices.ts'
import { commitChange, commitEdits, editableProject } from './commit.ts'
import { currentLevel } from './level.ts'
import { selectedItems, selectTargets, targetOf, type Target } from './targets.ts'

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

export function deleteSelection(): void {
  const [project, items] = [editableProject()!, editableItems()]
  const broken = new Set(items.flatMap((item) => scenarioEdits(project, item, '').map(([file]) => file)))
  if (!commitEdits(deleteItems(project, items))) return
  selectTargets([])
  if (broken.size > 0)
    notify(`What was deleted is still named in ${[...broken].join(' and ')}. Undo, or edit that.`)
}

/** Routes, waivers and scenarios follow, in the same step. It throws for a name that cannot be had. */
export function rename(item: Item, name: string): void {
  const [project, step] = [editableProject()!, {}]
  const edits = renameItem(project, item, name)
  const following = scenarioEdits(project, item, name)
  if (!commitEdits(edits, step)) return
  const left = following.flatMap(([file, inFile]) =>
    useDocuments.getState().editAll(file, inFile, step) ? file : [],
  )
  if (left.length > 0) notify(`The old name is still in ${left.join(' and ')}, which has an error.`)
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

function scenarioEdits(project: Project, item: Item, name: string): [file: string, edits: Edit[]][] {
  const documents = useDocuments.getState()
  return scenarioNamesOf(documents).flatMap((scenarioName): [string, Edit[]][] => {
    const scenario = scenarioOf(documents, scenarioName)
    const edits = scenario ? scenarioRenames(project, item, name, scenario) : []
    return edits.length > 0 ? [[scenarioPath(scenarioName), edits]] : []
  })
}
