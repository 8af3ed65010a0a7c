import { realpath } from 'node:fs/promises'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import { DroverError } from '../problems/index.ts'
import { diskError, isMissing } from './disk.ts'

/**
 * The real place of a path that was stored in `folder`. It is refused if it leads outside, whether by `..`, an
 * absolute path or a symbolic link, unless `isAllowed` says otherwise.
 */
export async function confine(
  folder: string,
  path: string,
  isAllowed: (path: string) => boolean = () => false,
  remedy = 'Copy the file into that folder, and refer to the copy.',
): Promise<string> {
  const spelt = resolve(folder, path.replaceAll('\\', '/'))
  // The spelling is judged first, because merely looking up //host/share reaches the network on Windows.
  if (isWithin(folder, spelt) || isAllowed(path)) {
    const [root, file] = await Promise.all([realPathOf(folder), realPathOf(spelt)])
    if (isWithin(root, file) || isAllowed(path)) return file
  }
  throw new DroverError({
    code: 'outside-folder',
    file: path,
    message: `This leads outside ${folder}.`,
    remedy,
  })
}

/** As `confine`, for a path to write to. It also keeps out of git's own folder, since git runs what it finds there. */
export async function confineWrite(folder: string, path: string, remedy?: string): Promise<string> {
  const file = await confine(folder, path, undefined, remedy)
  if (!/(^|[\\/])\.git([\\/]|$)/i.test(relative(await realPathOf(folder), file))) return file
  throw new DroverError({
    code: 'outside-folder',
    file: path,
    message: "This leads into git's own folder.",
    remedy: remedy ?? 'Keep the file elsewhere in the project.',
  })
}

export function isWithin(folder: string, file: string): boolean {
  const inner = relative(folder, file)
  return inner.split(sep)[0] !== '..' && !isAbsolute(inner)
}

/** Follows symbolic links as far as the path exists. */
export async function realPathOf(path: string): Promise<string> {
  try {
    return await realpath(path)
  } catch (error) {
    if (!isMissing(error)) throw diskError(error, path, 'read')
    return dirname(path) === path ? path : join(await realPathOf(dirname(path)), basename(path))
  }
}
