// A map between reading and accepting: what the import dialog and `drover new` work with.
import {
  buildGeometry,
  gridOriginOf,
  placementOf,
  type Geometry,
  type Placement,
} from '../bake/geometry/index.ts'
import { readMap, type MapMesh } from '../map/index.ts'
import { DroverError } from '../problems/index.ts'
import { bakeSettingsSchema, type HeightmapSize, type ReadFile, type UpAxis } from '../project/index.ts'
import {
  boundsOf,
  fromDetour,
  mapBounds,
  scale,
  subtract,
  transformBounds,
  type Axes,
  type Bounds,
  type World,
} from '../space/index.ts'

/** A map that has been read and not yet accepted. */
export interface MapPreview {
  readonly fileName: string
  /** With instances expanded. */
  readonly triangles: number
  /** In the file's own units and axes. */
  readonly bounds: Bounds
  readonly mesh: MapMesh
  /** The map and the companions that it needs, by their paths from the map's folder. */
  readonly files: Readonly<Record<string, Uint8Array>>
}

/** What only the user knows about a map. */
export interface ImportChoice {
  /** The file's unit. It becomes the world's, unless the map is added beside others. */
  readonly worldUnitsPerYard: number
  readonly up: UpAxis
  /** The game's axes. They follow `up` unless given. */
  readonly axes?: Axes
  readonly mirror?: boolean
  /** A heightmap must have one, and no other map may. */
  readonly heightmap?: HeightmapSize
}

/** `read` takes paths from the map's own folder. */
export async function previewMap(fileName: string, read: ReadFile, scene?: string): Promise<MapPreview> {
  const files: Record<string, Uint8Array> = {}
  const keep: ReadFile = async (path) => {
    const bytes = await read(path)
    if (bytes) files[path] = bytes
    return bytes
  }
  const mesh = await readMap(fileName, keep, scene)
  return { fileName, triangles: mesh.indices.length / 3, bounds: boundsOf(mesh.positions), mesh, files }
}

export const isHeightmap = ({ mesh }: MapPreview): boolean => mesh.hints?.isHeightmap ?? false

/** It is stored wherever there was a choice, since a new export may have another default. */
export const sceneOf = ({ mesh: { scenes } }: MapPreview): string | undefined =>
  scenes && scenes.names.length > 1 ? scenes.chosen : undefined

export const worldOf = ({ worldUnitsPerYard, up, axes }: ImportChoice): World => ({
  worldUnitsPerYard,
  axes: axes ?? `${up}-up`,
})

export function placementChosen({
  worldUnitsPerYard,
  up,
  mirror = false,
  heightmap,
}: ImportChoice): Placement {
  return { up, mirror, heightmap, unitsPerYard: worldUnitsPerYard, position: [0, 0, 0], turnDegrees: 0 }
}

export function mapSizeYards(
  preview: Pick<MapPreview, 'bounds'>,
  choice: ImportChoice,
): Record<'width' | 'depth' | 'height', number> {
  const { min, max } = detourBoundsOf(preview, choice)
  const [width, height, depth] = scale(subtract(max, min), 1 / choice.worldUnitsPerYard)
  return { width, depth, height }
}

/** Where the map will lie in world coordinates. */
export function worldBoundsOf(preview: Pick<MapPreview, 'bounds'>, choice: ImportChoice): Bounds {
  return mapBounds(detourBoundsOf(preview, choice), (point) => fromDetour(worldOf(choice).axes, point))
}

/** The map as it would be imported, to draw beside an agent: in yards, Y up, with its lowest corner at zero. */
export function previewGeometry(preview: MapPreview, choice: ImportChoice): Geometry {
  requireSizeIfHeightmap(preview, choice)
  const [world, placement] = [worldOf(choice), placementChosen(choice)]
  const bake = bakeSettingsSchema.parse({ gridOrigin: gridOriginOf(preview.bounds, placement, world) })
  const entry = { ...placement, file: preview.fileName, facing: 'as-saved' as const, objects: [] }
  return buildGeometry({ world, bake }, [{ entry, mesh: preview.mesh }])
}

/** The choice under which a length that measures `measuredYards` in the preview is `trueYards` long. */
export function scaledByMeasure(
  choice: ImportChoice,
  measuredYards: number,
  trueYards: number,
): ImportChoice {
  const factor = trueYards / measuredYards
  if (!(measuredYards > 0 && factor > 0 && Number.isFinite(factor))) {
    const remedy = 'Measure between two different points, and give a length above 0.'
    throw new DroverError({ code: 'bad-value', message: 'No scale follows from these lengths.', remedy })
  }
  const tidy = (value: number): number => Number(value.toPrecision(6))
  if (!choice.heightmap) return { ...choice, worldUnitsPerYard: tidy(choice.worldUnitsPerYard / factor) }
  const sides = Object.entries(choice.heightmap).map(([side, yards]) => [side, tidy(yards * factor)])
  return { ...choice, heightmap: Object.fromEntries(sides) as HeightmapSize }
}

export function requireSizeIfHeightmap(
  preview: MapPreview,
  { heightmap }: Pick<ImportChoice, 'heightmap'>,
): void {
  if (isHeightmap(preview) === (heightmap !== undefined)) return
  throw new DroverError({
    code: 'heightmap-size',
    file: preview.fileName,
    message: heightmap ? 'This map is not a heightmap.' : 'A heightmap does not say how large it is.',
    remedy: heightmap
      ? 'Import it without a heightmap size.'
      : 'Give its width, its depth and the height of white: with drover new, --heightmap-size 500,500,40.',
  })
}

const detourBoundsOf = ({ bounds }: Pick<MapPreview, 'bounds'>, choice: ImportChoice): Bounds =>
  transformBounds(placementOf(placementChosen(choice), worldOf(choice)), bounds)
