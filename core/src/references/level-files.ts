// The files that drover.json names: its maps with their companions, and an opened navmesh with its tiles.
import { filesOfNavMesh } from '../bake/opened/index.ts'
import { freeId } from '../editing/index.ts'
import { DroverError, messageOf, type Problem } from '../problems/index.ts'
import { MAP_FOLDER, NAVMESH_FOLDER, type Project, type ReadFile } from '../project/index.ts'
import { quotedIn } from './mentions.ts'
import { spliced } from './splice.ts'

/** What a copy of a project needs, to be whole wherever it lies. */
export interface LevelFiles {
  /** By their paths in the copy. */
  readonly files: Readonly<Record<string, Uint8Array>>
  /** The path in the copy of each map or navmesh that lies outside the project, by its path now. */
  readonly moved: ReadonlyMap<string, string>
  /** Why something could not be read. */
  readonly problems: readonly Problem[]
}

/** Reads a map through `read`. Only that tells which companions it has. */
type ReadMap = (path: string, read: ReadFile) => Promise<unknown>

interface Group {
  readonly file: string
  /** Where it goes if it lies outside. */
  readonly folder: string
  readonly files: ReadonlyMap<string, Uint8Array>
}

const isOutside = (path: string): boolean => /^([\\/]|\w:)|(^|[\\/])\.\.[\\/]/.test(path)

/** `held` are the paths that the copy has already. */
export async function gatherLevelFiles(
  project: Pick<Project, 'maps' | 'navmesh'> | undefined,
  held: readonly string[],
  read: ReadFile,
  readMap: ReadMap,
): Promise<LevelFiles> {
  const { maps = [], navmesh } = project ?? {}
  const problems: Problem[] = []
  async function gather(file: string, folder: string, readAll: ReadMap): Promise<Group> {
    const files = new Map<string, Uint8Array>()
    try {
      await readAll(file, async (path) => {
        const bytes = await read(path)
        if (bytes) files.set(path, bytes)
        return bytes
      })
    } catch (error) {
      const failure = {
        code: 'unread-file',
        severity: 'error',
        file,
        message: messageOf(error),
        remedy: '',
      } as const
      problems.push(...(error instanceof DroverError ? error.problems : [failure]))
    }
    return { file, folder, files }
  }

  const groups: Group[] = []
  for (const file of new Set(maps.map((map) => map.file)))
    if (!held.includes(file)) groups.push(await gather(file, MAP_FOLDER, readMap))
  if (navmesh)
    groups.push(
      await gather(navmesh.file, NAVMESH_FOLDER, (_, noting) => readEach(filesOfNavMesh(navmesh), noting)),
    )
  return { ...broughtInside(groups, held), problems }
}

async function readEach(paths: readonly string[], read: ReadFile): Promise<void> {
  const missing: string[] = []
  for (const path of paths) if (!(await read(path))) missing.push(path)
  if (missing.length === 0) return
  const remedy = 'Put it back, or open the navmesh again.'
  throw new DroverError(
    missing.map((file) => ({ code: 'missing-file', file, message: 'This file does not exist.', remedy })),
  )
}

function broughtInside(groups: readonly Group[], held: readonly string[]): Omit<LevelFiles, 'problems'> {
  const files = Object.fromEntries(groups.flatMap((group) => (isOutside(group.file) ? [] : [...group.files])))
  const moved = new Map<string, string>()
  for (const { file, folder, files: found } of groups.filter(
    (group) => isOutside(group.file) && group.files.size > 0,
  )) {
    const oldFolder = /^.*[\\/]/.exec(file)?.[0] ?? ''
    const nameOf = (path: string): string =>
      path.startsWith(oldFolder) ? path.slice(oldFolder.length) : path
    // Windows and macOS do not tell names apart by their case.
    const taken = new Set([...held, ...Object.keys(files)].map((path) => path.toLowerCase()))
    const clashes = [...found.keys()].some((path) => taken.has(`${folder}/${nameOf(path)}`.toLowerCase()))
    const subfolders = new Set([...taken].map((path) => path.split('/', 2).join('/')))
    const home = clashes
      ? freeId(`${folder}/${nameOf(file).replace(/\.[^.]*$/, '')}`.toLowerCase(), subfolders)
      : folder
    for (const [path, bytes] of found) files[`${home}/${nameOf(path)}`] = bytes
    moved.set(file, `${home}/${nameOf(file)}`)
  }
  return { files, moved }
}

/** The text of `drover.json` with its maps and navmesh at their new paths. It need not be free of errors. */
export function withMovedFiles(projectText: string, moved: LevelFiles['moved']): string {
  const paths = quotedIn(projectText).filter(
    ({ isKey, path, text }) => !isKey && path.at(-1) === 'file' && moved.has(text),
  )
  return spliced(
    projectText,
    paths.map((quoted) => ({ ...quoted, text: moved.get(quoted.text)! })),
  )
}
