import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

/** WebGL is in software on every machine, so that the figures mean the same on each. */
export const switchesFor = (userData: string): string[] => [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  `--user-data-dir=${userData}`,
  // Chromium refuses to sandbox itself as root.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
]

/** Electron's executable. It throws if no window can be opened here. */
export function findElectron(): string {
  const { env, platform } = process
  if (platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY)
    throw new Error("There is no display. Put xvfb-run -a -s '-screen 0 1920x1200x24' before the command.")

  // Asked for a runtime that it lacks, the package would start to download one.
  const require = createRequire(import.meta.url)
  const isInstalled = existsSync(join(dirname(require.resolve('electron')), 'path.txt'))
  const executable = isInstalled || env.ELECTRON_OVERRIDE_DIST_PATH ? (require('electron') as string) : ''
  if (existsSync(executable)) return executable
  throw new Error('There is no Electron runtime. Run npm start once, or set ELECTRON_OVERRIDE_DIST_PATH.')
}
