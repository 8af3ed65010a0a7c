// The way from the core's edits to the document store.
import type { Fix } from '@drover/core/internal/bake/validation'
import type { Change } from '@drover/core/internal/editing'
import type { Problem } from '@drover/core/internal/problems'
import { PROJECT_FILE, type Project } from '@drover/core/internal/project'
import { movesTheGround } from '@drover/core/internal/references'
import type { Edit } from '@drover/core/internal/settings'
import type { Gesture } from '../state/documents/document-store.ts'
import { documents, projectOf } from '../state/documents/index.ts'
import { editor } from '../state/level/editor.ts'
import { patched } from '../state/level/patch.ts'
import { selectTargets, targetOf } from '../state/level/targets.ts'
import { notify } from '../state/notices.ts'
import { showFailure } from '../widgets/dialogs/prompts.tsx'
import { editAndCarry } from './carry.ts'

/** The project, unless its text has an error: an edit would then overwrite what is being typed. */
export function editableProject(): Project | undefined {
  return documents.parsed[PROJECT_FILE]?.problems.length === 0 ? projectOf(documents) : undefined
}

/** Makes the edits as one step to undo, or gives the reason why not. */
export function editLevel(edits: readonly Edit[], gesture?: Gesture): Problem | undefined {
  const before = editableProject()
  const isAboutGround = edits.some(({ path: [key] }) => key === 'maps' || key === 'world')
  const after = before && isAboutGround && editor.carries && patched(before, edits)
  return after && movesTheGround(before, after)
    ? editAndCarry(edits, gesture)
    : documents.editAll(PROJECT_FILE, edits, gesture)
}

/** As `editLevel`, and tells the user why not. */
export function commitEdits(edits: readonly Edit[], gesture?: Gesture): boolean {
  const refusal = editLevel(edits, gesture)
  if (refusal) void showFailure('The level was not changed', 'The change would leave an error.', [refusal])
  return !refusal
}

/** As `commitEdits`, and selects what was added. */
export function commitChange({ edits, added }: Change, gesture?: Gesture): boolean {
  if (!commitEdits(edits, gesture)) return false
  selectTargets(added.map((item) => targetOf(editableProject()!, item)))
  return true
}

export function applyFix({ title, edits }: Fix): void {
  if (commitEdits(edits)) notify(`${title}: done. Undo takes it back.`)
}
