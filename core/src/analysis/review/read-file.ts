import { DroverError, figure, type Problem } from '../../problems/index.ts'
import { decodeChunks, decodeText } from '../../text/index.ts'
import { CsvReader } from './csv/csv-reader.ts'
import { checkHeader, isWhole, likeliestHeader, type TimeUnit } from './csv/header.ts'
import { badRecording, type Entry, type Reader } from './records.ts'
import { TraceReader } from './trace-reader.ts'

export interface RecordingFile {
  /** For messages. */
  readonly name: string
  readonly bytes: number
  /** It is called a second time for a file whose rows are out of order. */
  open(): AsyncIterable<Uint8Array>
}

export interface ReadOptions {
  /** Of a time column whose name does not give it. */
  readonly timeUnit?: TimeUnit | undefined
  readonly signal?: AbortSignal | undefined
  /** Hears the share that is done. A worker returns a promise here to let its messages in. */
  readonly onProgress?: ((share: number) => void | Promise<void>) | undefined
}

const GB = 1e9
/** Over ten hours of 100 actors at 20 samples a second, as a CSV. */
const MOST_BYTES = 4 * GB
const LONGEST_LINE = 1 << 22
/** The header, or a trace's first record, is among this many lines. */
const HEAD_LINES = 50
const LONGEST_HEADER = 10_000

/** A crash may leave zeros where the end of the file should be. */
const withPlainBreaks = (text: string): string => text.replace(/\r+\n?/g, '\n').replaceAll('\0', '')
const headOf = (text: string): string[] =>
  text.split('\n', HEAD_LINES).map((line) => line.slice(0, LONGEST_HEADER))
const isRecord = (line: string): boolean => /^\s*\{.*"(?:type|atMs)"\s*:/.test(line)

/** Whether a file that starts so is a trace, or a CSV with a recording's columns. */
export function isRecording(firstBytes: Uint8Array): boolean {
  const head = headOf(withPlainBreaks(decodeText(firstBytes)))
  return head.some(isRecord) || isWhole(likeliestHeader(head))
}

/** Gives each entry to `take`, in the file's order, and keeps none. */
export async function readEntries(
  file: RecordingFile,
  { timeUnit, signal, onProgress }: ReadOptions,
  take: (entry: Entry) => void,
): Promise<readonly Problem[]> {
  if (file.bytes > MOST_BYTES) {
    throw new DroverError({
      code: 'recording-too-large',
      file: file.name,
      message: `This recording is ${figure(file.bytes / GB, 1)} GB, and at most ${MOST_BYTES / GB} GB can be reviewed.`,
      remedy: 'Split it by time, and review each part.',
    })
  }
  async function* chunks(): AsyncGenerator<Uint8Array> {
    let bytes = 0
    for await (const chunk of file.open()) {
      signal?.throwIfAborted()
      yield chunk
      await onProgress?.(Math.min(1, (bytes += chunk.length) / (file.bytes || 1)))
    }
  }

  let reader: Reader | undefined
  let rest = ''
  function readLines(): Reader {
    if (!reader) [reader, rest] = readerOf(file.name, rest, timeUnit, take)
    const end = rest.lastIndexOf('\n') + 1
    reader.read(rest.slice(0, end))
    rest = rest.slice(end)
    return reader
  }
  let carried = ''
  for await (const text of decodeChunks(chunks())) {
    // The \n of a \r\n may be in the next chunk.
    const whole = carried + text
    carried = whole.endsWith('\r') ? '\r' : ''
    rest += withPlainBreaks(carried ? whole.slice(0, -1) : whole)
    if (reader || rest.length > LONGEST_LINE || headOf(rest).length === HEAD_LINES) readLines()
    if (rest.length > LONGEST_LINE)
      throw badRecording(
        file.name,
        undefined,
        'This file has a line of over four million characters.',
        'Write one row or record on each line.',
      )
  }
  rest += withPlainBreaks(carried)
  const last = readLines()
  last.end(rest)
  return last.warnings
}

/** The reader for a file that starts with `text`, and the text that is left for it. */
function readerOf(
  file: string,
  text: string,
  timeUnit: TimeUnit | undefined,
  take: (entry: Entry) => void,
): [Reader, string] {
  const head = headOf(text)
  const after = (lines: number): string => text.split('\n').slice(lines).join('\n')
  const first = head.findIndex(isRecord)
  if (first >= 0 && timeUnit === 's')
    throw badRecording(
      file,
      undefined,
      "A trace's times are in milliseconds, but --time-unit is s.",
      'Drop the option.',
    )
  if (first >= 0) return [new TraceReader(file, first, take), after(first)]
  const header = likeliestHeader(head)
  return [new CsvReader(file, header, checkHeader(header, file, timeUnit), take), after(header.line)]
}
