// The way from the core's edits to the document store.
import type { Change } from '@drover/core/internal/editing'
import { PROJECT_FILE, type Project } from '@drover/core/internal/project'
import type { Edit } from '@drover/core/internal/settings'
import { showFailure } from '../dialogs/prompts.tsx'
import type { Gesture } from '../documents/document-store.ts'
import { projectOf, useDocuments } from '../documents/index.ts'
import { selectTargets, targetOf } from './targets.ts'

/** The project, unless its text has an error: an edit would then overwrite what is being typed. */
export function editableProject(): Project | undefined {
  const documents = useDocuments.getState()
  return documents.parsed[PROJECT_FILE]?.problems.length === 0 ? projectOf(documents) : undefined
}

/** Makes the edits as one step to undo, or tells the user why not. */
export function commitEdits(edits: readonly Edit[], gesture?: Gesture): boolean {
  const refusal = useDocuments.getState().editAll(PROJECT_FILE, edits, gesture)
  if (refusal) void showFailure('The level was not changed', 'The change would leave an error.', [refusal])
  return !refusal
}

/** As `commitEdits`, and selects what was added. */
export function commitChange({ edits, added }: Change, gesture?: Gesture): boolean {
  if (!commitEdits(edits, gesture)) return false
  selectTargets(added.map((item) => targetOf(editableProject()!, item)))
  return true
}
