import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { ROOT, Studio, SWITCHES } from './studio.ts'

/** Debian's 7-Zip, which saves electron-builder from downloading its own. */
const SYSTEM_7ZIP = '/usr/bin/7zz'

/** Builds the Linux archive from `out/`, unpacks it in `folder`, and gives the app's folder. */
export function buildAndUnpack(folder: string): string {
  const release = join(folder, 'release')
  const options = ['--config', 'build/electron-builder.config.js', `-c.directories.output=${release}`]
  execFileSync('npx', ['electron-builder', '--linux', 'tar.gz', ...options], {
    cwd: ROOT,
    env: {
      ...(existsSync(SYSTEM_7ZIP) && { ELECTRON_BUILDER_7ZIP_PATH: SYSTEM_7ZIP }),
      ELECTRON_BUILDER_COMPRESSION_LEVEL: '1',
      ...process.env,
    },
  })
  const archive = readdirSync(release).find((name) => name.endsWith('.tar.gz'))
  execFileSync('tar', ['-xzf', join(release, archive), '-C', folder])
  return join(folder, archive.replace('.tar.gz', ''))
}

/** The fuses forbid the debugger that Playwright's launcher needs, so only the page is driven, through Chromium's own. */
export const launchPackaged = (executable: string, args: readonly string[], cwd: string) =>
  launchCommand(executable, [...SWITCHES, ...args], cwd)

/** Runs a command that starts the studio and hands its arguments on. `stop` ends all that it started. */
export async function launchCommand(command: string, args: readonly string[], cwd: string) {
  const app = spawn(command, [...args, '--remote-debugging-port=0'], {
    cwd,
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  const exited = once(app, 'exit')
  let log = ''
  const address = await new Promise<string>((resolve, reject) => {
    app.stderr.on('data', (text) => {
      const found = /DevTools listening on (ws:\S+)\s/.exec((log += text))
      if (found) resolve(found[1])
    })
    exited.then(() => reject(new Error(`The app ended at once:\n${log}`)), reject)
  })
  async function stop() {
    process.kill(-app.pid, 'SIGKILL')
    await exited
  }

  try {
    const [context] = (await chromium.connectOverCDP(address)).contexts()
    const page = context.pages()[0] ?? (await context.waitForEvent('page'))
    return { studio: await Studio.attach(page), stop }
  } catch (error) {
    await stop()
    throw error
  }
}
