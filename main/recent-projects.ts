import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { writeAtomically } from '@drover/core/internal/node'
import { PROJECT_FILE } from '@drover/core/internal/project'
import { z } from 'zod'
import type { Folder } from '../preload/host.ts'
import { folderAt } from './opened-folders.ts'

const MOST_KEPT = 6

/** The list is only a convenience, so a failure to read or write it never stops the user's work. */
export class RecentProjects {
  readonly #file: string

  constructor(file: string) {
    this.#file = file
  }

  /** The latest first, without those that have gone. */
  async list(): Promise<Folder[]> {
    return (await this.#paths()).filter((path) => existsSync(join(path, PROJECT_FILE))).map(folderAt)
  }

  async add(path: string): Promise<void> {
    const paths = [...new Set([path, ...(await this.#paths())])].slice(0, MOST_KEPT)
    await writeAtomically([[this.#file, JSON.stringify(paths)]]).catch(() => undefined)
  }

  async #paths(): Promise<string[]> {
    try {
      return z.array(z.string()).parse(JSON.parse(await readFile(this.#file, 'utf8')))
    } catch {
      return []
    }
  }
}
