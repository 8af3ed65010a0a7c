import { gridOriginOf } from '../bake/geometry/index.ts'
import { DroverError } from '../problems/index.ts'
import {
  CACHE_FOLDER,
  MAP_FOLDER,
  PROJECT_FILE,
  projectFormat,
  TUNING_FILE,
  type FileSet,
  type Project,
  type ReadFile,
} from '../project/index.ts'
import { tuningFormat } from '../runtime/tuning/index.ts'
import {
  applyEdits,
  formatDocument,
  parseDocument,
  valueOrThrow,
  sameBytes,
  type Edit,
} from '../settings/index.ts'
import type { World } from '../space/index.ts'
import { gsetMarkupEdits, gsetScaleOf, gsetSettingEdits } from './gset-edits.ts'
import {
  placementChosen,
  previewMap,
  requireSizeIfHeightmap,
  sceneOf,
  worldOf,
  type ImportChoice,
  type MapPreview,
} from './preview-map.ts'

/** Nothing has been written yet, so an import that fails leaves nothing behind. */
export interface Imported {
  /** The new text of `drover.json`, which keeps all else that it had. */
  readonly projectText: string
  /** By their paths in the project. */
  readonly files: Record<string, Uint8Array>
}

/** Makes the map the project's only one, and sets the world and the tile grid by it. */
export function importMap(
  projectText: string | undefined,
  preview: MapPreview,
  choice: ImportChoice,
): Imported {
  requireSizeIfHeightmap(preview, choice)
  const text = projectText ?? starterFiles()[PROJECT_FILE]!
  const project = projectIn(text)
  const [world, placement] = [worldOf(choice), placementChosen(choice)]
  const { gset } = preview.mesh.hints ?? {}
  const scale = gsetScaleOf(placement, world)
  return imported(text, filesIn(MAP_FOLDER, preview), [
    { path: ['world', 'worldUnitsPerYard'], value: world.worldUnitsPerYard },
    { path: ['world', 'axes'], value: world.axes },
    { path: ['maps'], value: [entryFor(MAP_FOLDER, preview, choice, world)] },
    { path: ['bake', 'gridOrigin'], value: gridOriginOf(preview.bounds, placement, world) },
    ...(gset
      ? [...gsetSettingEdits(gset, preview.bounds, scale), ...gsetMarkupEdits(gset, project, scale)]
      : []),
  ])
}

/** Adds the map beside what the project has, in the project's world. `read` reads the project's own files. */
export async function addMap(
  projectText: string,
  preview: MapPreview,
  choice: ImportChoice,
  read: ReadFile,
): Promise<Imported> {
  requireSizeIfHeightmap(preview, choice)
  const project = projectIn(projectText)
  const { world, maps, bake } = project
  const placement = placementChosen(choice)
  const folder = await freeFolderFor(preview, read)
  const { gset } = preview.mesh.hints ?? {}
  const needsGrid = maps.length === 0 && !bake.gridOrigin
  return imported(projectText, filesIn(folder, preview), [
    { path: ['maps', maps.length], value: entryFor(folder, preview, choice, world) },
    ...(needsGrid
      ? [{ path: ['bake', 'gridOrigin'], value: gridOriginOf(preview.bounds, placement, world) }]
      : []),
    ...(gset ? gsetMarkupEdits(gset, project, gsetScaleOf(placement, world)) : []),
  ])
}

/** Puts a newer export in the place of the map at `index`. Its placement, the tile grid and all markup stay. */
export async function reimportMap(
  projectText: string,
  index: number,
  preview: MapPreview,
  read: ReadFile,
): Promise<Imported> {
  const { maps } = projectIn(projectText)
  const entry = maps[index]!
  requireSizeIfHeightmap(preview, entry)
  const others = maps.filter(({ file }) => file !== entry.file)
  const replaceable = new Set(await filesOf(entry.file, read))
  for (const { file } of others) for (const path of await filesOf(file, read)) replaceable.delete(path)

  const folder = await freeFolderFor(preview, (path) =>
    replaceable.has(path) ? Promise.resolve(undefined) : read(path),
  )
  const value = `${folder}/${preview.fileName}`
  const edits = maps.flatMap(({ file }, at) =>
    file === entry.file ? { path: ['maps', at, 'file'], value } : [],
  )
  const scene = sceneOf(preview)
  const sceneEdits = scene === entry.scene ? [] : [{ path: ['maps', index, 'scene'], value: scene }]
  return imported(projectText, filesIn(folder, preview), [...edits, ...sceneEdits])
}

/** The files of a project that has no map yet. Importing one sets its world. */
export function starterFiles(): FileSet & Readonly<Record<string, string>> {
  const world = { worldUnitsPerYard: 1, axes: 'y-up' }
  return {
    [PROJECT_FILE]: formatDocument({ formatVersion: projectFormat.version, world, maps: [] }),
    [TUNING_FILE]: `// A setting that is left out takes its default.\n${formatDocument({ formatVersion: tuningFormat.version })}`,
    '.gitignore': `${CACHE_FOLDER}/\n`,
  }
}

const projectIn = (text: string): Project => valueOrThrow(parseDocument(text, PROJECT_FILE, projectFormat))

function imported(text: string, files: Imported['files'], edits: readonly Edit[]): Imported {
  const projectText = applyEdits(text, edits)
  const checked = parseDocument(projectText, PROJECT_FILE, projectFormat)
  if (checked.ok) return { projectText, files }
  // Their lines are in a text that the user will never see.
  throw new DroverError(
    checked.problems.map(({ code, message, remedy }) => ({
      code,
      message: `With this map, ${message}`,
      remedy,
    })),
  )
}

function entryFor(
  folder: string,
  preview: MapPreview,
  { up, mirror, heightmap, worldUnitsPerYard }: ImportChoice,
  world: World,
): object {
  const ownUnit = worldUnitsPerYard === world.worldUnitsPerYard ? undefined : worldUnitsPerYard
  const [file, scene] = [`${folder}/${preview.fileName}`, sceneOf(preview)]
  return {
    file,
    ...(scene && { scene }),
    ...(heightmap ? { heightmap } : { up, unitsPerYard: ownUnit }),
    ...(mirror && { mirror }),
  }
}

const filesIn = (folder: string, { files }: MapPreview): Imported['files'] =>
  Object.fromEntries(Object.entries(files).map(([path, bytes]) => [`${folder}/${path}`, bytes]))

/** `maps/`, or else a folder in it, where the map's files would replace nothing but their own copies. */
async function freeFolderFor(preview: MapPreview, read: ReadFile): Promise<string> {
  const stem = preview.fileName.replace(/\.[^.]*$/, '')
  for (let attempt = 1; ; attempt++) {
    const folder = attempt === 1 ? MAP_FOLDER : `${MAP_FOLDER}/${stem}-${attempt}`
    const clashes = Object.entries(filesIn(folder, preview)).map(async ([path, bytes]) => {
      const present = await read(path)
      return present && !sameBytes(present, bytes)
    })
    if (!(await Promise.all(clashes)).includes(true)) return folder
  }
}

/** A map and its companions, as far as it can be read. */
async function filesOf(file: string, read: ReadFile): Promise<string[]> {
  const paths: string[] = []
  try {
    await previewMap(file, (path) => {
      paths.push(path)
      return read(path)
    })
  } catch (error) {
    if (!(error instanceof DroverError)) throw error
  }
  return paths
}
