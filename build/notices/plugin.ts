import { resolve } from 'node:path'
import type { Plugin } from 'vite'
import { noticesFor } from './notices.ts'

const NOTICES_FILE = 'THIRD-PARTY-NOTICES.txt'
const PACKAGE_FOLDER = /^.*\/node_modules\/(@[^/]+\/)?[^/]+/

/** Notices for one product, from what its bundles really hold. It may be made by several builds. */
export function thirdPartyNotices(preface: string): { collect: () => Plugin; write: () => Plugin } {
  const hasWebAssembly = new Map<string, boolean>()
  function note(file: string, isWebAssembly: boolean): void {
    const path = file.replaceAll('\\', '/').replace(/^\0/, '')
    const folder = PACKAGE_FOLDER.exec(path)?.[0]
    if (folder) hasWebAssembly.set(folder, isWebAssembly || (hasWebAssembly.get(folder) ?? false))
  }

  return {
    /** For every build of the product, those of its workers too. */
    collect() {
      let root = ''
      return {
        name: 'drover:collect-notices',
        configResolved: (config) => void (root = config.root),
        generateBundle(_options, bundle) {
          for (const output of Object.values(bundle)) {
            if (output.type === 'asset') {
              for (const file of output.originalFileNames) note(resolve(root, file), file.endsWith('.wasm'))
              continue
            }
            for (const [id, { code }] of Object.entries(output.modules)) {
              note(id, /\.wasm($|\?)/.test(id) || (code ?? '').includes('WebAssembly.instantiate'))
            }
          }
        },
      }
    },

    /** For the last build, after its `collect`. */
    write: () => ({
      name: 'drover:write-notices',
      generateBundle() {
        const packages = [...hasWebAssembly].map(([folder, has]) => ({ folder, hasWebAssembly: has }))
        this.emitFile({ type: 'asset', fileName: NOTICES_FILE, source: noticesFor(packages, preface) })
      },
    }),
  }
}
