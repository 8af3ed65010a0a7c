import { watchProject, type Folder } from '@drover/core/internal/node'
import type { OutsideChange } from '../preload/host.ts'

const SOURCE_INTERVAL_MS = 700

interface Source {
  readonly folder: Folder
  /** The map's own file first. */
  readonly paths: readonly string[]
}

/** By path. */
type Stamps = Map<string, string | undefined>

const keyOf = (folder: Folder, path = ''): string => JSON.stringify([folder.path, path])

/** Watches the open project, and the files that its maps were imported from. */
export class OutsideChanges {
  readonly #report: (change: OutsideChange) => void
  #stopProject: Promise<() => void> | undefined
  #stopSources: (() => void)[] = []
  /** For each source, its files as the studio last heard of them. */
  #reported = new Map<string, Stamps>()
  readonly #stampsAtReading = new Map<string, string | undefined>()

  constructor(report: (change: OutsideChange) => void) {
    this.#report = report
  }

  async followProject(folder: Folder | undefined): Promise<void> {
    const before = this.#stopProject
    this.#stopProject =
      folder && watchProject(folder, (changes) => this.#report({ kind: 'project', ...changes }))
    await Promise.all([before?.then((stop) => stop()), this.#stopProject])
  }

  /** A map is watched only once it has been imported, and may change before that. */
  async noteReading(folder: Folder, path: string): Promise<void> {
    this.#stampsAtReading.set(keyOf(folder, path), await folder.stamp(path))
  }

  /** A source that was followed already goes on from where it was, so a change that is still settling is not lost. */
  followSources(sources: readonly Source[]): void {
    for (const stop of this.#stopSources) stop()
    const before = this.#reported
    this.#reported = new Map()
    this.#stopSources = sources.map((source, index) => {
      const key = keyOf(source.folder, source.paths[0])
      const known = before.get(key)
      const reported: Stamps = new Map(
        source.paths.map((path) => [
          path,
          known?.get(path) ?? this.#stampsAtReading.get(keyOf(source.folder, path)),
        ]),
      )
      this.#reported.set(key, reported)
      return pollSource(source, reported, () => this.#report({ kind: 'source', index }))
    })
  }
}

/** Keeps `reported` up to date, and gives the function that stops it. */
function pollSource({ folder, paths }: Source, reported: Stamps, onChange: () => void): () => void {
  let [last, isStopped] = ['', false]
  async function poll(): Promise<void> {
    const stamps = await Promise.all(paths.map((path) => folder.stamp(path)))
    // An export that is still being written, or has not begun, is not read.
    const isAtRest = String(stamps) === last && !stamps.includes(undefined)
    last = String(stamps)
    if (isStopped || !isAtRest || paths.every((path, at) => reported.get(path) === stamps[at])) return
    paths.forEach((path, at) => reported.set(path, stamps[at]))
    onChange()
  }
  const timer = setInterval(() => void poll(), SOURCE_INTERVAL_MS)
  return () => {
    isStopped = true
    clearInterval(timer)
  }
}
