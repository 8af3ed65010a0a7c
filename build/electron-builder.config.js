import { readFileSync } from 'node:fs'
import { join } from 'node:path'

const runtime = process.env.ELECTRON_OVERRIDE_DIST_PATH

/** @type {import('electron-builder').Configuration} */
export default {
  appId: 'dev.drover.studio',
  directories: { output: 'release', buildResources: 'build' },
  // Everything is bundled, and the samples are among the renderer's assets.
  files: ['out/main', 'out/preload', 'out/renderer', '!node_modules'],
  npmRebuild: false,
  linux: { target: 'dir', category: 'Development', executableName: 'drover-studio' },
  // A runtime that is given is packaged as it is, so nothing is downloaded.
  ...(runtime && {
    electronDist: runtime,
    electronVersion: readFileSync(join(runtime, 'version'), 'utf8').trim().replace(/^v/, ''),
  }),
}
