import { readFileSync } from 'node:fs'
import { copyFile } from 'node:fs/promises'
import { join } from 'node:path'

const { ELECTRON_OVERRIDE_DIST_PATH: runtime, GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env

// A deb must name a home page and a maintainer. Whoever publishes it supplies them.
const homepage = GITHUB_REPOSITORY ? `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}` : 'https://drover.invalid'
const maintainer = process.env.DROVER_MAINTAINER || 'The Drover authors <maintainer@drover.invalid>'

/** `drover` is the command line's name. */
const EXECUTABLE = 'drover-studio'
const NOTICES = 'THIRD-PARTY-NOTICES.txt'

/** @type {import('electron-builder').Configuration} */
export default {
  appId: 'dev.drover.studio',
  directories: { output: 'release', buildResources: 'build' },
  artifactName: 'drover-studio-${version}-${os}-${arch}.${ext}',
  // A desktop finds a window's entry by its class, which on X11 is the app's name.
  extraMetadata: { homepage, desktopName: 'drover.desktop' },
  // Everything is bundled, and the samples are among the renderer's assets.
  files: ['out/main', 'out/preload', 'out/renderer', '!node_modules'],
  extraResources: { from: 'LICENSE', to: 'LICENSE.txt' },
  // As an extra resource it would be left out of the asar, from which the Help menu shows it.
  afterPack: ({ packager, appOutDir }) =>
    copyFile(join('out/renderer', NOTICES), join(packager.getResourcesDir(appOutDir), NOTICES)),
  electronLanguages: ['en', 'en-US'],
  npmRebuild: false,
  publish: null,

  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    grantFileProtocolExtraPrivileges: false,
    // It would ask for the keychain on macOS and Linux, and the studio has no cookies.
    enableCookieEncryption: false,
  },

  linux: {
    target: ['AppImage', 'deb', 'tar.gz'],
    executableName: EXECUTABLE,
    syncDesktopName: true,
    category: 'Development',
    synopsis: 'Tune how game characters move',
    maintainer,
    desktop: { entry: { GenericName: 'Movement studio', Keywords: 'navmesh;pathfinding;bots;game;' } },
  },
  // Without this, its desktop entry turns Chromium's sandbox off on every system.
  appImage: { executableArgs: [] },
  // Electron links to these two, which electron-builder's own list leaves out.
  deb: {
    packageName: EXECUTABLE,
    packageCategory: 'devel',
    fpm: ['--depends=libgbm1', '--depends=libasound2'],
  },

  win: { target: 'nsis' },
  nsis: { oneClick: false, allowToChangeInstallationDirectory: true },

  mac: {
    target: { target: 'dmg', arch: ['arm64', 'x64'] },
    category: 'public.app-category.developer-tools',
    // Setting the fuses breaks Electron's signature, and Apple silicon runs nothing without one. This one is ad hoc.
    identity: '-',
    hardenedRuntime: false,
    // The Dock icon takes a dropped project, and Drover becomes nobody's default for folders.
    extendInfo: {
      CFBundleDocumentTypes: [
        {
          CFBundleTypeName: 'Drover project',
          CFBundleTypeRole: 'Editor',
          LSHandlerRank: 'Alternate',
          LSItemContentTypes: ['public.folder', 'public.json'],
        },
      ],
    },
  },

  // A runtime that is given is packaged as it is, so nothing is downloaded.
  ...(runtime && {
    electronDist: runtime,
    electronVersion: readFileSync(join(runtime, 'version'), 'utf8').trim().replace(/^v/, ''),
  }),
}
