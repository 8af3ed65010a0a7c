import { DroverError } from '../problems/index.ts'
import type { ReadFile } from '../project/index.ts'

/** The triangles of one map file, in the file's own units and axes, with instances expanded. */
export interface MapMesh {
  /** Float64, because a level may lie far from the origin. */
  readonly positions: Float64Array
  /** Three a triangle, counter-clockwise seen from the front. */
  readonly indices: Uint32Array
  /** One a triangle: 1 where the file says that both of its sides are surface. */
  readonly twoSided: Uint8Array
}

export interface MapSource {
  readonly path: string
  readonly bytes: Uint8Array
  /** Reads a file that this one names, by its path relative to this one. */
  readonly readCompanion: ReadFile
}

export interface Importer {
  /** In lower case, without the dot. */
  readonly extensions: readonly string[]
  read(source: MapSource): MapMesh | Promise<MapMesh>
}

export function damagedMap(file: string, message: string, line?: number): DroverError {
  return new DroverError({
    code: 'damaged-map',
    file,
    line,
    message,
    remedy: 'Export the map again from its source.',
  })
}
