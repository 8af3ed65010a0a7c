// The files that are written where the user says: exports, reports and traces.
import { readdir } from 'node:fs/promises'
import { basename, dirname, join, relative, resolve, sep } from 'node:path'
import { gridCellOf, isMmap } from '../bake/opened/index.ts'
import { isProjectFile } from '../exporters/index.ts'
import { companionsOf } from '../map/index.ts'
import { DroverError } from '../problems/index.ts'
import { isNamedDocument, type Project } from '../project/index.ts'
import { isWithin, realPathOf } from './confine.ts'
import { writeAtomically } from './disk.ts'
import type { Folder } from './folder.ts'
import { ProjectFolder, storedProject } from './project-folder.ts'

export type Output = readonly [file: string, contents: string | Uint8Array]

/** The project whose files no output may replace. */
export interface Inputs {
  readonly folder: Folder
  readonly project: Pick<Project, 'maps' | 'navmesh'>
}

export async function inputsOnDisk(projectFolder: string): Promise<Inputs> {
  const folder = new ProjectFolder(projectFolder)
  return { folder, project: (await storedProject(folder)) ?? { maps: [] } }
}

/** As a project stores it. */
export const pathFrom = (folder: string, file: string): string => relative(folder, file).replaceAll(sep, '/')

/** A command that takes long asks this first, so that its work is not wasted. */
export async function refuseProjectFile(inputs: Inputs, file: string): Promise<void> {
  const asSpelt = pathFrom(inputs.folder.path, file)
  const pastLinks = pathFrom(await realPathOf(inputs.folder.path), await realPathOf(file))
  for (const path of new Set([asSpelt, pastLinks])) {
    if (!(await isInput(inputs, path))) continue
    throw new DroverError({
      code: 'already-exists',
      file,
      message: "This is one of the project's own files, and would be lost.",
      remedy: 'Choose another name.',
    })
  }
}

/** Writes all or none. A symbolic link stays, and the file that it leads to is written. */
export async function writeOutputs(inputs: Inputs | undefined, outputs: readonly Output[]): Promise<void> {
  const located: Output[] = []
  for (const [file, contents] of outputs) {
    if (inputs) await refuseProjectFile(inputs, file)
    const real = await realPathOf(file)
    await refuseServerFile(file, real)
    located.push([real, contents])
  }
  await writeAtomically(located)
}

/** A server's own tiles lie beside their .mmap, wherever that is and however it is reached. No export writes one. */
async function refuseServerFile(file: string, real: string): Promise<void> {
  const name = basename(real)
  if (!/\.(mmtile|mmap)$/i.test(name)) return
  const beside = await readdir(dirname(real)).catch(() => [])
  const mmap = beside.find((other) => isMmap(other) && (other === name || gridCellOf(other, name)))
  if (mmap === undefined) return
  throw new DroverError({
    code: 'already-exists',
    file,
    message: `This belongs to ${join(dirname(real), mmap)}, and a server's original tiles are never written over.`,
    remedy:
      'Export to a folder of its own, and copy the tiles to the server once you have kept the originals.',
  })
}

async function isInput({ folder, project }: Inputs, path: string): Promise<boolean> {
  const placeOf = (stored: string): string => resolve(folder.path, stored)
  const plain = (stored: string): string => pathFrom(folder.path, placeOf(stored))
  // A new file in variants/ replaces nothing, and is how a script keeps a tuning as a variant.
  if (isNamedDocument(path)) return (await folder.stamp(path)) !== undefined
  if (isProjectFile(project, path, plain)) return true

  // A map may be large, and its companions lie in or below its folder, so no other map is read.
  for (const map of new Set(project.maps.map(({ file }) => file))) {
    if (!isWithin(dirname(placeOf(map)), placeOf(path))) continue
    if ((await companionsOf(map, folder.read)).map(plain).includes(path)) return true
  }
  return false
}
