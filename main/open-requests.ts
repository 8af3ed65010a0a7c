import { app } from 'electron'
import { z } from 'zod'
import { pathArgument } from './path-argument.ts'

const handoverSchema = z.object({ path: z.string() })

/** What the system asks the app to open: its argument, a later start's argument, or a file from the Finder. */
export class OpenRequests {
  // Unpackaged, the first argument that is no switch is the app itself.
  #path = pathArgument(
    process.argv.slice(1 + (process.defaultApp ? process.argv.findIndex(isAppFolder) : 0)),
    process.cwd(),
  )
  #listener: (() => void) | undefined

  /** Must be made before the app is ready, or the file that macOS started it for is missed. */
  constructor() {
    app.on('open-file', (event, path) => {
      event.preventDefault()
      this.#request(path)
    })
    // The event's own arguments have been reordered by Chromium, so the later start works out its path by itself.
    app.on('second-instance', (_event, _args, _folder, handover) =>
      this.#request(handoverSchema.safeParse(handover).data?.path),
    )
  }

  /** Whether a studio was running already. If so, it has been given this start's path. */
  handOver(): boolean {
    return !app.requestSingleInstanceLock(this.#path === undefined ? {} : { path: this.#path })
  }

  /** The latest path, once. It waits here until a page is ready for it. */
  take(): string | undefined {
    const path = this.#path
    this.#path = undefined
    return path
  }

  /** Called for a later start without a path too. */
  onRequest(listener: () => void): void {
    this.#listener = listener
  }

  #request(path: string | undefined): void {
    this.#path = path ?? this.#path
    this.#listener?.()
  }
}

const isAppFolder = (argument: string, index: number): boolean => index > 0 && !argument.startsWith('-')
