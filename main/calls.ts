import { join } from 'node:path'
import { app } from 'electron'
import { Folder } from '@drover/core/internal/node'
import type { MainCalls } from '../preload/host.ts'
import { askForPath, askForProjectFolder, askWhereToExport } from './dialogs.ts'
import { OpenedFolders } from './opened-folders.ts'
import { RecentProjects } from './recent-projects.ts'
import type { StudioWindow } from './studio-window.ts'

/** What the main process does for the studio. */
export function createCalls(window: StudioWindow, pathArgument: string | undefined): MainCalls {
  const folders = new OpenedFolders()
  const recent = new RecentProjects(join(app.getPath('userData'), 'recent-projects.json'))
  const openIfGiven = async (path: string | undefined) =>
    path === undefined ? undefined : folders.open(path)

  return {
    openArgument: () => openIfGiven(pathArgument),
    openDropped: (path) => folders.open(path),
    chooseProject: async () =>
      openIfGiven(
        await askForPath(window.native, { title: 'Open a project', properties: ['openDirectory'] }),
      ),
    async chooseMap(extensions) {
      const filters = [{ name: 'Maps', extensions: extensions.flatMap((end) => [end, end.toUpperCase()]) }]
      return openIfGiven(
        await askForPath(window.native, { title: 'Import a map', filters, properties: ['openFile'] }),
      )
    },
    recentProjects: () => recent.list(),
    async openRecent(path) {
      if ((await recent.list()).some((folder) => folder.path === path)) return folders.open(path)
      throw new Error(`${path} is no longer there. Use Open project to find it.`)
    },
    async readDocuments(path) {
      const documents = await folders.project(path).documents()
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
    async exportFiles(title, files) {
      const chosen = await askWhereToExport(window.native, title, files)
      if (chosen) await new Folder(chosen.folder).write(chosen.files)
      return chosen?.folder
    },
    showWindowState(state) {
      window.show(state)
      return Promise.resolve()
    },
    closeWindow() {
      window.closeWithoutAsking()
      return Promise.resolve()
    },
  }
}
