import type { MapPreview } from '@drover/core/internal/pipeline'
import type { ReadFile } from '@drover/core/internal/project'
import { proxy } from 'comlink'
import { spawnEngine } from '../../../state/engine.ts'
import { runJob, type Outcome } from '../../../state/jobs.ts'

/** In a worker of its own, because nothing short of ending it stops a parser. */
export async function readMapSource(
  path: string,
  read: ReadFile,
  { kind = 'import', scene }: { kind?: 'import' | 'reimport'; scene?: string } = {},
): Promise<Outcome<MapPreview>> {
  const reader = spawnEngine()
  const outcome = await runJob(kind, `Reading ${path}`, () =>
    reader.call((api) => api.previewMap(path, proxy(read), scene)),
  )
  reader.terminate()
  return outcome
}

/** Another scene of a map that has been read. */
export const readScene = ({ fileName, files }: MapPreview, scene: string): Promise<Outcome<MapPreview>> =>
  readMapSource(fileName, (path) => Promise.resolve(files[path]), { scene })
