// The way from the core's edits to the document store.
import type { Change } from '@drover/core/internal/editing'
import type { Problem } from '@drover/core/internal/problems'
import { PROJECT_FILE, type Project } from '@drover/core/internal/project'
import { movesTheGround } from '@drover/core/internal/references'
import type { Edit } from '@drover/core/internal/settings'
import { showFailure } from '../dialogs/prompts.tsx'
import type { Gesture } from '../documents/document-store.ts'
import { projectOf, useDocuments } from '../documents/index.ts'
import { editAndCarry } from './carry.ts'
import { useEditor } from './editor-store.ts'
import { patched } from './patch.ts'
import { selectTargets, targetOf } from './targets.ts'

/** The project, unless its text has an error: an edit would then overwrite what is being typed. */
export function editableProject(): Project | undefined {
  const documents = useDocuments.getState()
  return documents.parsed[PROJECT_FILE]?.problems.length === 0 ? projectOf(documents) : undefined
}

/** Makes the edits as one step to undo, or gives the reason why not. */
export function editLevel(edits: readonly Edit[], gesture?: Gesture): Problem | undefined {
  const before = editableProject()
  const isAboutGround = edits.some(({ path: [key] }) => key === 'maps' || key === 'world')
  const after = before && isAboutGround && useEditor.getState().carries && patched(before, edits)
  return after && movesTheGround(before, after)
    ? editAndCarry(edits, gesture)
    : useDocuments.getState().editAll(PROJECT_FILE, edits, gesture)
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
