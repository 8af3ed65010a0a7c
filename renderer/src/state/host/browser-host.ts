// A page cannot write to disk, so its folders live in memory and a save is a download.
import { PROJECT_FILE, projectAmong, type FileSet } from '@drover/core/internal/project'
import { decodeText } from '@drover/core/internal/text'
import type { Folder, Host, Opened } from '../../../../preload/host.ts'
import { isDocument } from '../documents/index.ts'
import { blobOf, bytesOf, chooseFiles, download, mapAmong, zipped, type Blobs } from './browser-files.ts'

export function createBrowserHost(): Host<File> {
  const folders = new Map<string, { name: string; blobs: Blobs }>()
  let hasUnsavedChanges = false
  addEventListener('beforeunload', (event) => {
    if (hasUnsavedChanges) event.preventDefault()
  })

  function addFolder(name: string, blobs: Blobs): Folder {
    let path = `${name}.zip`
    for (let copy = 2; folders.has(path); copy++) path = `${name} ${copy}.zip`
    folders.set(path, { name, blobs })
    return { path, name }
  }

  function open(chosen: File, all: readonly File[]): Opened {
    if (chosen.name === PROJECT_FILE) {
      throw new Error('A browser cannot see the files beside this one. Use Open project, or drop its zip.')
    }
    const folder = addFolder(chosen.name, new Map(all.map((file) => [file.name, file])))
    return { kind: 'map', folder, fileName: chosen.name }
  }

  async function chooseAmongFiles(extensions: readonly string[]): Promise<Opened | undefined> {
    const files = await chooseFiles({ multiple: true })
    const chosen = mapAmong(files, extensions)
    return chosen && open(chosen, files)
  }

  async function chooseOne(accept: string): Promise<Opened | undefined> {
    const [chosen] = await chooseFiles({ accept })
    return chosen && open(chosen, [chosen])
  }

  return {
    hasNativeMenus: false,
    hasLiveLink: false,
    openArgument: () => Promise.resolve(undefined),
    recentProjects: () => Promise.resolve([]),
    openRecent: () => Promise.reject(new Error('A browser keeps no recent projects. Use Open project.')),
    openDropped: (chosen, all) => new Promise((resolve) => resolve(open(chosen, all))),

    async chooseProject() {
      const files = await chooseFiles({ webkitdirectory: true })
      const name = files[0]?.webkitRelativePath.split('/')[0]
      if (name === undefined) return undefined
      const blobs = projectAmong(new Map(files.map((file) => [file.webkitRelativePath, file])), name)
      return { kind: 'project', folder: addFolder(name, blobs) }
    },
    chooseMap: chooseAmongFiles,
    chooseNavMesh: chooseAmongFiles,
    async chooseTuning(extensions) {
      const [chosen] = await chooseFiles({ accept: extensions.map((end) => `.${end}`).join() })
      return chosen && { name: chosen.name, bytes: await bytesOf(chosen) }
    },
    listFiles: (folder) => Promise.resolve([...folders.get(folder)!.blobs.keys()]),
    chooseZip: () => chooseOne('.zip'),
    chooseTable: () => chooseOne('.csv,.tsv,.txt'),
    async readDocuments(folder) {
      const documents: Record<string, string> = {}
      for (const [path, blob] of folders.get(folder)!.blobs) {
        if (isDocument(path)) documents[path] = decodeText(await bytesOf(blob))
      }
      return documents
    },
    async readFile(folder, path) {
      const blob = folders.get(folder)!.blobs.get(path)
      return blob && bytesOf(blob)
    },
    chooseSaveFolder: (name) => Promise.resolve(addFolder(name, new Map())),
    async saveFiles(folder, files, removedPaths) {
      const { name, blobs } = folders.get(folder)!
      for (const [path, blob] of blobsOf(files)) blobs.set(path, blob)
      for (const path of removedPaths) blobs.delete(path)
      download(`${name}.zip`, await zipped(blobs))
    },
    chooseExport: (_title, name) => Promise.resolve({ path: name, name }),
    locateExport: (_folder, out) => Promise.resolve({ path: out, name: out.split('/').at(-1)! }),
    readExport: () => Promise.resolve(undefined),
    async writeExport(_path, files) {
      const blobs = blobsOf(files)
      const [name, blob] = [...blobs][0]!
      if (blobs.size === 1) download(name, blob)
      else download(name.replace(/\..*/, '.zip'), await zipped(blobs))
      return 'your downloads'
    },
    showWindowState(state) {
      document.title = state.title
      hasUnsavedChanges = state.hasUnsavedChanges
      return Promise.resolve()
    },
    closeWindow: () => Promise.resolve(),
    setLiveLink: () => Promise.resolve(undefined),
    sendLiveTuning: () => Promise.resolve(),
    nextLiveNews: () => Promise.resolve(undefined),
    watchProject: () => Promise.resolve(),
    watchSources: () => Promise.resolve(),
    keepUnsaved: () => Promise.resolve(),
    findUnsaved: () => Promise.resolve(undefined),
    forgetFound: () => Promise.resolve(),
    noteShown: () => Promise.resolve(),
    findInterrupted: () => Promise.resolve(undefined),
    onOpenRequest: () => undefined,
    onOutsideChange: () => undefined,
    onMenuCommand: () => undefined,
    onCloseRequest: () => undefined,
  }
}

const blobsOf = (files: FileSet): Blobs =>
  new Map(Object.entries(files).map(([path, contents]) => [path, blobOf(contents)]))
