// The benchmark is built as the command line is. Run from source, every closure would pay for keeping its name.
import { defineConfig, mergeConfig } from 'vite'
import cli from '../cli/vite.config.ts'

export default defineConfig({
  ...mergeConfig(cli, { ssr: { external: ['@playwright/test', 'vite'] } }),
  root: import.meta.dirname,
  plugins: [],
  build: {
    ...cli.build,
    outDir: '../out/bench',
    rolldownOptions: { ...cli.build?.rolldownOptions, input: ['index.ts', 'scale-job.ts'] },
  },
})
