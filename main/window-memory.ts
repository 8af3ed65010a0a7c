import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import type { BrowserWindow } from 'electron'
import { z } from 'zod'
import { THEMES } from '../preload/host.ts'

/** A window that is being maximised may tell of its new size before its new state. */
const AT_REST_MS = 500

const pixels = z.int32()

// Each field falls back by itself, so a theme that only a later release knows does not cost the window its place.
const looksSchema = z.object({
  /** As they are when the window is not maximised. */
  bounds: z.object({ x: pixels, y: pixels, width: pixels, height: pixels }).optional().catch(undefined),
  isMaximised: z.boolean().catch(false),
  theme: z.enum(THEMES).catch('dark'),
})

type Looks = z.infer<typeof looksSchema>

/** How the window last looked. It is only a convenience, so a failure to read or write it never stops the app. */
export class WindowMemory {
  readonly #file: string
  #looks: Looks

  constructor(file: string) {
    this.#file = file
    try {
      this.#looks = looksSchema.parse(JSON.parse(readFileSync(file, 'utf8')))
    } catch {
      this.#looks = looksSchema.parse({})
    }
  }

  get looks(): Looks {
    return this.#looks
  }

  /** `getNormalBounds` would not do: on X11 it gives the maximised size if the user did the maximising. */
  follow(window: BrowserWindow): void {
    let timer: NodeJS.Timeout | undefined
    const note = (): void => {
      clearTimeout(timer)
      if (window.isDestroyed() || window.isMinimized() || window.isFullScreen()) return
      this.update(
        window.isMaximized() ? { isMaximised: true } : { isMaximised: false, bounds: window.getBounds() },
      )
    }
    const noteAtRest = (): void => {
      clearTimeout(timer)
      timer = setTimeout(note, AT_REST_MS)
    }
    window.on('move', noteAtRest).on('resize', noteAtRest).on('close', note)
  }

  /** Synchronous, since the app ends the moment that its window has closed. */
  update(changes: Partial<Looks>): void {
    const before = JSON.stringify(this.#looks)
    this.#looks = { ...this.#looks, ...changes }
    const text = JSON.stringify(this.#looks)
    if (text === before) return
    try {
      mkdirSync(dirname(this.#file), { recursive: true })
      writeFileSync(`${this.#file}.draft`, text)
      renameSync(`${this.#file}.draft`, this.#file)
    } catch {
      // The next start opens as the last one did.
    }
  }
}
