import type { unzip } from '@drover/core/internal/project'
import { connect } from '../../engine/workers.ts'
import { host, type Folder } from '../../state/host/index.ts'
import UnzipWorker from './unzip.worker.ts?worker'

/** In a worker, since a large map takes seconds to unpack. */
export async function readZip(folder: Folder, fileName: string): Promise<Map<string, Uint8Array>> {
  const bytes = (await host.readFile(folder.path, fileName)) ?? new Uint8Array()
  const worker = connect<{ unzip: typeof unzip }>(new UnzipWorker())
  try {
    return await worker.call((api) => api.unzip(bytes, fileName))
  } finally {
    worker.terminate()
  }
}
