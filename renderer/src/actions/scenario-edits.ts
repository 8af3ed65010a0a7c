// The way from the core's edits of a scenario to the document store.
import type { Problem } from '@drover/core/internal/problems'
import { memberIds } from '@drover/core/internal/runtime/commands'
import { applyEdits, parseDocument, valueOrThrow, type JsonPath } from '@drover/core/internal/settings'
import { scenarioFormat, type ListName, type Scenario } from '@drover/core/internal/simulation/scenario'
import type { Gesture } from '../state/documents/document-store.ts'
import { documents, scenarioFile } from '../state/documents/index.ts'
import { refusalOf } from '../state/problems-of.ts'
import { scenarioEditor } from '../state/scenario-editor.ts'
import { currentScenario, select, selectedActor, view } from '../state/view.ts'
import { showFailure } from '../widgets/dialogs/prompts.tsx'
import { deleteWithUses } from './named.ts'

type Rewrite = (text: string, scenario: Scenario) => string

const currentFile = (): string => scenarioFile(view.scenarioName ?? '')

/** Not while its text has an error: an edit would then overwrite what is being typed. */
export const isScenarioEditable = (): boolean => documents.parsed[currentFile()]?.problems.length === 0

/** Rewrites the current scenario as one step to undo, or says why not. `into` is another file to write it to. */
export function rewriteScenario(
  rewrite: Rewrite,
  how: { gesture?: Gesture; into?: string } = {},
): Problem | undefined {
  const { files, parsed, write } = documents
  const file = currentFile()
  return (
    parsed[file]!.problems[0] ??
    refusalOf(() => {
      const text = rewrite(files[file] as string, currentScenario()!)
      valueOrThrow(parseDocument(text, file, scenarioFormat))
      write({ [how.into ?? file]: text }, how.gesture)
    })
  )
}

/** For an edit that has no form to show its refusal in. */
export function commitScenario(rewrite: Rewrite, into?: string): boolean {
  const refusal = rewriteScenario(rewrite, { into })
  if (refusal) void showFailure('The scenario was not changed', 'The change would leave an error.', [refusal])
  return !refusal
}

/** Sets keys of the object at `path`. Undefined removes one. */
export function setValues(path: JsonPath, values: object, gesture?: Gesture): Problem | undefined {
  const edits = Object.entries(values).map(([key, value]: [string, unknown]) => ({
    path: [...path, key],
    value,
  }))
  return rewriteScenario((text) => applyEdits(text, edits), { gesture })
}

export async function removeEntry(list: ListName, index: number): Promise<void> {
  const what = list === 'actors' ? `the actor “${currentScenario()!.actors[index]!.id}”` : 'this entry'
  if (!(await deleteWithUses(what, currentFile(), [[list, index]]))) return
  scenarioEditor.set({ open: undefined })
  if (list === 'actors') showScenario()
}

export const showScenario = (): void => select({ kind: 'scenario', id: view.scenarioName! })

/** The entry that declares an actor or its group, or -1. */
export const entryIndexOf = ({ actors }: Scenario, id: string | undefined): number =>
  actors.findIndex((actor) => actor.id === id || memberIds(actor).includes(id ?? ''))

export const selectedActorId = (): string | undefined => selectedActor(view)

/** The index of the selected actor's own entry, or -1. A scenario keeps its last actor. */
export function deletableActor(): number {
  const actors = isScenarioEditable() ? currentScenario()!.actors : []
  return actors.length > 1 ? actors.findIndex(({ id }) => id === selectedActorId()) : -1
}
