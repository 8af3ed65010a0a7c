import type { Imported } from '@drover/core/internal/pipeline'
import { DroverError } from '@drover/core/internal/problems'
import { PROJECT_FILE } from '@drover/core/internal/project'
import { documents } from '../../../state/documents/index.ts'
import { readProjectFile } from '../../../state/session.ts'
import { carryOver, type Successor } from './carry-over.ts'

/** `documents` are the texts of any others that change with the project's. */
type Made = Imported & { readonly documents?: Readonly<Record<string, string>> }

/** Makes an import one step to undo. `make` is given the project's text. */
export async function applyImport(
  make: (projectText: string) => Made | Promise<Made>,
  successor?: Successor,
): Promise<void> {
  const textNow = () => documents.files[PROJECT_FILE] as string
  const text = textNow()
  const imported = await make(text)
  const carry = successor && (await carryOver(successor))
  for (const path of Object.keys(imported.files)) {
    const displaced = path in documents.files ? undefined : await readProjectFile(path)
    if (displaced) documents.adopt({ [path]: displaced })
  }
  // An edit made meanwhile must not be overwritten.
  if (textNow() !== text) return applyImport(make, successor)
  documents.write({
    ...imported.files,
    ...imported.documents,
    [PROJECT_FILE]: imported.projectText,
    ...carry?.(imported.projectText),
  })
}

export function requireSoundProject(): void {
  const faults = documents.parsed[PROJECT_FILE]?.problems ?? []
  if (faults.length > 0) throw new DroverError(faults)
}
