// Node 20's own TextDecoder reads Windows-1252 as Latin-1, so the decoder is a library's.
import { legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-lite.js'
import Encoding from 'encoding-japanese'

/** The detector's names, in the order that it tries them, with the decoder's. To it, any bytes are `UNICODE`. */
const LABELS = { UTF16LE: 'utf-16le', UTF16BE: 'utf-16be', UTF8: 'utf-8', UNICODE: 'windows-1252' }

const labelOf = (bytes: Uint8Array): string =>
  LABELS[Encoding.detect(bytes, Object.keys(LABELS)) as keyof typeof LABELS]

/** Text as editors save it: UTF-8 or UTF-16, with or without a byte-order mark, or Windows-1252. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes, labelOf(bytes))

const LINE_FEED = 10

/** As `decodeText`, for a file that comes in chunks. The whole lines of the first show its encoding. */
export async function* decodeChunks(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(labelOf(chunk.subarray(0, chunk.lastIndexOf(LINE_FEED) + 1 || undefined)))
    yield decoder.decode(chunk, { stream: true })
  }
}

/** Drover writes UTF-8. */
export const encodeText = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text)

/** By its first character alone, since binary data may follow a header of text. */
export const isUtf16 = (bytes: Uint8Array): boolean =>
  Encoding.detect(bytes.subarray(0, 2), 'UTF16') !== false
