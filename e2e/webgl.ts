// Watches the page's real WebGL calls from outside the app. The benchmark uses this too.
import type { JSHandle, Page } from '@playwright/test'

interface Tally {
  drawCalls: number
  readonly contexts: WeakRef<WebGL2RenderingContext>[]
}

const RESTING_FRAMES = 10

export class WebGlWatch {
  readonly #page: Page
  readonly #tally: JSHandle<Tally>

  private constructor(page: Page, tally: JSHandle<Tally>) {
    this.#page = page
    this.#tally = tally
  }

  /** It knows of a context once that has drawn. */
  static async start(page: Page): Promise<WebGlWatch> {
    const tally = await page.evaluateHandle(() => {
      const tally: Tally = { drawCalls: 0, contexts: [] }
      const methods = WebGL2RenderingContext.prototype as unknown as Record<string, () => void>
      for (const name of Object.keys(methods).filter((key) => /^draw.*(Arrays|Elements)/.test(key))) {
        const draw = methods[name]!
        methods[name] = function (this: WebGL2RenderingContext, ...parameters) {
          tally.drawCalls++
          if (tally.contexts.at(-1)?.deref() !== this) tally.contexts.push(new WeakRef(this))
          draw.apply(this, parameters)
        }
      }
      return tally
    })
    return new WebGlWatch(page, tally)
  }

  /** The draw calls that `action` causes, once all has come to rest. */
  async drawCallsOf(action: () => Promise<unknown>): Promise<number> {
    const before = await this.#countAtRest()
    await action()
    return (await this.#countAtRest()) - before
  }

  /** Those that are neither lost nor collected. */
  liveContexts(): Promise<number> {
    return this.#tally.evaluate(
      ({ contexts }) =>
        [...new Set(contexts.map((held) => held.deref()))].filter((gl) => gl?.isContextLost() === false)
          .length,
    )
  }

  /** As a driver's reset does to the context that drew last. */
  async loseContext({ isRestored }: { isRestored: boolean }): Promise<void> {
    await this.#tally.evaluate(({ contexts }, isRestored) => {
      const gl = contexts.at(-1)!.deref()!
      const control = gl.getExtension('WEBGL_lose_context')!
      // A browser restores a context only if the page asks it to, by cancelling the event.
      gl.canvas.addEventListener('webglcontextlost', (event) => {
        if (isRestored && event.defaultPrevented) setTimeout(() => control.restoreContext(), 200)
      })
      control.loseContext()
    }, isRestored)
  }

  #countAtRest(): Promise<number> {
    return this.#page.evaluate(
      async ([tally, frames]) => {
        for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame)
        return tally.drawCalls
      },
      [this.#tally, RESTING_FRAMES] as const,
    )
  }
}
