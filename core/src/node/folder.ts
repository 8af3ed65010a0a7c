import { readdir, realpath } from 'node:fs/promises'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import { DroverError } from '../problems/index.ts'
import type { FileSet, ReadFile } from '../project/index.ts'
import { diskError, isMissing, readIfPresent, writeAtomically } from './disk.ts'

/** A folder on disk. No path given to it leads outside, whether by `..`, an absolute path or a symbolic link. */
export class Folder {
  readonly path: string

  constructor(path: string) {
    this.path = resolve(path)
  }

  readonly read: ReadFile = async (path) => readIfPresent(await this.#locate(path))

  /** See `writeAtomically`. */
  async write(files: FileSet): Promise<void> {
    const located = Object.entries(files).map(
      async ([path, contents]) => [await this.#locate(path), contents] as const,
    )
    await writeAtomically(await Promise.all(located))
  }

  /** The paths of the entries of a subfolder, sorted. There are none if it does not exist. */
  async list(subfolder: string): Promise<string[]> {
    const folder = await this.#locate(subfolder)
    try {
      return (await readdir(folder)).sort().map((name) => `${subfolder}/${name}`)
    } catch (error) {
      if (isMissing(error)) return []
      throw diskError(error, folder, 'read')
    }
  }

  async #locate(path: string): Promise<string> {
    const [root, file] = await Promise.all([
      realPathOf(this.path),
      realPathOf(resolve(this.path, path.replaceAll('\\', '/'))),
    ])
    const inner = relative(root, file)
    if (inner.split(sep)[0] !== '..' && !isAbsolute(inner)) return file
    throw new DroverError({
      code: 'outside-folder',
      file: path,
      message: `This leads outside ${this.path}.`,
      remedy: 'Copy the file into that folder, and refer to the copy.',
    })
  }
}

/** Follows symbolic links as far as the path exists. */
async function realPathOf(path: string): Promise<string> {
  try {
    return await realpath(path)
  } catch (error) {
    if (!isMissing(error)) throw diskError(error, path, 'read')
    return dirname(path) === path ? path : join(await realPathOf(dirname(path)), basename(path))
  }
}
