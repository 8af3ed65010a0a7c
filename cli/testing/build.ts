import { fileURLToPath } from 'node:url'
import { build } from 'vite'

/** The tests run the command as users do: built, in a process of its own, with real worker threads. */
export async function setup(): Promise<void> {
  await build({ configFile: fileURLToPath(new URL('../vite.config.ts', import.meta.url)) })
}
