import { readFile } from 'node:fs/promises'
import { writeAtomically } from '@drover/core/internal/node'
import { LiveServer } from '@drover/core/internal/node/live'
import { z } from 'zod'
import type { LinkWish } from '../preload/host.ts'

const MOST_KEPT = 50

const keptSchema = z.array(z.object({ project: z.string(), code: z.string(), isOn: z.boolean() }))
type Kept = z.output<typeof keptSchema>

/**
 * The one live link, which belongs to one project. Each project has a code of its own, so a game never gets another's
 * tuning. The codes are kept with the user's settings, and never in a project, which others may get.
 */
export class LiveLinks {
  readonly #file: string
  #server: LiveServer | undefined
  #lastChange: Promise<unknown> = Promise.resolve()

  constructor(file: string) {
    this.#file = file
  }

  /** While the link is on. */
  get server(): LiveServer | undefined {
    return this.#server
  }

  /** Gives the pairing code, if the link is then on. Changes are made in the order asked. */
  set(project: string | undefined, wish: LinkWish): Promise<string | undefined> {
    const change = this.#lastChange.then(() => this.#change(project, wish))
    this.#lastChange = change.catch(() => undefined)
    return change
  }

  async #change(project: string | undefined, wish: LinkWish): Promise<string | undefined> {
    if (wish !== 'on') {
      await this.#server?.close()
      this.#server = undefined
    }
    if (project === undefined) return undefined

    const all = await this.#read()
    const kept = all.find((each) => each.project === project)
    if (wish === 'new-code') this.#server = await LiveServer.open()
    else if (wish === 'on' || (wish === 'as-left' && kept?.isOn))
      this.#server ??= await LiveServer.open(kept?.code)

    const code = this.#server?.code ?? kept?.code
    if (code !== undefined) {
      const latest = { project, code, isOn: this.#server !== undefined }
      // A project that is saved under a new name takes its code along.
      await this.#write([latest, ...all.filter((other) => other !== kept && other.code !== code)])
    }
    return this.#server?.code
  }

  async #read(): Promise<Kept> {
    try {
      return keptSchema.parse(JSON.parse(await readFile(this.#file, 'utf8')))
    } catch {
      return []
    }
  }

  /** A link that cannot be remembered still works for now. */
  async #write(all: Kept): Promise<void> {
    await writeAtomically([[this.#file, JSON.stringify(all.slice(0, MOST_KEPT))]]).catch(() => undefined)
  }
}
