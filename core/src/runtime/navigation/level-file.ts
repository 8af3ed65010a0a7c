// The file of `export --format level`. docs/embedding.md gives its layout.
import { DroverError, figure } from '../../problems/index.ts'
import { digestOf } from '../../random/index.ts'
import { levelFromData, type LevelData } from './level-data.ts'
import type { Level } from './level.ts'
import type { NavMeshData } from './navmesh-data.ts'

/** "DRLV", read as a little-endian number. */
const MAGIC = 0x564c5244
const VERSION = 2
/** Magic, version, the file's length, the checksum's two halves, and the length of the contents. */
const HEADER_WORDS = 6
const EXPORT_AGAIN = 'Export it again, with: drover export DIR --format level --out FILE'

/** The JSON that follows the header. Each number stands for the next block, and is its length in bytes. */
interface Contents extends Omit<LevelData, 'triangles' | 'navmeshes'> {
  readonly vertices: number
  readonly indices: number
  readonly navmeshes: readonly (Omit<NavMeshData, 'tiles'> & {
    readonly agent: string
    readonly tiles: readonly number[]
  })[]
}

/**
 * How to load a level.
 * @example
 * const level = await loadLevel(bytes, { physics: false }) // the game moves its own player
 */
export interface LoadLevelOptions {
  /** Whether to load Rapier, which only a `player` that the crowd itself moves needs. True by default. */
  readonly physics?: boolean
}

/**
 * Loads a file from `drover export --format level`. One that is damaged, cut short or newer is refused with a `DroverError`.
 * @example
 * const response = await fetch('keep.level')
 * const level = await loadLevel(new Uint8Array(await response.arrayBuffer()))
 */
export async function loadLevel(bytes: Uint8Array, options: LoadLevelOptions = {}): Promise<Level> {
  return levelFromData(readLevelFile(bytes), options.physics)
}

/** @internal */
export function writeLevelFile({
  triangles: { vertices, indices },
  navmeshes,
  ...rest
}: LevelData): Uint8Array {
  const contents: Contents = {
    ...rest,
    vertices: vertices.byteLength,
    indices: indices.byteLength,
    navmeshes: navmeshes.map(([agent, { tiles, ...rules }]) => ({
      agent,
      ...rules,
      tiles: tiles.map(({ length }) => length),
    })),
  }
  const json = new TextEncoder().encode(JSON.stringify(contents))
  const blocks = [json, vertices, indices, ...navmeshes.flatMap(([, { tiles }]) => tiles)]
  const file = new Uint8Array(
    blocks.reduce((sum, { byteLength }) => sum + padded(byteLength), 4 * HEADER_WORDS),
  )
  let at = 4 * HEADER_WORDS
  for (const { buffer, byteOffset, byteLength } of blocks) {
    file.set(new Uint8Array(buffer, byteOffset, byteLength), at)
    at += padded(byteLength)
  }
  const words = new Uint32Array(file.buffer)
  words[5] = json.length
  words.set([MAGIC, VERSION, file.length, ...checksumOf(words)])
  return file
}

function readLevelFile(given: Uint8Array): LevelData {
  const words = checkedWords(given)
  const { buffer } = words
  let at = 4 * HEADER_WORDS
  const take = (length: number): number => (at += padded(length)) - padded(length)
  const bytesOf = (length: number): Uint8Array => new Uint8Array(buffer, take(length), length)

  const { vertices, indices, navmeshes, ...rest } = JSON.parse(
    new TextDecoder().decode(bytesOf(words[5]!)),
  ) as Contents
  return {
    ...rest,
    triangles: {
      vertices: new Float32Array(buffer, take(vertices), vertices / 4),
      indices: new Uint32Array(buffer, take(indices), indices / 4),
    },
    navmeshes: navmeshes.map(({ agent, tiles, ...grid }) => [agent, { ...grid, tiles: tiles.map(bytesOf) }]),
  }
}

/** A copy, which the caller cannot change afterwards. Detour would hang on a damaged tile, so none gets that far. */
function checkedWords(given: Uint8Array): Uint32Array {
  const refuse = (code: string, message: string, remedy = EXPORT_AGAIN): never => {
    throw new DroverError({ code, message, remedy })
  }
  if (!ArrayBuffer.isView(given))
    refuse(
      'bad-level',
      'A level is loaded from bytes.',
      'Give a Uint8Array, such as new Uint8Array(arrayBuffer).',
    )
  const words = new Uint32Array(Math.max(HEADER_WORDS, padded(given.byteLength) / 4))
  new Uint8Array(words.buffer).set(new Uint8Array(given.buffer, given.byteOffset, given.byteLength))
  const [magic, version = 0, length = 0, ...checksum] = words.subarray(0, 5)

  if (magic !== MAGIC)
    refuse('bad-level', 'This is not a Drover level file.', `Check its path or address. ${EXPORT_AGAIN}`)
  if (version > VERSION) {
    const message = `This level file is of version ${version}, and this @drover/core reads up to version ${VERSION}.`
    refuse('newer-format', message, 'Update @drover/core to the release that exported it.')
  }
  if (given.byteLength < Math.max(length, 4 * HEADER_WORDS))
    refuse('damaged-level', `This level file is cut short, at ${figure(given.byteLength)} bytes.`)
  if (version === 0 || given.byteLength > length || checksumOf(words).join() !== checksum.join())
    refuse(
      'damaged-level',
      'This level file has been changed since it was exported, as by a transfer as text.',
    )
  return words
}

const checksumOf = (words: Uint32Array): number[] => digestOf(words.subarray(5)).map((half) => half >>> 0)

const padded = (bytes: number): number => Math.ceil(bytes / 4) * 4
