// The studio's build, with the notices for all that it bundles.
import { defineConfig, mergeConfig } from 'electron-vite'
import studio from '../electron.vite.config.ts'
import { thirdPartyNotices } from './notices/plugin.ts'

const { collect, write } = thirdPartyNotices(
  "Drover's studio contains the following work of others. It runs on Electron, whose\nnotices and Chromium's are in LICENSE.electron.txt and LICENSES.chromium.html.",
)

// The renderer is built last.
export default defineConfig(
  mergeConfig(studio, {
    main: { plugins: [collect()] },
    preload: { plugins: [collect()] },
    renderer: { plugins: [collect(), write()], worker: { plugins: () => [collect()] } },
  }),
)
