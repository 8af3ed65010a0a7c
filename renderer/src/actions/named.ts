// Renaming and deleting what other things name. Each is one step to undo, however many files it changes.
import { counted } from '@drover/core/internal/problems'
import { planDeletion, rename, type Renamable } from '@drover/core/internal/references'
import type { JsonPath } from '@drover/core/internal/settings'
import { documents, textsOf } from '../state/documents/index.ts'
import { notify } from '../state/notices.ts'
import { askForText } from '../widgets/dialogs/text-prompt.tsx'
import { askToDelete } from '../widgets/dialogs/uses-dialog.tsx'
import { attempt } from './attempt.ts'

const textsNow = () => textsOf(documents.files)

/** It throws for a name that cannot be had, or a file that cannot follow. */
export function renameEverywhere(thing: Renamable, name: string): void {
  const { rewrites, uses } = rename(textsNow(), thing, name)
  documents.write(rewrites)
  if (uses > 0) notify(`Renamed ${thing.name} to ${name.trim()}, with ${counted(uses, 'use')}.`)
}

/** Gives the new name, if one was given. The dialog stays open on one that is refused. */
export function askToRename(
  thing: Renamable,
  description: string,
  tidy: (typed: string) => string = String,
): Promise<string | undefined> {
  return askForText({
    title: `Rename “${thing.name}”`,
    description,
    label: 'Name',
    confirm: 'Rename',
    initial: thing.name,
    take: (name) => renameEverywhere(thing, tidy(name)),
  })
}

/** Deletes entries of a file's lists, after showing whatever uses them. `what` names them. False if they stay. */
export async function deleteWithUses(
  what: string,
  file: string,
  paths: readonly JsonPath[],
): Promise<boolean> {
  const deleted = await attempt(
    'Nothing was deleted',
    `Drover cannot tell what becomes of the uses of ${what}.`,
    async () => {
      const { files } = documents
      const { uses, rewrites } = planDeletion(textsOf(files), file, paths)
      if (uses.length > 0 && !(await askToDelete(what, uses))) return false
      if (documents.files !== files) throw new Error('A file changed meanwhile. Delete it again.')
      documents.write(rewrites)
      return true
    },
  )
  return deleted ?? false
}
