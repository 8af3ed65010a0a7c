// `npm start`: builds the studio and opens it in Electron, or serves it to a browser where Electron cannot be had.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, resolve } from 'node:path'
import { build } from 'electron-vite'
import { preview } from 'vite'

const RELEASES_URL = 'https://github.com/electron/electron/releases/'
const REACH_TIMEOUT_MS = 4000
const START_TIMEOUT_MS = 3000

const require = createRequire(import.meta.url)
const root = resolve(import.meta.dirname, '..')
const { env, platform } = process

/** Electron's executable, downloaded if need be. Throws the reason why there is none. */
async function findElectron() {
  if (platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY) throw new Error('there is no display')
  const isInstalled = existsSync(join(dirname(require.resolve('electron')), 'path.txt'))
  if (!isInstalled && !env.ELECTRON_OVERRIDE_DIST_PATH) await checkDownloadIsInReach()
  const executable = require('electron')
  if (!existsSync(executable)) throw new Error(`${executable} does not exist`)
  return executable
}

/** Electron's installer can wait minutes on a blocked network, so ask first. */
async function checkDownloadIsInReach() {
  // fetch would bypass the proxy that the installer has been told to use.
  if (env.ELECTRON_GET_USE_PROXY) return
  const url = env.ELECTRON_MIRROR ?? env.npm_config_electron_mirror ?? RELEASES_URL
  await fetch(url, { method: 'HEAD', signal: AbortSignal.timeout(REACH_TIMEOUT_MS) }).catch(() => {
    throw new Error(`it cannot be downloaded from ${new URL(url).host}`)
  })
}

async function openInElectron(executable) {
  // Chromium refuses to sandbox itself as root.
  const switches = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  const app = spawn(executable, [root, ...switches, ...process.argv.slice(2)], {
    stdio: 'inherit',
    cwd: env.INIT_CWD,
  })
  const startedAtMs = Date.now()
  const stop = () => app.kill()
  process.on('SIGINT', stop).on('SIGTERM', stop)
  const [status, signal] = await once(app, 'exit')
  process.off('SIGINT', stop).off('SIGTERM', stop)

  // A missing system library, or a sandbox that the system forbids, ends it at once.
  const failedToStart = status !== 0 && !app.killed && Date.now() - startedAtMs < START_TIMEOUT_MS
  if (failedToStart) throw new Error(`it ended at once with ${signal ?? `status ${status}`}`)
  process.exitCode = status ?? 1
}

async function serveToBrowser() {
  const server = await preview({
    configFile: false,
    root,
    build: { outDir: 'out/renderer' },
    preview: { host: '127.0.0.1', cors: false },
  })
  console.log(`Open ${server.resolvedUrls.local[0]} in a browser. Ctrl+C stops the server.`)
}

function sayWhyNotElectron(error) {
  console.log(`Electron is not available: ${error.message}.`)
  console.log('The same studio will be served to a browser. It saves projects as zip downloads.')
}

const executable = await findElectron().catch(sayWhyNotElectron)
console.log('Building the studio…')
process.chdir(root)
await build({ logLevel: 'error' })
try {
  if (executable) await openInElectron(executable)
} catch (error) {
  sayWhyNotElectron(error)
  await serveToBrowser()
}
if (!executable) await serveToBrowser()
