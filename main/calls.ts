import { join } from 'node:path'
import { app } from 'electron'
import { Folder } from '@drover/core/internal/node'
import type { MainCalls } from '../preload/host.ts'
import { askForPath, askForProjectFolder, askToReadOutside, askWhereToExport } from './dialogs.ts'
import { OpenedFolders } from './opened-folders.ts'
import { OutsideChanges } from './outside-changes.ts'
import { RecentProjects } from './recent-projects.ts'
import type { StudioWindow } from './studio-window.ts'
import { UnsavedWorkStore } from './unsaved-work.ts'

/** What the main process does for the studio. */
export function createCalls(window: StudioWindow, pathArgument: string | undefined): MainCalls {
  const folders = new OpenedFolders((folder, path) => askToReadOutside(window.native, folder, path))
  const changes = new OutsideChanges((change) => window.tell(change))
  const unsaved = new UnsavedWorkStore(join(app.getPath('userData'), 'unsaved'))
  const recent = new RecentProjects(join(app.getPath('userData'), 'recent-projects.json'))
  const openIfGiven = async (path: string | undefined) =>
    path === undefined ? undefined : folders.open(path)
  async function chooseFile(title: string, name: string, extensions: readonly string[]) {
    const filters = [{ name, extensions: extensions.flatMap((end) => [end, end.toUpperCase()]) }]
    return openIfGiven(await askForPath(window.native, { title, filters, properties: ['openFile'] }))
  }

  return {
    openArgument: () => openIfGiven(pathArgument),
    openDropped: (path) => folders.open(path),
    chooseProject: async () =>
      openIfGiven(
        await askForPath(window.native, { title: 'Open a project', properties: ['openDirectory'] }),
      ),
    chooseMap: (extensions) => chooseFile('Import a map', 'Maps', extensions),
    chooseTable: () => chooseFile('Add markers', 'Tables', ['csv', 'tsv', 'txt']),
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
    readFile: (folder, path) => folders.read(folder, path),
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
    async exportFiles(title, files) {
      const chosen = await askWhereToExport(window.native, title, files)
      if (chosen) await new Folder(chosen.folder).write(chosen.files)
      return chosen?.folder
    },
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
