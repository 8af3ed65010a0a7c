import { defineConfig } from 'vitest/config'

const conditions = ['drover-source']
const REAL_MAP_TESTS = '**/*.maps.test.ts'
const INSTALL_TESTS = '**/*.install.test.ts'
const MOCKED_TESTS = '**/*.mocked.test.ts'
const BUILD_CLI = 'cli/testing/build.ts'

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    // Vitest would leave one core idle, which is half of a small machine.
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'core',
          include: ['core/**/*.test.ts'],
          exclude: ['**/node_modules/**', REAL_MAP_TESTS, MOCKED_TESTS],
          // Loading the core afresh for each file takes as long as its tests. Only a test that mocks a module needs it.
          isolate: false,
          restoreMocks: true,
        },
      },
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{build,main,preload,renderer,scripts}/**/*.test.ts', `core/${MOCKED_TESTS}`],
          exclude: ['**/node_modules/**', REAL_MAP_TESTS],
        },
      },
      {
        extends: true,
        test: {
          name: 'cli',
          include: ['cli/**/*.test.ts'],
          exclude: [REAL_MAP_TESTS, INSTALL_TESTS],
          globalSetup: BUILD_CLI,
        },
      },
      { extends: true, test: { name: 'maps', include: [REAL_MAP_TESTS], globalSetup: BUILD_CLI } },
      { extends: true, test: { name: 'install', include: [INSTALL_TESTS], testTimeout: 600_000 } },
    ],
  },
})
