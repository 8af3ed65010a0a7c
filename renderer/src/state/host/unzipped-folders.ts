import type { Folder, Host } from '../../../../preload/host.ts'

type Files = ReadonlyMap<string, Uint8Array>

/** Only the zip that was opened last is kept. */
let unzipped: { readonly path: string; readonly parent: string; readonly files: Files } | undefined

/** Makes the files of a zip a folder that the host can read, so that they are imported as any others are. */
export function asFolder(parent: Folder, name: string, files: Files): Folder {
  unzipped = { path: `zip:${name}`, parent: parent.path, files }
  return { path: unzipped.path, name }
}

const filesAt = (folder: string): Files | undefined =>
  unzipped?.path === folder ? unzipped.files : undefined

export const withUnzippedFolders = (host: Host<File>): Host<File> => ({
  ...host,
  readFile: async (folder, path) =>
    filesAt(folder) ? filesAt(folder)!.get(path) : host.readFile(folder, path),
  listFiles: async (folder) => (filesAt(folder) ? [...filesAt(folder)!.keys()] : host.listFiles(folder)),
  // A source is known by its index, so one from a zip keeps its place, with nothing to watch.
  watchSources: (sources) =>
    host.watchSources(
      sources.map((source) =>
        source.folder.startsWith('zip:') ? { folder: unzipped!.parent, paths: [] } : source,
      ),
    ),
})
