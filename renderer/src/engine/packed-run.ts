// A run of 1,000 bots is 15,000 typed arrays and 50,000 small objects, and cloning those would stall the window.
// So the arrays cross from the engine in one buffer, and each actor's last results as text that is read when wanted.
import type { Footage } from '@drover/core/internal/analysis/replay'
import type { Run } from '@drover/core/internal/analysis/trace'
import type { ArbiterStatistics } from '@drover/core/internal/runtime/arbiter'

interface PackedStatistics extends Omit<ArbiterStatistics, 'recent'> {
  readonly recent: string
}

export interface PackedRun extends Omit<Run, 'statistics'> {
  readonly statistics: Readonly<Record<string, PackedStatistics>>
  /** What the tracks and the logs are views of. */
  readonly buffer: ArrayBuffer
}

type Column = Float32Array
type ColumnKind = new (buffer: ArrayBuffer, byteOffset: number, length: number) => Column

/** Chromium refuses a buffer of 2 GiB. */
export const MOST_PACKED_BYTES = 2 ** 31

export function packRun({ recording, decisions, statistics, ...rest }: Run): PackedRun {
  const { buffer, inBuffer } = bufferFor([...recording.actors, ...decisions.actors])
  return {
    ...rest,
    buffer,
    recording: { ...recording, actors: recording.actors.map(inBuffer) },
    decisions: { ...decisions, actors: decisions.actors.map(inBuffer) },
    statistics: mapValues(statistics, (counts) => ({ ...counts, recent: JSON.stringify(counts.recent) })),
  }
}

export function packFootage(footage: Footage): Footage & Pick<PackedRun, 'buffer'> {
  const { buffer, inBuffer } = bufferFor(footage.actors)
  return { ...footage, buffer, actors: footage.actors.map(inBuffer) }
}

/** Room for all the columns of these, and the means to copy one's columns there. */
function bufferFor(actors: readonly object[]) {
  const columns = actors.flatMap((actor) => Object.values(actor).filter(isColumn))
  const buffer = new ArrayBuffer(columns.reduce((sum, column) => sum + roomFor(column), 0))
  let filled = 0
  function moved(value: unknown): unknown {
    if (!isColumn(value)) return value
    const copy = new (value.constructor as ColumnKind)(buffer, filled, value.length)
    copy.set(value)
    filled += roomFor(value)
    return copy
  }
  const inBuffer = <Actor extends object>(actor: Actor): Actor =>
    mapValues(actor as Record<string, unknown>, moved) as Actor
  return { buffer, inBuffer }
}

export function unpackRun(packed: PackedRun): Run {
  const statistics = mapValues(packed.statistics, ({ recent, ...counts }) => ({
    ...counts,
    get recent() {
      return JSON.parse(recent) as ArbiterStatistics['recent']
    },
  }))
  return { ...packed, statistics }
}

const isColumn = (value: unknown): value is Column => ArrayBuffer.isView(value)

/** A view must start on a multiple of the size of its numbers. */
const roomFor = ({ byteLength }: Column): number => Math.ceil(byteLength / 8) * 8

function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  map: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value)]))
}
