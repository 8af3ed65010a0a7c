/** @type {import('knip').KnipConfig} */
export default {
  // The core's subjects are entries of its package, but only the code here can use them.
  includeEntryExports: true,
  ignoreIssues: {
    // These are for games.
    'core/src/{index,navmesh,crowd,live}.ts': ['exports', 'types'],
    // An example has a manifest of its own.
    'examples/**': ['unlisted'],
  },
  ignoreBinaries: ['g\\+\\+'],
  // A test checks our configuration with electron-builder's own validator.
  ignoreDependencies: ['app-builder-lib'],
  workspaces: {
    '.': {
      entry: [
        'cli/{drover,bake-worker,check-worker,task-worker}.ts',
        'main/index.ts',
        'preload/index.ts',
        'renderer/src/index.tsx',
        'bench/{index,scale-job}.ts',
        'build/*.config.js',
        'scripts/make-*.ts',
        'e2e/plain-browser.js',
        'examples/headless/{first-game,tour,own-mover,conformance}.ts',
        'examples/dungeon/src/main.ts',
      ],
    },
    core: {
      entry: ['src/node/testing/save-for-ever.ts'],
    },
  },
}
