// Node 20's own TextDecoder reads Windows-1252 as Latin-1, so the decoder is a library's.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import Encoding from 'encoding-japanese'

/** The detector's names, in the order that it tries them, with the decoder's. To it, any bytes are `UNICODE`. */
const LABELS = { UTF16LE: 'utf-16le', UTF16BE: 'utf-16be', UTF8: 'utf-8', UNICODE: 'windows-1252' }

/** Text as editors save it: UTF-8 or UTF-16, with or without a byte-order mark, or Windows-1252. */
export const decodeText = (bytes: Uint8Array): string =>
  legacyHookDecode(bytes, LABELS[Encoding.detect(bytes, Object.keys(LABELS)) as keyof typeof LABELS])

/** Drover writes UTF-8. */
export const encodeText = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text)

/** By its first character alone, since binary data may follow a header of text. */
export const isUtf16 = (bytes: Uint8Array): boolean =>
  Encoding.detect(bytes.subarray(0, 2), 'UTF16') !== false
