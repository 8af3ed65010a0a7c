import { defaultServerConditions, defineConfig } from 'vite'
import { thirdPartyNotices } from '../build/notices/plugin.ts'

const notices = thirdPartyNotices('The drover command contains the following work of others.')

// Everything is bundled, WebAssembly included, so the command needs nothing but Node.
export default defineConfig({
  root: import.meta.dirname,
  logLevel: 'warn',
  plugins: [notices.collect(), notices.write()],
  ssr: { noExternal: true, resolve: { conditions: ['drover-source', ...defaultServerConditions] } },
  build: {
    ssr: true,
    target: 'node20',
    outDir: '../out/cli',
    emptyOutDir: true,
    rolldownOptions: {
      input: ['drover.ts', 'bake-worker.ts', 'check-worker.ts', 'task-worker.ts'],
      // Any chunk may start a worker, whose script it looks for beside itself.
      output: { chunkFileNames: '[name]-[hash].js' },
      // Draco's loader is CommonJS, and looks at __dirname even when it is handed its binary.
      transform: { define: { __dirname: 'import.meta.dirname' } },
    },
  },
})
