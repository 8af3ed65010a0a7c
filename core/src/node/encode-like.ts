import { decodeText, encodeText } from '../settings/index.ts'

interface Encoding {
  readonly mark: string
  readonly encode: (text: string) => Uint8Array
}

const utf16le = (text: string): Buffer => Buffer.from(text, 'utf16le')
const ENCODINGS: readonly Encoding[] = [
  encodeText,
  utf16le,
  (text: string) => utf16le(text).swap16(),
  (text: string) => Buffer.from(text, 'latin1'),
].flatMap((encode) => ['', '\uFEFF'].map((mark) => ({ mark, encode })))

/** The text in the encoding of the file that it replaces, byte-order mark and all. Where that cannot hold it, UTF-8. */
export function encodeLike(text: string, before: Uint8Array | undefined): Uint8Array {
  if (!before) return encodeText(text)
  const textBefore = decodeText(before)
  const same = ENCODINGS.find(({ mark, encode }) => Buffer.compare(encode(mark + textBefore), before) === 0)
  const bytes = same?.encode(same.mark + text)
  return bytes && decodeText(bytes) === text ? bytes : encodeText(text)
}
