import { axesOfFile, gridOriginOf } from '../geometry/index.ts'
import { readMap } from '../map/index.ts'
import { CACHE_FOLDER, MAP_FOLDER, PROJECT_FILE, projectFormat, TUNING_FILE } from '../project/index.ts'
import type { FileSet, ReadFile, UpAxis } from '../project/index.ts'
import { applyEdits, checkValue, formatDocument, valueOrThrow } from '../settings/index.ts'
import {
  boundsOf,
  fromDetour,
  mapBounds,
  scale,
  subtract,
  toDetour,
  type Axes,
  type Bounds,
} from '../space/index.ts'
import { tuningFormat } from '../tuning/index.ts'

/** A map that has been read and not yet accepted. */
export interface MapPreview {
  readonly fileName: string
  /** With instances expanded. */
  readonly triangles: number
  /** In the file's own units and axes. */
  readonly bounds: Bounds
  /** The map and the companions that it needs, by their paths from the map's folder. */
  readonly files: Readonly<Record<string, Uint8Array>>
}

/** What only the user knows about a map. */
export interface ImportChoice {
  readonly worldUnitsPerYard: number
  readonly up: UpAxis
  /** The game's axes. They follow `up` unless given. */
  readonly axes?: Axes
}

/** `read` takes paths from the map's own folder. */
export async function previewMap(fileName: string, read: ReadFile): Promise<MapPreview> {
  const files: Record<string, Uint8Array> = {}
  const mesh = await readMap(fileName, async (path) => {
    const bytes = await read(path)
    if (bytes) files[path] = bytes
    return bytes
  })
  return { fileName, triangles: mesh.indices.length / 3, bounds: boundsOf(mesh.positions), files }
}

export function mapSizeYards(
  { bounds }: Pick<MapPreview, 'bounds'>,
  choice: ImportChoice,
): Record<'width' | 'depth' | 'height', number> {
  const size = toDetour(axesOfFile(choice.up, axesOf(choice)), subtract(bounds.max, bounds.min))
  const [width, height, depth] = scale(size, 1 / choice.worldUnitsPerYard)
  return { width, depth: Math.abs(depth), height }
}

/** Where the map will lie in world coordinates. */
export function worldBoundsOf({ bounds }: Pick<MapPreview, 'bounds'>, choice: ImportChoice): Bounds {
  const axes = axesOf(choice)
  return mapBounds(bounds, (point) => fromDetour(axes, toDetour(axesOfFile(choice.up, axes), point)))
}

/**
 * Makes the map the project's only one, and sets the world and the tile grid by it. Gives the new text of
 * `drover.json`, which keeps all else that `projectText` had, and the files to put under `maps/`.
 */
export function importMap(
  projectText: string | undefined,
  preview: MapPreview,
  choice: ImportChoice,
): { projectText: string; files: Record<string, Uint8Array> } {
  const { worldUnitsPerYard, up } = choice
  const axes = axesOf(choice)
  const maps = [{ file: `${MAP_FOLDER}/${preview.fileName}`, up }]
  const gridOrigin = gridOriginOf(
    preview.bounds,
    { up, position: [0, 0, 0], turnDegrees: 0, mirror: false },
    { worldUnitsPerYard, axes },
  )
  const fresh = {
    formatVersion: projectFormat.version,
    world: { worldUnitsPerYard, axes },
    maps,
    bake: { gridOrigin },
  }
  valueOrThrow(checkValue(fresh, projectFormat.schema))

  const edits = [
    { path: ['world', 'worldUnitsPerYard'], value: worldUnitsPerYard },
    { path: ['world', 'axes'], value: axes },
    { path: ['maps'], value: maps },
    { path: ['bake', 'gridOrigin'], value: gridOrigin },
  ]
  return {
    projectText: projectText === undefined ? formatDocument(fresh) : applyEdits(projectText, edits),
    files: Object.fromEntries(
      Object.entries(preview.files).map(([path, bytes]) => [`${MAP_FOLDER}/${path}`, bytes]),
    ),
  }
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

const axesOf = ({ up, axes }: ImportChoice): Axes => axes ?? `${up}-up`
