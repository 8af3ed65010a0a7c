import { DroverError } from '../problems/index.ts'
import type { ReadFile, UpAxis } from '../project/index.ts'

/** The triangles of one map file, in the file's own units and axes, with instances expanded. */
export interface MapMesh {
  /** Float64, because a level may lie far from the origin. */
  readonly positions: Float64Array
  /** Three a triangle, counter-clockwise seen from the front. */
  readonly indices: Uint32Array
  /** One a triangle: 1 where the file says that both of its sides are surface. */
  readonly twoSided: Uint8Array
  /** In order, covering every triangle. A name may come more than once. */
  readonly objects?: readonly ObjectRun[]
  readonly hints?: MapHints
}

/** Consecutive triangles of one named part of a file. The name is empty where the file gives none. */
export interface ObjectRun {
  readonly name: string
  /** The first triangle that is not in it. */
  readonly end: number
}

/** What a file, or its format, says about itself. It is only ever proposed to the user. */
export interface MapHints {
  readonly unitsPerYard?: Reasoned<number>
  readonly up?: Reasoned<UpAxis>
  /** The mesh fills a unit cube with Y up, and needs to be given its size. */
  readonly isHeightmap?: boolean
}

export interface Reasoned<Value> {
  readonly value: Value
  /** A sentence for the user. */
  readonly reason: string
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
