# A tag such as v0.1.0 makes a draft release. A run by hand only builds, and keeps the files as artifacts.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  npm:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Check that the tag names the version
        if: github.ref_type == 'tag'
        run: |
          version=$(node -p 'require("./package.json").version')
          if [[ $GITHUB_REF_NAME != "v$version" ]]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but package.json says $version."
            exit 1
          fi
      - run: npm ci
      - run: npm test
      - run: npm run test:install
      - run: npm pack --include-workspace-root --workspace core
      - uses: actions/upload-artifact@v4
        with:
          name: npm
          path: '*.tgz'
          if-no-files-found: error

  studio:
    needs: npm
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm ci
      - run: npm run package
        env:
          DROVER_MAINTAINER: ${{ vars.DROVER_MAINTAINER }}
      - name: Run the main job in the Linux archive
        if: runner.os == 'Linux'
        run: |
          # Ubuntu denies an unpacked program the namespaces that Chromium's sandbox needs.
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          xvfb-run --auto-servernum --server-args='-screen 0 1920x1200x24' npx playwright test e2e/packaged.test.ts
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: |
            release/drover-studio-*.AppImage
            release/drover-studio-*.deb
            release/drover-studio-*.tar.gz
            release/drover-studio-*.exe
            release/drover-studio-*.dmg
          compression-level: 0
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [npm, studio]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum drover-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes drover-* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
