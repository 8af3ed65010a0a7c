import { isNavMeshFile, NAVMESH_EXTENSIONS } from '@drover/core/internal/pipeline'
import { exportAmong, isZip, projectAmong } from '@drover/core/internal/project'
import { attempt } from '../../actions/attempt.ts'
import { areRecordings, openRecordingFiles } from '../../actions/recording-files.ts'
import { whenNoDialog } from '../../state/dialog.ts'
import { engine } from '../../state/engine.ts'
import { mapAmong } from '../../state/host/browser-files.ts'
import { host, type Folder, type Opened } from '../../state/host/index.ts'
import { asFolder } from '../../state/host/unzipped-folders.ts'
import { hasProject, session } from '../../state/session.ts'
import { importMapFile } from './import/import-map.tsx'
import { importMarkersFile } from './import/import-markers.tsx'
import { importTuningFile } from './import/import-tuning.tsx'
import { openNavMeshFile } from './import/open-navmesh.tsx'
import { openFolder, openUnzipped, startEmptyProject } from './open.ts'
import { readZip } from './read-zip.ts'

/** Opens the project, or imports the map, the navmesh or the markers, that `choose` gives. */
export async function openFromHost(choose: () => Promise<Opened | undefined>): Promise<void> {
  await attempt('That did not open', 'Nothing has changed.', async () => {
    const opened = await choose()
    if (opened?.kind === 'project') await openFolder(opened.folder)
    if (opened?.kind === 'map') await openFile(opened.folder, opened.fileName)
  })
}

function openFile(folder: Folder, fileName: string): Promise<void> {
  if (isZip(fileName)) return openZipFile(folder, fileName)
  if (/\.(csv|tsv|txt)$/i.test(fileName)) return importMarkersFile(folder, fileName)
  return isNavMeshFile(fileName) ? openNavMeshFile(folder, fileName) : importMapFile(folder, fileName)
}

/** A browser saves a project as a zip, and exports as one whatever has several files. */
async function openZipFile(folder: Folder, zipName: string): Promise<void> {
  const files = await readZip(folder, zipName)
  const exported = exportAmong([...files.keys()], [...(await mapExtensions()), ...NAVMESH_EXTENSIONS, 'json'])
  if (exported === undefined)
    return openUnzipped(zipName.slice(0, -'.zip'.length), projectAmong(files, zipName))
  if (!/\.json$/i.test(exported)) return openFile(asFolder(folder, zipName, files), exported)
  if (!hasProject()) await startEmptyProject()
  return importTuningFile({ name: exported, bytes: files.get(exported)! })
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
    const openPath = session.project?.folder?.path
    return opened?.kind === 'project' && opened.folder.path === openPath ? undefined : opened
  })
}

const mapExtensions = async (): Promise<readonly string[]> =>
  (await engine().call((api) => api.formats())).mapExtensions

export const chooseMap = (): Promise<void> => openFromHost(async () => host.chooseMap(await mapExtensions()))

/** Of several files the map is the one meant, and the others are its companions. */
export function openDroppedFiles(files: readonly File[]): Promise<void> {
  return openFromHost(async () => {
    if (await areRecordings(files)) {
      openRecordingFiles(files)
      return undefined
    }
    const chosen = mapAmong(files, [...(await mapExtensions()), 'mmap'])
    return chosen && host.openDropped(chosen, files)
  })
}
