// The files that a command writes where the user says.
import { relative, resolve, sep } from 'node:path'
import { isProjectFile } from '@drover/core/internal/exporters'
import { realPathOf, writeAtomically } from '@drover/core/internal/node'
import { DroverError } from '@drover/core/internal/problems'
import { isNamedDocument } from '@drover/core/internal/project'
import type { OpenProject } from './open-project.ts'

export type Output = readonly [file: string, contents: string | Uint8Array]

/** As a project stores it. */
export const pathFrom = (folder: string, file: string): string => relative(folder, file).replaceAll(sep, '/')

/** A command that takes long asks this first, so that its work is not wasted. */
export async function refuseProjectFile(
  { folder, project, documents }: OpenProject,
  file: string,
): Promise<void> {
  const plain = (stored: string): string => pathFrom(folder.path, resolve(folder.path, stored))
  const asSpelt = pathFrom(folder.path, file)
  const pastLinks = pathFrom(await realPathOf(folder.path), await realPathOf(file))
  // A new file in variants/ replaces nothing, and is how a script keeps a tuning as a variant.
  const isOwn = (path: string): boolean =>
    isNamedDocument(path) ? path in documents : isProjectFile(project, path, plain)
  if (![asSpelt, pastLinks].some(isOwn)) return
  throw new DroverError({
    code: 'already-exists',
    file,
    message: "This is one of the project's own files, and would be lost.",
    remedy: 'Choose another name.',
  })
}

/** Writes all or none. A symbolic link stays, and the file that it leads to is written. */
export async function writeOutputs(open: OpenProject, outputs: readonly Output[]): Promise<void> {
  const located: Output[] = []
  for (const [file, contents] of outputs) {
    await refuseProjectFile(open, file)
    located.push([await realPathOf(file), contents])
  }
  await writeAtomically(located)
}
