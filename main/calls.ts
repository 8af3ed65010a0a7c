import { basename, join } from 'node:path'
import { app } from 'electron'
import { readIfPresent } from '@drover/core/internal/node'
import type { MainCalls, Reopenable } from '../preload/host.ts'
import {
  askForFolder,
  askForPath,
  askForProjectFolder,
  askToExportOutside,
  askToReadOutside,
  askWhereToExport,
} from './dialogs.ts'
import { ExportFiles } from './export-files.ts'
import { LiveLinks } from './live-links.ts'
import type { OpenRequests } from './open-requests.ts'
import { OpenedFolders } from './opened-folders.ts'
import { OutsideChanges } from './outside-changes.ts'
import { RecentProjects } from './recent-projects.ts'
import type { StudioWindow } from './studio-window.ts'
import { UnsavedWorkStore } from './unsaved-work.ts'

/** What the main process does for the studio. */
export function createCalls(window: StudioWindow, requests: OpenRequests): MainCalls {
  const folders = new OpenedFolders((folder, path) => askToReadOutside(window.native, folder, path))
  const changes = new OutsideChanges((change) => window.tell(change))
  const unsaved = new UnsavedWorkStore(join(app.getPath('userData'), 'unsaved'))
  const recent = new RecentProjects(join(app.getPath('userData'), 'recent-projects.json'))
  const links = new LiveLinks(join(app.getPath('userData'), 'live-links.json'))
  const openIfGiven = async (path: string | undefined) =>
    path === undefined ? undefined : folders.open(path)
  const exports = new ExportFiles((file, link) => askToExportOutside(window.native, file, link))
  function askForFile(title: string, name: string, extensions: readonly string[]) {
    const filters = [{ name, extensions: extensions.flatMap((end) => [end, end.toUpperCase()]) }]
    return askForPath(window.native, { title, filters, properties: ['openFile'] })
  }
  const chooseFile = async (...question: Parameters<typeof askForFile>) =>
    openIfGiven(await askForFile(...question))
  let shown: Reopenable | undefined

  return {
    openArgument: () => openIfGiven(requests.take()),
    openDropped: (path) => folders.open(path),
    chooseProject: async () =>
      openIfGiven(
        await askForPath(window.native, { title: 'Open a project', properties: ['openDirectory'] }),
      ),
    chooseMap: (extensions) => chooseFile('Import a map', 'Maps', extensions),
    chooseZip: () => chooseFile('Open a zip', 'Zip archives', ['zip']),
    chooseTable: () => chooseFile('Add markers', 'Tables', ['csv', 'tsv', 'txt']),
    chooseNavMesh: (extensions) => chooseFile('Open a navmesh', 'Navmeshes', extensions),
    async chooseTuning(extensions) {
      const path = await askForFile('Import a tuning', 'Tunings and priority tables', extensions)
      if (path === undefined) return undefined
      return { name: basename(path), bytes: (await readIfPresent(path)) ?? new Uint8Array() }
    },
    listFiles: async (folder) => (await folders.readable(folder).list('.')).map((path) => basename(path)),
    recentProjects: () => recent.list(),
    async openRecent(path) {
      if ((await recent.list()).some((folder) => folder.path === path)) return folders.open(path)
      throw new Error(`${path} is no longer there. Use Open project to find it.`)
    },
    async readDocuments(path) {
      const documents = await folders.documents(path)
      await recent.add(path)
      return documents
    },
    async readFile(folder, path) {
      await changes.noteReading(folders.readable(folder), path)
      return folders.read(folder, path)
    },
    async chooseSaveFolder(projectName) {
      const path = await askForProjectFolder(window.native, projectName)
      return path === undefined ? undefined : folders.addProject(path)
    },
    async saveFiles(path, files, removedPaths) {
      await folders.save(path, files, removedPaths)
      await recent.add(path)
    },
    watchProject: (path) => changes.followProject(path === undefined ? undefined : folders.project(path)),
    watchSources(sources) {
      changes.followSources(sources.map(({ folder, paths }) => ({ folder: folders.readable(folder), paths })))
      return Promise.resolve()
    },
    keepUnsaved(work, maps) {
      // A restored project's folder is opened unasked, so only one that is open now may be named.
      if (work?.folder) folders.project(work.folder.path)
      return unsaved.keep(work, maps)
    },
    async findUnsaved() {
      const found = await unsaved.find()
      if (found?.work.folder) folders.addProject(found.work.folder.path)
      return found
    },
    forgetFound: () => unsaved.forgetFound(),
    noteShown(project) {
      shown = project
      return Promise.resolve()
    },
    findInterrupted: () => Promise.resolve(shown && { project: shown, isRepeat: window.crashCount > 1 }),
    async chooseExport(title, suggestion, projectFolder, mainFile) {
      const path = await (mainFile === undefined
        ? askWhereToExport(window.native, title, suggestion)
        : askForFolder(window.native, title, 'Export here'))
      return path === undefined
        ? undefined
        : exports.grant(path, projectFolder && folders.project(projectFolder).path, mainFile)
    },
    locateExport: (projectFolder, out, mainFile) =>
      exports.locate(folders.project(projectFolder).path, out, mainFile),
    readExport: (path, name) => exports.read(path, name),
    writeExport: (path, files) => exports.write(path, files).then(() => path),
    setLiveLink: (project, wish) => links.set(project, wish),
    sendLiveTuning: (tuning) => Promise.resolve(links.server?.setTuning(tuning)),
    nextLiveNews: async () => links.server?.next(),
    showWindowState(state) {
      window.show(state)
      return Promise.resolve()
    },
    async closeWindow() {
      await unsaved.close().catch(() => undefined)
      window.closeWithoutAsking()
    },
  }
}
