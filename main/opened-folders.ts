import { stat } from 'node:fs/promises'
import { basename, dirname, resolve } from 'node:path'
import { Folder as DiskFolder, ProjectFolder } from '@drover/core/internal/node'
import { DroverError } from '@drover/core/internal/problems'
import { CACHE_FOLDER, PROJECT_FILE, TUNING_FILE, type FileSet } from '@drover/core/internal/project'
import type { Folder, Opened } from '../preload/host.ts'

export const folderAt = (path: string): Folder => ({ path, name: basename(path) })

type AskToRead = (folder: string, path: string) => Promise<boolean>

interface Consent {
  readonly asked: Map<string, Promise<boolean>>
  readonly allowed: Set<string>
}

/** The studio's whole reach on disk: projects that the user opened, and, to read only, the folders of their maps. */
export class OpenedFolders {
  readonly #projects = new Map<string, Consent>()
  readonly #mapFolders = new Set<string>()
  readonly #askToReadOutside: AskToRead

  constructor(askToReadOutside: AskToRead) {
    this.#askToReadOutside = askToReadOutside
  }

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

  /** Consent lasts until the project is opened again. */
  addProject(path: string): Folder {
    this.#projects.set(path, { asked: new Map(), allowed: new Set() })
    return folderAt(path)
  }

  project(path: string): ProjectFolder {
    const consent = this.#projects.get(path)
    if (!consent) throw new Error(`${path} is not an open project.`)
    return new ProjectFolder(path, { mayReadOutside: (file) => consent.allowed.has(file) })
  }

  readable(path: string): DiskFolder {
    return this.#mapFolders.has(path) && !this.#projects.has(path) ? new DiskFolder(path) : this.project(path)
  }

  read(folder: string, path: string): Promise<Uint8Array | undefined> {
    return this.#withConsent(folder, () => this.readable(folder).read(path))
  }

  documents(folder: string): Promise<Record<string, string>> {
    return this.#withConsent(folder, () => this.project(folder).documents())
  }

  async save(path: string, files: FileSet, removedPaths: readonly string[]): Promise<void> {
    const project = this.project(path)
    // A cache is written after every bake, and needs no draft folder among the user's files to keep it whole.
    const isCache =
      removedPaths.length === 0 && Object.keys(files).every((file) => file.startsWith(`${CACHE_FOLDER}/`))
    await (isCache ? new DiskFolder(path).write(files) : project.write(files, removedPaths))
  }

  /** The user is asked once about each path of a project that leads outside it. */
  async #withConsent<Result>(folder: string, read: () => Promise<Result>): Promise<Result> {
    const allowedBefore = new Set(this.#projects.get(folder)?.allowed)
    try {
      return await read()
    } catch (error) {
      const consent = this.#projects.get(folder)
      const path = error instanceof DroverError && error.code === 'outside-folder' && error.problems[0]?.file
      if (!consent || !path || allowedBefore.has(path)) throw error
      if (!consent.asked.has(path)) consent.asked.set(path, this.#askToReadOutside(folder, path))
      if (!(await consent.asked.get(path))) throw error
      consent.allowed.add(path)
      return this.#withConsent(folder, read)
    }
  }
}
