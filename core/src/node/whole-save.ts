// A save of several files that a kill cannot leave half done. The new contents and a list of where they go are
// written to a draft folder. Renaming that folder is the one step at which the save happens: before it the project
// is the old one, and after it whoever comes first, this process or a later one, moves the files into place.
import { createHash, randomUUID } from 'node:crypto'
import { access, constants, mkdir, readdir, rename, rm, stat } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { z } from 'zod'
import { parseDocument, valueOrThrow } from '../settings/index.ts'
import { decodeText } from '../text/index.ts'
import { confine, confineWrite } from './confine.ts'
import { diskError, isMissing, ordinaryStats, readIfPresent, writeThrough } from './disk.ts'

const [PREFIX, DRAFT, READY, LIST] = ['.drover-save-', '.draft', '.ready', 'list.json']
/** No save takes this long, so an older draft was left by a process that died. */
const ABANDONED_MS = 10 * 60_000

/** `before` is the digest of what the file held, if it existed. A step's draft is named for its index. */
const stepSchema = z.object({ path: z.string(), before: z.string().optional(), removes: z.boolean() })
const listFormat = {
  version: 1,
  schema: z.object({ formatVersion: z.literal(1), steps: z.array(stepSchema) }),
}

type Step = z.output<typeof stepSchema>
type Contents = string | Uint8Array | undefined
type Planned = Step & { readonly file: string; readonly contents: Contents }

/** Undefined contents remove a file, and come last. A file that would not change is not touched, and text is written as UTF-8. */
export async function saveWhole(
  folder: string,
  files: readonly (readonly [path: string, Contents])[],
): Promise<void> {
  const planned: Planned[] = []
  const kept = new Set<string>()
  for (const [path, contents] of files) {
    const file = await confineWrite(folder, path)
    // Where the disk ignores case, a file's old name and its new one may be the same file.
    if (contents !== undefined) kept.add(file)
    else if (kept.has(file)) continue
    const bytes = await readIfPresent(file)
    const before = digestOf(bytes)
    const isSameText = bytes && typeof contents === 'string' && decodeText(bytes) === contents
    if (!isSameText && before !== digestOf(contents))
      planned.push({ path, before, removes: contents === undefined, file, contents })
  }
  if (planned.length === 0) return
  await removeAbandonedDrafts(folder)
  await commit(folder, planned)
  await finishSaves(folder)
}

/** Several processes may do this at once: each draft can be moved only once. */
export async function finishSaves(folder: string): Promise<void> {
  for (const name of await savesIn(folder, READY)) {
    const list = await readIfPresent(await confine(folder, `${name}/${LIST}`))
    const steps = list
      ? valueOrThrow(parseDocument(decodeText(list), `${name}/${LIST}`, listFormat)).steps
      : []
    for (const [index, step] of steps.entries()) await finishStep(folder, `${name}/${index}`, step)
    await rm(join(folder, name), { recursive: true, force: true }).catch(() => undefined)
  }
}

async function commit(folder: string, planned: readonly Planned[]): Promise<void> {
  const save = join(folder, PREFIX + randomUUID())
  const made: (string | undefined)[] = []
  let current = folder
  try {
    made.push(await mkdir(save + DRAFT, { recursive: true }))
    for (const [index, { file, before, contents }] of planned.entries()) {
      current = file
      made.push(await mkdir(dirname(file), { recursive: true }))
      // What would stop the move has to be found now, while the save can still be called off.
      await access(dirname(file), constants.W_OK)
      if (before !== undefined) await access(file, constants.W_OK)
      await writeThrough(join(save + DRAFT, String(index)), contents ?? '', await ordinaryStats(file))
    }
    const steps = planned.map(({ path, before, removes }) => ({ path, before, removes }))
    await writeThrough(join(save + DRAFT, LIST), JSON.stringify({ formatVersion: listFormat.version, steps }))
    await rename(save + DRAFT, save + READY)
  } catch (error) {
    await Promise.allSettled(made.flatMap((path) => (path ? rm(path, { recursive: true, force: true }) : [])))
    throw diskError(error, current, 'written')
  }
}

async function finishStep(folder: string, draftPath: string, { path, before, removes }: Step): Promise<void> {
  const draft = await confine(folder, draftPath)
  // A list may come with someone else's project.
  const file = await confineWrite(folder, path, `Delete any ${PREFIX} folder.`)
  try {
    await access(draft)
    // Someone may have edited the file between a kill and now. Then theirs stays, and ours is put beside it.
    const isAsBefore = digestOf(await readIfPresent(file)) === before
    if (!removes) await rename(draft, isAsBefore ? file : `${file}.interrupted`)
    else if (isAsBefore) await rename(file, draft)
  } catch (error) {
    if (!isMissing(error)) throw diskError(error, file, 'written')
  }
}

async function removeAbandonedDrafts(folder: string): Promise<void> {
  const removals = (await savesIn(folder, DRAFT)).map(async (name) => {
    const draft = join(folder, name)
    if (Date.now() - (await stat(draft)).mtimeMs > ABANDONED_MS) await rm(draft, { recursive: true })
  })
  await Promise.allSettled(removals)
}

async function savesIn(folder: string, ending: string): Promise<string[]> {
  const names = await readdir(folder).catch(() => [])
  return names.filter((name) => name.startsWith(PREFIX) && name.endsWith(ending))
}

const digestOf = (contents: Contents): string | undefined =>
  contents === undefined ? undefined : createHash('sha256').update(contents).digest('hex')
