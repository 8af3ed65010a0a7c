import { basename, dirname, join, resolve } from 'node:path'
import {
  confineWrite,
  Folder,
  inputsOnDisk,
  isWithin,
  pathFrom,
  realPathOf,
  writeOutputs,
  type Output,
} from '@drover/core/internal/node'
import { DroverError } from '@drover/core/internal/problems'
import type { FileSet } from '@drover/core/internal/project'
import type { ExportDestination } from '../preload/host.ts'

/** `link` is given if `file` is where that leads. */
type AskToUse = (file: string, link?: string) => Promise<boolean>

/** The files that the studio may export to: those that the user chose, and remembered ones that they allow. */
export class ExportFiles {
  /** The folder of each file's project. */
  readonly #granted = new Map<string, string | undefined>()
  /** For each file that the user chose or allowed, where its folder really was then. */
  readonly #chosenFolders = new Map<string, string>()
  readonly #allowedPastLinks = new Set<string>()
  readonly #askToUseOutside: AskToUse

  constructor(askToUseOutside: AskToUse) {
    this.#askToUseOutside = askToUseOutside
  }

  async grant(path: string, projectFolder: string | undefined): Promise<ExportDestination> {
    this.#chosenFolders.set(path, await realPathOf(dirname(path)))
    return this.#open(path, projectFolder)
  }

  /** A project from someone else could name any file, so one outside its folder is asked about. */
  async locate(projectFolder: string, out: string): Promise<ExportDestination | undefined> {
    const path = resolve(projectFolder, out)
    // The spelling is judged first, as in `confine`.
    if (!isWithin(projectFolder, path) && !this.#chosenFolders.has(path)) {
      if (!(await this.#askToUseOutside(path))) return undefined
      this.#chosenFolders.set(path, await realPathOf(dirname(path)))
    }
    if (!(await this.#mayWrite(path, path, projectFolder))) return undefined
    return { ...(await this.#open(path, projectFolder)), out }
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

    const projectFolder = this.#granted.get(path)
    const outputs = Object.entries(files).map(([name, contents]): Output => [
      join(dirname(path), name),
      contents,
    ])
    for (const [file] of outputs) {
      if (await this.#mayWrite(file, path, projectFolder)) continue
      throw new DroverError({
        code: 'outside-folder',
        file,
        message: `This leads to ${await realPathOf(file)}, so nothing was written.`,
        remedy: 'Export again and allow it, or choose another file.',
      })
    }
    await writeOutputs(projectFolder === undefined ? undefined : await inputsOnDisk(projectFolder), outputs)
  }

  async #open(path: string, projectFolder: string | undefined): Promise<ExportDestination> {
    this.#granted.set(path, projectFolder)
    const out = projectFolder && pathFrom(projectFolder, path)
    return { path, name: basename(path), out, contents: await this.read(path) }
  }

  /** Consent to `target` covers it and its companions, but not wherever a link among them leads. */
  async #mayWrite(file: string, target: string, projectFolder: string | undefined): Promise<boolean> {
    const real = await realPathOf(file)
    const chosenFolder = this.#chosenFolders.get(target)
    if (chosenFolder !== undefined && real === join(chosenFolder, basename(file))) return true
    if (this.#allowedPastLinks.has(real) || (await isInProject(file, projectFolder))) return true
    const isAllowed = await this.#askToUseOutside(real, real === file ? undefined : file)
    if (isAllowed) this.#allowedPastLinks.add(real)
    return isAllowed
  }

  #require(path: string): void {
    if (!this.#granted.has(path)) throw new Error(`${path} was not chosen for an export.`)
  }
}

async function isInProject(file: string, projectFolder: string | undefined): Promise<boolean> {
  if (projectFolder === undefined) return false
  return confineWrite(projectFolder, file).then(
    () => true,
    () => false,
  )
}
