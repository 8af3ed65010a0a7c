import { readdir, stat } from 'node:fs/promises'
import { resolve } from 'node:path'
import type { FileSet, ReadFile } from '../project/index.ts'
import { confine } from './confine.ts'
import { diskError, isMissing, ordinaryStats, readIfPresent, writeAtomically } from './disk.ts'

export interface FolderOptions {
  /**
   * Whether the user has consented to reading this path, which leads outside the folder. It is given as stored,
   * and as the `file` of the `outside-folder` problem has it. Nothing outside is ever written.
   */
  readonly mayReadOutside?: (path: string) => boolean
}

/** A folder on disk. No path given to it leads outside, whether by `..`, an absolute path or a symbolic link. */
export class Folder {
  readonly path: string
  readonly #options: FolderOptions

  constructor(path: string, options: FolderOptions = {}) {
    this.path = resolve(path)
    this.#options = options
  }

  readonly read: ReadFile = async (path) => {
    const file = await this.locateToRead(path)
    await ordinaryStats(file)
    return readIfPresent(file)
  }

  /** See `writeAtomically`. */
  async write(files: FileSet): Promise<void> {
    const located = Object.entries(files).map(
      async ([path, contents]) => [await confine(this.path, path), contents] as const,
    )
    await writeAtomically(await Promise.all(located))
  }

  /** The paths of the entries of a subfolder, sorted. There are none if it does not exist. */
  async list(subfolder: string): Promise<string[]> {
    const folder = await this.locateToRead(subfolder)
    try {
      return (await readdir(folder)).sort().map((name) => `${subfolder}/${name}`)
    } catch (error) {
      if (isMissing(error)) return []
      throw diskError(error, folder, 'read')
    }
  }

  /** Text that changes whenever a file does. There is none for a folder, or for what cannot be read. */
  async stamp(path: string): Promise<string | undefined> {
    const found = await this.locateToRead(path)
      .then((file) => stat(file))
      .catch(() => undefined)
    return found?.isFile() ? [found.ino, found.size, found.mtimeMs, found.ctimeMs].join() : undefined
  }

  protected locateToRead(path: string): Promise<string> {
    return confine(this.path, path, this.#options.mayReadOutside)
  }
}
