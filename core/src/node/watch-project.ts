import { setTimeout as sleep } from 'node:timers/promises'
import { DOCUMENT_FOLDERS, isNamedDocument, MAP_FOLDER, PROJECT_FILE, TUNING_FILE } from '../project/index.ts'
import type { Folder } from './folder.ts'
import { storedProject } from './project-folder.ts'

/** Paths that were changed, made or removed, by anyone: the watcher's own process too. */
export interface ProjectChanges {
  readonly documents: readonly string[]
  /** Map files and their companions. */
  readonly maps: readonly string[]
}

type Stamps = ReadonlyMap<string, string>

/** Links can make a folder hold itself. */
const MOST_DEPTH = 4

/**
 * Reports changes once they have stopped for an interval, so a map that is still being exported is not read. It
 * polls, which also works on network drives and when git replaces a whole folder. Gives the function that stops it.
 */
export async function watchProject(
  folder: Folder,
  onChange: (changes: ProjectChanges) => void,
  intervalMs = 400,
): Promise<() => void> {
  const stop = new AbortController()
  let reported = await stampsOf(folder)

  async function poll(): Promise<void> {
    for (let last = reported; !stop.signal.aborted;) {
      const now = await sleep(intervalMs, undefined, { ref: false }).then(() => stampsOf(folder))
      if (differences(last, now).length === 0) report(now)
      last = now
    }
  }

  function report(now: Stamps): void {
    const paths = differences(reported, now)
    reported = now
    if (paths.length === 0 || stop.signal.aborted) return
    onChange({ documents: paths.filter(isDocument), maps: paths.filter((path) => !isDocument(path)) })
  }

  void poll()
  return () => stop.abort()
}

const isDocument = (path: string): boolean =>
  path === PROJECT_FILE || path === TUNING_FILE || isNamedDocument(path)

const differences = (a: Stamps, b: Stamps): string[] =>
  [...new Set([...a.keys(), ...b.keys()])].filter((path) => a.get(path) !== b.get(path)).sort()

async function stampsOf(folder: Folder): Promise<Stamps> {
  const stamps = new Map<string, string>()
  const entriesOf = (path: string): Promise<string[]> => folder.list(path).catch(() => [])
  async function visit(path: string, depth: number): Promise<void> {
    const stamp = await folder.stamp(path)
    if (stamp) stamps.set(path, stamp)
    else if (depth < MOST_DEPTH) for (const entry of await entriesOf(path)) await visit(entry, depth + 1)
  }

  const named = (await Promise.all(DOCUMENT_FOLDERS.map(entriesOf))).flat().filter(isDocument)
  const maps = (await storedProject(folder))?.maps.map(({ file }) => file) ?? []
  for (const path of [PROJECT_FILE, TUNING_FILE, ...named, ...maps]) await visit(path, MOST_DEPTH)
  await visit(MAP_FOLDER, 0)
  return stamps
}
