// A project as a zip, which is how a browser saves one and how people send one.
import { unzipSync, type UnzipFileInfo } from 'fflate'
import { DroverError, figure } from '../problems/index.ts'
import { decodeText } from '../text/index.ts'
import { PROJECT_FILE } from './layout.ts'

/** All of a zip is held in memory. */
export const MOST_UNZIPPED_BYTES = 2 ** 30

/** Folders, caches, a save's drafts, and what git and macOS add. */
const NOT_CONTENTS = /\/$|(^|\/)(__MACOSX\/|\.git\/|\.drover(-save-[^/]*)?\/|\._|\.DS_Store$)/
const LEADS_OUTSIDE = /^(\/|\w:)|(^|\/)\.\.(\/|$)/

export const isZip = (fileName: string): boolean => /\.zip$/i.test(fileName)

/** The files of a zip, by paths that all stay inside it. */
export function unzip(zip: Uint8Array, file: string): Map<string, Uint8Array> {
  const refusal = (code: string, message: string, remedy: string) =>
    new DroverError({ code, file, message, remedy })
  let bytes = 0
  // Asked before an entry is unpacked, which then gets no more room than it declares.
  function filter({ name, size, originalSize }: UnzipFileInfo): boolean {
    if (LEADS_OUTSIDE.test(pathOf(name)))
      throw refusal(
        'outside-folder',
        `It holds "${name}", which leads outside it.`,
        'Zip the project’s own folder.',
      )
    if (NOT_CONTENTS.test(pathOf(name))) return false
    if ((bytes += Math.max(size, originalSize)) <= MOST_UNZIPPED_BYTES) return true
    const message = `It holds more than ${figure(MOST_UNZIPPED_BYTES / 2 ** 20)} MB, the most that Drover opens from a zip.`
    throw refusal('too-large', message, 'Unpack it, and open the folder.')
  }
  try {
    // macOS and Linux write names in UTF-8, and do not always say so.
    return new Map(
      Object.entries(unzipSync(zip, { filter, filenameDecoder: decodeText })).map(([name, contents]) => [
        pathOf(name),
        contents,
      ]),
    )
  } catch (error) {
    if (error instanceof DroverError) throw error
    const message = 'This zip cannot be read: it is damaged, has a password, or is no zip.'
    throw refusal('bad-zip', message, 'Download or copy it again, or unpack it and open the folder.')
  }
}

/** Windows PowerShell writes backslashes. */
const pathOf = (name: string): string => name.replaceAll('\\', '/').replace(/^(\.\/)+/, '')

/** The files of the project in a zip or a folder called `name`, however deep it lies, by their paths in the project. */
export function projectAmong<Contents>(
  files: ReadonlyMap<string, Contents>,
  name: string,
): Map<string, Contents> {
  const contents = [...files].filter(([path]) => !NOT_CONTENTS.test(path))
  const roots = contents
    .filter(([path]) => path.split('/').at(-1) === PROJECT_FILE)
    .map(([path]) => path.slice(0, -PROJECT_FILE.length))
  const root = roots.find((outer) => roots.every((other) => other.startsWith(outer)))
  if (root !== undefined)
    return new Map(
      contents
        .filter(([path]) => path.startsWith(root))
        .map(([path, each]) => [path.slice(root.length), each]),
    )

  const some = (paths: readonly string[]): string =>
    paths.slice(0, 3).join(', ') + (paths.length > 3 ? ' and more' : '')
  const holding =
    contents.length > 0 ? `${some(contents.map(([path]) => path))}, and no ${PROJECT_FILE}` : 'nothing'
  throw new DroverError({
    code: 'not-a-project',
    file: name,
    message:
      roots.length > 0
        ? `It holds several projects: ${some(roots)}.`
        : `This is not a Drover project: it holds ${holding}.`,
    remedy: 'Choose a project’s own folder or zip. To use a file from a zip, unpack it first.',
  })
}

/**
 * The main file of a zip that an export made: the one with the shortest name, if it has one of these extensions. An export's other files
 * are named after it, and lie beside it.
 */
export function exportAmong(paths: readonly string[], extensions: readonly string[]): string | undefined {
  const [main] = paths.toSorted((a, b) => a.length - b.length)
  const [, stem, extension = ''] = /^([^/]+)\.([^./]+)$/.exec(main ?? '') ?? []
  const isExport =
    extensions.includes(extension.toLowerCase()) && paths.every((path) => path.startsWith(`${stem!}.`))
  return isExport && !paths.includes(PROJECT_FILE) ? main : undefined
}
