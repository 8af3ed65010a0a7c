import { rm, stat } from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'
import { Folder as DiskFolder, ProjectFolder } from '@drover/core/internal/node'
import { PROJECT_FILE, TUNING_FILE, type FileSet } from '@drover/core/internal/project'
import type { Folder, Opened } from '../preload/host.ts'

export const folderAt = (path: string): Folder => ({ path, name: basename(path) })

/** The studio's whole reach on disk: projects that the user opened, and, to read only, the folders of their maps. */
export class OpenedFolders {
  readonly #projects = new Set<string>()
  readonly #mapFolders = new Set<string>()

  /** A folder, or a project's own file, is a project. Any other file is taken for a map. */
  async open(given: string): Promise<Opened> {
    const path = resolve(given)
    const found = given ? await stat(path).catch(() => undefined) : undefined
    if (!found) throw new Error(`There is no file or folder "${given}". Check the path.`)
    if (found.isDirectory()) return { kind: 'project', folder: this.addProject(path) }

    const [parent, fileName] = [dirname(path), basename(path)]
    if ([PROJECT_FILE, TUNING_FILE].includes(fileName))
      return { kind: 'project', folder: this.addProject(parent) }
    this.#mapFolders.add(parent)
    return { kind: 'map', folder: folderAt(parent), fileName }
  }

  addProject(path: string): Folder {
    this.#projects.add(path)
    return folderAt(path)
  }

  project(path: string): ProjectFolder {
    if (!this.#projects.has(path)) throw new Error(`${path} is not an open project.`)
    return new ProjectFolder(path)
  }

  async read(folder: string, path: string): Promise<Uint8Array | undefined> {
    return (this.#mapFolders.has(folder) ? new DiskFolder(folder) : this.project(folder)).read(path)
  }

  async save(path: string, files: FileSet, removedPaths: readonly string[]): Promise<void> {
    const project = this.project(path)
    await project.write(files)
    for (const removed of removedPaths) {
      // The read refuses a path that leads outside the project.
      if (await project.read(removed)) await rm(join(path, removed))
    }
  }
}
