import { DroverError, type Problem } from '../../problems/index.ts'
import type { Level } from '../../runtime/navigation/index.ts'
import type { Tuning } from '../../runtime/tuning/index.ts'
import { readEntries, type ReadOptions, type RecordingFile } from './read-file.ts'
import { badRecording, type Entry } from './records.ts'
import { Replay, type Listen } from './replay.ts'
import { Reviewer, type Review } from './reviewer.ts'
import { Sorter } from './sorter.ts'

/** Ends the first reading of a file. */
class OutOfOrder extends Error {}

const ENTRIES_PER_SLICE = 10_000
/** Of the work on a file that has to be sorted. */
const READING_SHARE = 0.4

/** Judges a trace or a CSV. It throws a `DroverError` for a file that cannot be read, or that does not fit the level. */
export async function reviewRecording(
  level: Level,
  tuning: Tuning,
  file: RecordingFile,
  options: ReadOptions & { readonly listen?: Listen | undefined } = {},
): Promise<Review & { readonly isInOrder: boolean }> {
  const { taker, warnings, isInOrder } = await playInOrder(
    file,
    options,
    () => new Reviewer(level, tuning, options.listen),
  )
  const review = taker.review()
  if (review.actors === 0)
    throw badRecording(
      file.name,
      undefined,
      'This recording has no positions.',
      'Log a row, or a "position" record, for each actor several times a second.',
    )
  const found = taker.misfit()
  const misfits = found ? [{ ...found, file: file.name }] : []
  if (found?.severity === 'error') throw new DroverError(misfits)
  return { ...review, warnings: [...warnings, ...review.warnings, ...misfits], isInOrder }
}

/** Plays a recording to a listener, and judges nothing. */
export async function replayRecording(
  level: Level,
  file: RecordingFile,
  options: ReadOptions & { readonly listen: Listen },
): Promise<{ readonly isInOrder: boolean }> {
  const { isInOrder } = await playInOrder(file, options, () => new Replay(level, [options.listen]))
  return { isInOrder }
}

/** A file that is in order streams through. Any other is read again, held and sorted, for a new taker. */
async function playInOrder<Taker extends { take(entry: Entry): void }>(
  file: RecordingFile,
  options: ReadOptions,
  start: () => Taker,
): Promise<{ taker: Taker; warnings: readonly Problem[]; isInOrder: boolean }> {
  try {
    const taker = start()
    let nowMs = -Infinity
    const warnings = await readEntries(file, options, (entry) => {
      if (entry.atMs < nowMs) throw new OutOfOrder()
      nowMs = entry.atMs
      taker.take(entry)
    })
    return { taker, warnings, isInOrder: true }
  } catch (error) {
    if (!(error instanceof OutOfOrder)) throw error
  }

  const { signal, onProgress } = options
  const sorter = new Sorter(file.name)
  const reading = { ...options, onProgress: (share: number) => onProgress?.(READING_SHARE * share) }
  const warnings = await readEntries(file, reading, (entry) => sorter.add(entry))
  const taker = start()
  let done = 0
  for (const entry of sorter.sorted()) {
    taker.take(entry)
    if (++done % ENTRIES_PER_SLICE !== 0 && done < sorter.count) continue
    signal?.throwIfAborted()
    await onProgress?.(READING_SHARE + ((1 - READING_SHARE) * done) / sorter.count)
  }
  return { taker, warnings, isInOrder: false }
}
