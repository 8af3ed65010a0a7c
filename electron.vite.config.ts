import react from '@vitejs/plugin-react'
import { defineConfig } from 'electron-vite'
import { defaultClientConditions, defaultServerConditions } from 'vite'
import { thirdPartyNotices } from './build/notices/plugin.ts'

const CORE_SOURCE = 'drover-source'
const nodeConditions = { conditions: [CORE_SOURCE, ...defaultServerConditions] }
const nodeResolution = { resolve: nodeConditions, ssr: { resolve: nodeConditions } }

const notices = thirdPartyNotices(
  "Drover's studio contains the following work of others. It runs on Electron, whose\nnotices and Chromium's are in LICENSE.electron.txt and LICENSES.chromium.html.",
)

// Everything is bundled, so the packaged app carries no node_modules.
export default defineConfig({
  main: {
    ...nodeResolution,
    plugins: [notices.collect()],
    build: { outDir: 'out/main', externalizeDeps: false, lib: { entry: 'main/index.ts' } },
  },
  preload: {
    ...nodeResolution,
    plugins: [notices.collect()],
    // A sandboxed preload script cannot be an ES module.
    build: {
      outDir: 'out/preload',
      externalizeDeps: false,
      lib: { entry: 'preload/index.ts', formats: ['cjs'] },
    },
  },
  renderer: {
    root: 'renderer',
    // It is built last.
    plugins: [react(), notices.collect(), notices.write()],
    resolve: { conditions: [CORE_SOURCE, ...defaultClientConditions] },
    worker: { format: 'es', plugins: () => [notices.collect()] },
    build: {
      outDir: 'out/renderer',
      minify: true,
      chunkSizeWarningLimit: 5000,
      // The content security policy does not let the page fetch data: URLs.
      assetsInlineLimit: 0,
      rolldownOptions: {
        input: 'renderer/index.html',
        // electron-builder takes any .obj file for a compiler's leftover, and would leave a sample's map out.
        output: {
          assetFileNames: ({ names }) =>
            `assets/[name]-[hash][extname]${names[0]?.endsWith('.obj') ? '.txt' : ''}`,
        },
      },
    },
  },
})
