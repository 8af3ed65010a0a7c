// What is selected in the level. It goes by name, so that it outlasts an edit to the list that it is in.
import { itemsOf, type Item } from '@drover/core/internal/editing'
import type { Project } from '@drover/core/internal/project'
import { select, view, type Target, type View } from '../view.ts'
import { perLevel, type Level } from './level.ts'

const NOTHING: readonly Target[] = []

export const keyOf = ({ list, id, object }: Target): string => JSON.stringify([list, id, object])

export const targetsIn = ({ selection }: View): readonly Target[] =>
  selection?.kind === 'level' ? selection.targets : NOTHING

export function targetOf(project: Project, { list, index }: Item): Target {
  return { list, id: list === 'maps' || list === 'bounds' ? String(index) : project[list][index]!.id }
}

const itemsByKey = perLevel(
  ({ project }) => new Map(itemsOf(project).map((item) => [keyOf(targetOf(project, item)), item])),
)

/** The selected items that are still there. A map's objects are not items. */
export const selectedItems = (level: Level, targets = targetsIn(view)) =>
  targets.flatMap((target) => itemsByKey(level).get(keyOf(target)) ?? [])

export function selectTargets(targets: readonly Target[]): void {
  const distinct = [...new Map(targets.map((target) => [keyOf(target), target])).values()]
  if (distinct.length > 0) select({ kind: 'level', targets: distinct })
  else view.set({ selection: undefined })
}

/** Adds it to the selection, or takes it out. */
export function toggleTarget(target: Target): void {
  const targets = targetsIn(view)
  const others = targets.filter((other) => keyOf(other) !== keyOf(target))
  selectTargets(others.length < targets.length ? others : [...targets, target])
}
