// The tile cache of a saved project. It goes past the documents, so it never counts as a change.
import type { CacheStore } from '@drover/core/internal/bake/tiles'
import { CACHE_FOLDER } from '@drover/core/internal/project'
import { host } from './host/index.ts'
import { readProjectFile, session } from './session.ts'

const CACHE_FILE = `${CACHE_FOLDER}/tiles.bin`
/** The cache waits for one save before it starts the next, so this rest gathers a drag's many bakes into one. */
const REST_MS = 2000

/** The cache of a project that has no folder yet. */
let unwritten: Uint8Array | undefined

async function write(bytes: Uint8Array): Promise<void> {
  const folder = session.project?.folder
  unwritten = folder ? undefined : bytes
  if (folder)
    await host.saveFiles(folder.path, { [CACHE_FILE]: bytes, [`${CACHE_FOLDER}/.gitignore`]: '*\n' }, [])
}

session.watch(({ project }, before) => {
  if (project?.id !== before.project?.id) unwritten = undefined
  // A cache that cannot be written costs only the next bake's speed.
  if (unwritten) write(unwritten).catch(() => undefined)
})

export const storedTiles: CacheStore = {
  load: async () => unwritten ?? readProjectFile(CACHE_FILE),
  async save(bytes) {
    // In a browser, every save is a download.
    if (host.hasNativeMenus) await write(bytes)
    await new Promise((resolve) => setTimeout(resolve, REST_MS))
  },
}
