import { randomUUID } from 'node:crypto'
import { readdir, readFile, rm, stat } from 'node:fs/promises'
import { uptime } from 'node:os'
import { join } from 'node:path'
import { readIfPresent, writeAtomically } from '@drover/core/internal/node'
// Its Node build declares a `require` that clashes with the bundler's own.
import { unzipSync, zipSync } from 'fflate/browser'
import { z } from 'zod'
import type { MapFiles, Recovered, UnsavedWork } from '../preload/host.ts'

const [WORK_FILE, MAPS_FILE] = ['work.json', 'maps.zip']
const texts = z.record(z.string(), z.string())

export const unsavedWorkSchema = z.object({
  name: z.string(),
  folder: z.object({ path: z.string(), name: z.string() }).optional(),
  files: texts,
  saved: texts,
})

/** A copy of what has not been saved, in a folder for each running studio. One that outlives its studio is offered back. */
export class UnsavedWorkStore {
  readonly #root: string
  #own = newName()
  #found: string | undefined
  #isClosed = false
  /** Writes and removals must happen in the order that they were asked for. */
  #queue: Promise<unknown> = Promise.resolve()

  constructor(root: string) {
    this.#root = root
  }

  /** Without `maps`, those last given stay. Without `work`, nothing is unsaved. */
  keep(work?: UnsavedWork, maps?: MapFiles): Promise<void> {
    if (this.#isClosed) return Promise.resolve()
    const folder = join(this.#root, this.#own)
    return this.#inTurn(async () => {
      if (!work) return rm(folder, { recursive: true, force: true })
      const zip = maps ? [[join(folder, MAPS_FILE), zipSync(maps, { level: 0 })] as const] : []
      await writeAtomically([
        ...zip,
        [join(folder, WORK_FILE), JSON.stringify({ formatVersion: 1, ...work })],
      ])
    })
  }

  /** The user has saved or declined to, and the window is closing. */
  close(): Promise<void> {
    const removal = this.keep()
    this.#isClosed = true
    return removal
  }

  /** The latest that was left behind. A page asks as it starts, so what this process kept before is left behind too. */
  find(): Promise<Recovered | undefined> {
    this.#own = newName()
    return this.#inTurn(async () => {
      const names = await readdir(this.#root).catch(() => [])
      const left = (await Promise.all(names.map((name) => this.#leftIn(name)))).flat()
      const [latest] = left.sort((a, b) => b.atMs - a.atMs)
      this.#found = latest?.folder
      if (!latest) return undefined
      const zip = await readIfPresent(join(latest.folder, MAPS_FILE))
      return { work: latest.work, maps: zip ? unzipSync(zip) : {}, atMs: latest.atMs }
    })
  }

  forgetFound(): Promise<void> {
    return this.#inTurn(async () => {
      if (this.#found) await rm(this.#found, { recursive: true, force: true })
    })
  }

  async #leftIn(name: string): Promise<{ folder: string; work: UnsavedWork; atMs: number }[]> {
    const folder = join(this.#root, name)
    try {
      const { mtimeMs } = await stat(join(folder, WORK_FILE))
      if (isAnotherStudio(parseInt(name), mtimeMs)) return []
      const work = unsavedWorkSchema.parse(JSON.parse(await readFile(join(folder, WORK_FILE), 'utf8')))
      return [{ folder, work, atMs: mtimeMs }]
    } catch {
      // The crash came before the first copy was whole.
      return []
    }
  }

  #inTurn<Result>(step: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(step)
    this.#queue = result.catch(() => undefined)
    return result
  }
}

const newName = (): string => `${process.pid}-${randomUUID()}`

/** After a restart of the computer, the same number is some other program's. */
function isAnotherStudio(pid: number, writtenMs: number): boolean {
  if (pid === process.pid || writtenMs < Date.now() - uptime() * 1000) return false
  try {
    // Signal 0 only asks whether the process exists.
    return process.kill(pid, 0)
  } catch {
    return false
  }
}
