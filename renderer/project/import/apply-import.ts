import type { Imported } from '@drover/core/internal/pipeline'
import { DroverError } from '@drover/core/internal/problems'
import { PROJECT_FILE } from '@drover/core/internal/project'
import { useDocuments } from '../../documents/index.ts'
import { readProjectFile } from '../session.ts'
import { carryOver, type Successor } from './carry-over.ts'

/** Makes an import one step to undo. `make` is given the project's text. */
export async function applyImport(
  make: (projectText: string) => Imported | Promise<Imported>,
  successor?: Successor,
): Promise<void> {
  const textNow = () => useDocuments.getState().files[PROJECT_FILE] as string
  const text = textNow()
  const imported = await make(text)
  const carry = successor && (await carryOver(successor))
  for (const path of Object.keys(imported.files)) {
    const displaced = path in useDocuments.getState().files ? undefined : await readProjectFile(path)
    if (displaced) useDocuments.getState().adopt({ [path]: displaced })
  }
  // An edit made meanwhile must not be overwritten.
  if (textNow() !== text) return applyImport(make, successor)
  useDocuments
    .getState()
    .write({ ...imported.files, [PROJECT_FILE]: imported.projectText, ...carry?.(imported.projectText) })
}

export function requireSoundProject(): void {
  const faults = useDocuments.getState().parsed[PROJECT_FILE]?.problems ?? []
  if (faults.length > 0) throw new DroverError(faults)
}
