import { randomUUID } from 'node:crypto'
import { createReadStream, type Stats } from 'node:fs'
import { mkdir, open, readFile, rename, rm, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import type { RecordingFile } from '../analysis/review/index.ts'
import { requireFileSize } from '../map/index.ts'
import { DroverError, messageOf } from '../problems/index.ts'

const READ_AND_WRITE = 0o666
const NO_RIGHTS = ['permission is denied', 'Change its permissions, or choose another place.'] as const
const NOT_A_FOLDER = ['part of its path is a file', 'Choose another place.'] as const
const CAUSES: Record<string, readonly [cause: string, remedy: string]> = {
  EACCES: NO_RIGHTS,
  EPERM: NO_RIGHTS,
  EROFS: ['the disk is read-only', 'Choose another place.'],
  ENOSPC: ['the disk is full', 'Free some space, or choose another place.'],
  EDQUOT: ['your share of the disk is full', 'Free some space, or choose another place.'],
  EBUSY: ['another program is using it', 'Close it there, then try again.'],
  EISDIR: ['it is a folder', 'Name a file.'],
  ENOTDIR: NOT_A_FOLDER,
  EEXIST: NOT_A_FOLDER,
}

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? ''

export const isMissing = (error: unknown): boolean => ['ENOENT', 'ENOTDIR'].includes(codeOf(error))

export function diskError(error: unknown, file: string, verb: 'read' | 'written'): DroverError {
  if (error instanceof DroverError) return error
  const [cause, remedy] = CAUSES[codeOf(error)] ?? [
    messageOf(error),
    'Check the path and the disk, then try again.',
  ]
  return new DroverError({ code: 'disk', file, message: `It cannot be ${verb}: ${cause}.`, remedy })
}

/** Undefined for a folder, or nothing. Reading a pipe or a device may never end, and a write would replace it. */
export async function ordinaryStats(file: string): Promise<Stats | undefined> {
  const found = await stat(file).catch(() => undefined)
  if (!found || found.isFile()) return found
  if (found.isDirectory()) return undefined
  throw new DroverError({
    code: 'disk',
    file,
    message: 'It is not an ordinary file.',
    remedy: 'Name a file.',
  })
}

/** Gives undefined where there is no such file. */
export async function readIfPresent(file: string): Promise<Uint8Array | undefined> {
  try {
    requireFileSize((await stat(file)).size, file)
    return await readFile(file)
  } catch (error) {
    if (isMissing(error)) return undefined
    throw diskError(error, file, 'read')
  }
}

/** A file that may be too large to hold, as far as it is written now. */
export async function streamedFile(name: string): Promise<RecordingFile> {
  const found = await ordinaryStats(name)
  if (!found)
    throw new DroverError({
      code: 'missing-file',
      file: name,
      message: 'There is no such file.',
      remedy: 'Check its path.',
    })
  return {
    name,
    bytes: found.size,
    async *open() {
      try {
        yield* createReadStream(name, { end: Math.max(0, found.size - 1) }) as AsyncIterable<Uint8Array>
      } catch (error) {
        throw diskError(error, name, 'read')
      }
    },
  }
}

/**
 * Writes every file beside its place and only then renames them all, so that a full disk leaves the old files
 * as they were, and a kill leaves no file half-written.
 */
export async function writeAtomically(
  files: Iterable<readonly [file: string, contents: string | Uint8Array]>,
): Promise<void> {
  const drafts = new Map<string, string>()
  let current = ''
  try {
    for (const [file, contents] of files) {
      current = file
      await mkdir(dirname(file), { recursive: true })
      drafts.set(file, join(dirname(file), `.${basename(file)}.${randomUUID().slice(0, 8)}.tmp`))
      await writeThrough(drafts.get(file)!, contents, await ordinaryStats(file))
    }
    for (const [file, draft] of drafts) await rename(draft, (current = file))
  } catch (error) {
    await Promise.allSettled([...drafts.values()].map((draft) => rm(draft, { force: true })))
    throw diskError(error, current, 'written')
  }
}

/** Makes a new file, and returns once it is on the disk. It takes the rights of the one that it will replace. */
export async function writeThrough(
  file: string,
  contents: string | Uint8Array,
  replaced?: Stats,
): Promise<void> {
  // What Drover writes is data, so it never inherits the right to be run.
  const mode = (replaced?.mode ?? READ_AND_WRITE) & READ_AND_WRITE
  const handle = await open(file, 'wx', mode)
  try {
    // Not every user may give a file away, and not every disk has owners or modes.
    if (replaced) await Promise.allSettled([handle.chown(replaced.uid, replaced.gid), handle.chmod(mode)])
    await handle.writeFile(contents)
    await handle.sync()
  } finally {
    await handle.close()
  }
}
