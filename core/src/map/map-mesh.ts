import { DroverError, figure } from '../problems/index.ts'
import type { ReadFile, UpAxis } from '../project/index.ts'
import { decodeText, isUtf16 } from '../text/index.ts'
import type { GsetContents } from './gset-contents.ts'

const HEAD_BYTES = 1024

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
  readonly scenes?: SceneChoice
}

/** A file may hold several levels, of which a map is one. */
export interface SceneChoice {
  /** Of those that have triangles. */
  readonly names: readonly string[]
  readonly chosen: string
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
  readonly gset?: GsetContents
}

export interface Reasoned<Value> {
  readonly value: Value
  /** A sentence for the user. */
  readonly reason: string
}

export interface MapSource {
  readonly path: string
  readonly bytes: Uint8Array
  /** Left out, the file's default. */
  readonly scene?: string
  /** Reads a file that this one names, by its path relative to this one. */
  readonly readCompanion: ReadFile
  /** As `readCompanion`, for a file that is a map itself. */
  readonly readMesh: (path: string) => Promise<MapMesh>
}

export interface Importer {
  /** For messages, with its article. */
  readonly kind: string
  /** Matches the `headOf` a file of this kind, to name one that is mislabelled. */
  readonly signature: RegExp
  /** In lower case, without the dot. */
  readonly extensions: readonly string[]
  read(source: MapSource): MapMesh | Promise<MapMesh>
}

export function damagedMap(file: string | undefined, message: string, line?: number): DroverError {
  return new DroverError({
    code: 'damaged-map',
    file,
    line,
    message,
    remedy: 'Export the map again from its source.',
  })
}

export const cutShort = (file: string, bytes: number, neededBytes: number): DroverError =>
  damagedMap(file, `The file is cut short: it has ${figure(bytes)} bytes, and needs ${figure(neededBytes)}.`)

export const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length)

/** The start of a file, to recognise it by: a character a byte, unless it is UTF-16. */
export function headOf(bytes: Uint8Array): string {
  const head = bytes.subarray(0, HEAD_BYTES)
  return isUtf16(head) ? decodeText(head) : String.fromCharCode(...head).replace(/^\xef\xbb\xbf/, '')
}
