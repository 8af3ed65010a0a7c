import { basename, dirname, join, relative, resolve, sep } from 'node:path'
import { confineWrite, Folder, writeAtomically } from '@drover/core/internal/node'
import type { FileSet } from '@drover/core/internal/project'
import type { ExportDestination } from '../preload/host.ts'

/** The files that the studio may export to: those that the user chose, and remembered ones that they allow. */
export class ExportFiles {
  readonly #granted = new Set<string>()
  readonly #askToUseOutside: (file: string) => Promise<boolean>

  constructor(askToUseOutside: (file: string) => Promise<boolean>) {
    this.#askToUseOutside = askToUseOutside
  }

  async grant(path: string, projectFolder: string | undefined): Promise<ExportDestination> {
    this.#granted.add(path)
    const out = projectFolder && relative(projectFolder, path).replaceAll(sep, '/')
    return { path, name: basename(path), out, contents: await this.read(path) }
  }

  /** A project from someone else could name any file, so one outside its folder is asked about. */
  async locate(projectFolder: string, out: string): Promise<ExportDestination | undefined> {
    const path = resolve(projectFolder, out)
    const isInside = await confineWrite(projectFolder, out, 'Choose the file yourself.').then(
      () => true,
      () => false,
    )
    const isAllowed = isInside || this.#granted.has(path) || (await this.#askToUseOutside(path))
    return isAllowed ? { ...(await this.grant(path, projectFolder)), out } : undefined
  }

  async read(path: string): Promise<Uint8Array | undefined> {
    this.#require(path)
    return new Folder(dirname(path), { mayReadOutside: () => true }).read(basename(path))
  }

  /** The file itself, and companions that are named after it. */
  async write(path: string, files: FileSet): Promise<void> {
    this.#require(path)
    const stem = basename(path).replace(/\.[^.]*$/, '')
    const stray = Object.keys(files).find(
      (name) => name !== basename(path) && (!name.startsWith(`${stem}.`) || /[\\/]/.test(name)),
    )
    if (stray !== undefined) throw new Error(`${stray} is not named after ${basename(path)}.`)
    await writeAtomically(
      Object.entries(files).map(([name, contents]) => [join(dirname(path), name), contents]),
    )
  }

  #require(path: string): void {
    if (!this.#granted.has(path)) throw new Error(`${path} was not chosen for an export.`)
  }
}
