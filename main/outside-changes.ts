import { watchProject, type Folder } from '@drover/core/internal/node'
import type { OutsideChange } from '../preload/host.ts'

const SOURCE_INTERVAL_MS = 700

/** Watches the open project, and the files that its maps were imported from. */
export class OutsideChanges {
  readonly #report: (change: OutsideChange) => void
  #stopProject: Promise<() => void> | undefined
  #sources: NodeJS.Timeout[] = []

  constructor(report: (change: OutsideChange) => void) {
    this.#report = report
  }

  async followProject(folder: Folder | undefined): Promise<void> {
    const before = this.#stopProject
    this.#stopProject =
      folder && watchProject(folder, (changes) => this.#report({ kind: 'project', ...changes }))
    await Promise.all([before?.then((stop) => stop()), this.#stopProject])
  }

  followSources(sources: readonly { folder: Folder; paths: readonly string[] }[]): void {
    this.#sources.forEach(clearInterval)
    this.#sources = sources.map(({ folder, paths }, index) => {
      const stampOf = async () => Promise.all(paths.map((path) => folder.stamp(path)))
      let [reported, last] = [stampOf().then(String), '']
      const poll = async (): Promise<void> => {
        const stamps = await stampOf()
        // An export that is still being written, or has not begun, is not read.
        const isAtRest = String(stamps) === last && !stamps.includes(undefined)
        last = String(stamps)
        if (!isAtRest || last === (await reported)) return
        reported = Promise.resolve(last)
        this.#report({ kind: 'source', index })
      }
      return setInterval(() => void poll(), SOURCE_INTERVAL_MS)
    })
  }
}
