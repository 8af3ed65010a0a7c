import { isNavMeshFile } from '@drover/core/internal/pipeline'
import { whenNoDialog } from '../dialogs/dialog-store.ts'
import { importMarkersFile } from '../editor/import-markers.tsx'
import { engine } from '../engine/engine.ts'
import { openNavMeshFile } from '../exchange/open-navmesh.tsx'
import { mapAmong } from '../host/browser-files.ts'
import { host, type Opened } from '../host/index.ts'
import { attempt } from '../view/notices.ts'
import { importMapFile } from './import/import-map.tsx'
import { openFolder } from './open.ts'
import { useSession } from './session.ts'

/** Opens the project, or imports the map, the navmesh or the markers, that `choose` gives. */
export async function openFromHost(choose: () => Promise<Opened | undefined>): Promise<void> {
  await attempt('That did not open', 'Nothing has changed.', async () => {
    const opened = await choose()
    if (opened?.kind === 'project') await openFolder(opened.folder)
    if (opened?.kind !== 'map') return
    const isTable = /\.(csv|tsv|txt)$/i.test(opened.fileName)
    const open = isTable
      ? importMarkersFile
      : isNavMeshFile(opened.fileName)
        ? openNavMeshFile
        : importMapFile
    await open(opened.folder, opened.fileName)
  })
}

/** Opens what the app was started with, and then whatever each later start hands over. */
export function followOpenRequests(): void {
  host.onOpenRequest(() => void openRequested())
  void openRequested()
}

/** A project that is open already is left as it is. A question on show is answered first. */
async function openRequested(): Promise<void> {
  await whenNoDialog()
  await openFromHost(async () => {
    const opened = await host.openArgument()
    const openPath = useSession.getState().project?.folder?.path
    return opened?.kind === 'project' && opened.folder.path === openPath ? undefined : opened
  })
}

const mapExtensions = async (): Promise<readonly string[]> =>
  (await engine().call((api) => api.formats())).mapExtensions

export const chooseMap = (): Promise<void> => openFromHost(async () => host.chooseMap(await mapExtensions()))

/** Of several files the map is the one meant, and the others are its companions. */
export function openDroppedFiles(files: readonly File[]): Promise<void> {
  return openFromHost(async () => {
    const chosen = mapAmong(files, [...(await mapExtensions()), 'mmap'])
    return chosen && host.openDropped(chosen, files)
  })
}
