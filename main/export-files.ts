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

interface Grant {
  /** The folder that the files go in. */
  readonly folder: string
  /** The main file. */
  readonly name: string
  /** The destination is that folder itself, and not just the file and its companions. */
  readonly isWhole: boolean
  readonly projectFolder: string | undefined
}

const grantOf = (path: string, projectFolder: string | undefined, mainFile: string | undefined): Grant =>
  mainFile === undefined
    ? { folder: dirname(path), name: basename(path), isWhole: false, projectFolder }
    : { folder: path, name: basename(mainFile), isWhole: true, projectFolder }

/** Where the studio may export to: what the user chose, and remembered targets that they allow. */
export class ExportFiles {
  readonly #granted = new Map<string, Grant>()
  /** For each destination that the user chose or allowed, where its folder really was then. */
  readonly #chosenFolders = new Map<string, string>()
  readonly #allowedPastLinks = new Set<string>()
  readonly #askToUseOutside: AskToUse

  constructor(askToUseOutside: AskToUse) {
    this.#askToUseOutside = askToUseOutside
  }

  /** With `mainFile`, here and in `locate`, the destination is a folder. */
  async grant(
    path: string,
    projectFolder: string | undefined,
    mainFile?: string,
  ): Promise<ExportDestination> {
    const grant = grantOf(path, projectFolder, mainFile)
    this.#chosenFolders.set(path, await realPathOf(grant.folder))
    return this.#open(path, grant)
  }

  /** A project from someone else could name any file, so one outside its folder is asked about. */
  async locate(
    projectFolder: string,
    out: string,
    mainFile?: string,
  ): Promise<ExportDestination | undefined> {
    const path = resolve(projectFolder, out)
    const grant = grantOf(path, projectFolder, mainFile)
    // The spelling is judged first, as in `confine`.
    if (!isWithin(projectFolder, path) && !this.#isChosen(path, grant)) {
      if (!(await this.#askToUseOutside(path))) return undefined
      this.#chosenFolders.set(path, await realPathOf(grant.folder))
    }
    if (!(await this.#mayWrite(grant.name, path, grant))) return undefined
    return { ...(await this.#open(path, grant)), out }
  }

  async read(path: string, name?: string): Promise<Uint8Array | undefined> {
    const grant = this.#require(path)
    const isMain = name === undefined || name === grant.name
    if (!isMain && !grant.isWhole) throw new Error(`${name} was not chosen for an export.`)
    return new Folder(grant.folder, { mayReadOutside: () => isMain }).read(name ?? grant.name)
  }

  /** A file and companions that are named after it, or any files within a folder. */
  async write(path: string, files: FileSet): Promise<void> {
    const grant = this.#require(path)
    const { folder, projectFolder } = grant
    const stray = Object.keys(files).find((name) => !isCovered(name, grant))
    if (stray !== undefined)
      throw new Error(`${stray} is not ${grant.isWhole ? 'within' : 'named after'} ${basename(path)}.`)

    for (const name of Object.keys(files)) {
      if (await this.#mayWrite(name, path, grant)) continue
      const file = join(folder, name)
      throw new DroverError({
        code: 'outside-folder',
        file,
        message: `This leads to ${await realPathOf(file)}, so nothing was written.`,
        remedy: 'Export again and allow it, or choose another file.',
      })
    }
    const outputs = Object.entries(files).map(([name, contents]): Output => [join(folder, name), contents])
    await writeOutputs(projectFolder === undefined ? undefined : await inputsOnDisk(projectFolder), outputs)
  }

  async #open(path: string, grant: Grant): Promise<ExportDestination> {
    this.#granted.set(path, grant)
    const out = grant.projectFolder && (pathFrom(grant.projectFolder, path) || '.')
    return { path, name: grant.name, out, contents: await this.read(path) }
  }

  /** Consent to `path` covers the files that belong to it, but not wherever a link among them leads. */
  async #mayWrite(name: string, path: string, { folder, projectFolder }: Grant): Promise<boolean> {
    const file = join(folder, name)
    const real = await realPathOf(file)
    const chosenFolder = this.#chosenFolders.get(path)
    if (chosenFolder !== undefined && real === join(chosenFolder, name)) return true
    if (this.#allowedPastLinks.has(real) || (await isInProject(file, projectFolder))) return true
    const isAllowed = await this.#askToUseOutside(real, real === file ? undefined : file)
    if (isAllowed) this.#allowedPastLinks.add(real)
    return isAllowed
  }

  /** Consent to a file is none to a folder of the same name. */
  #isChosen(path: string, { isWhole }: Grant): boolean {
    return this.#chosenFolders.has(path) && this.#granted.get(path)?.isWhole === isWhole
  }

  #require(path: string): Grant {
    const grant = this.#granted.get(path)
    if (!grant) throw new Error(`${path} was not chosen for an export.`)
    return grant
  }
}

function isCovered(name: string, grant: Grant): boolean {
  // That rules out `..`, and hidden folders such as git's own.
  if (grant.isWhole) return name.split(/[\\/]/).every((part) => /^[^.]/.test(part))
  const stem = grant.name.replace(/\.[^.]*$/, '')
  return name === grant.name || (name.startsWith(`${stem}.`) && !/[\\/]/.test(name))
}

async function isInProject(file: string, projectFolder: string | undefined): Promise<boolean> {
  if (projectFolder === undefined) return false
  return confineWrite(projectFolder, file).then(
    () => true,
    () => false,
  )
}
