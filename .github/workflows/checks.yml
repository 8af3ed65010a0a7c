# The checks of .ci/run, less those that need the third-party maps, which are not in the repository.
name: Checks

on:
  push:
    branches: ['**']
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  code:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm ci
      - run: npm run lint
      - run: npm run format:check
      - run: npm run typecheck
      - run: npm run lint:unused
      - run: npm test
      - run: npm run build:core
      - run: npm run test:install
      - run: npm run demo
      - name: Compile and run what is exported
        run: npm run test:maps -- cli/export-consumers
      - name: Name the tests that need third-party maps, and were not run
        if: ${{ !cancelled() }}
        run: |
          files=$(git ls-files 'cli/*.maps.test.ts' 'core/*.maps.test.ts' ':!cli/export-consumers.*' | xargs)
          echo "::warning title=Not run without the third-party maps::$files"

  studio:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm ci
      - run: npx install-electron
      - name: Drive the studio
        run: |
          echo '::warning title=Not run without the third-party maps::e2e/main-job.test.ts'
          # Ubuntu denies an unpacked program the namespaces that Chromium's sandbox needs.
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          xvfb-run --auto-servernum --server-args='-screen 0 1920x1200x24' npm run test:e2e -- --grep-invert main-job.test.ts
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results
          path: test-results
