import { DroverError } from '../problems/index.ts'
import { sameBytes } from '../settings/index.ts'
import { encodeText } from '../text/index.ts'
import type { ExportInput } from './exporter.ts'

const BOM = [0xef, 0xbb, 0xbf]

/**
 * Edits a server's own file, which is empty text if there is none yet. Its encoding, byte-order mark and line ends
 * stay as they are, so `edit` must add only ASCII.
 */
export function editExisting(
  { existing = new Uint8Array(), fileName }: ExportInput,
  edit: (text: string, lineEnd: string) => string,
): string | Uint8Array {
  if (existing.includes(0))
    throw cannotEdit(
      fileName,
      'This is not text that a server can read.',
      'Save it as UTF-8, or choose another file.',
    )
  const edited = (text: string): string => edit(text, text.includes('\r\n') ? '\r\n' : '\n')
  const hasBom = BOM.every((byte, at) => existing[at] === byte)
  const body = existing.subarray(hasBom ? BOM.length : 0)
  const text = new TextDecoder().decode(body)
  if (sameBytes(encodeText(text), body)) return (hasBom ? '\uFEFF' : '') + edited(text)

  // Whatever its code page, one character a byte brings every byte back.
  const characters = edited(Array.from(body, (byte) => String.fromCharCode(byte)).join(''))
  return Uint8Array.from([...(hasBom ? BOM : []), ...Array.from(characters, (each) => each.charCodeAt(0))])
}

/** Each with its own line end. */
export const linesOf = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? []

/** `text`, ready to have a line added. */
export const endedWith = (text: string, lineEnd: string): string =>
  text === '' || text.endsWith('\n') ? text : text + lineEnd

export const cannotEdit = (file: string, message: string, remedy: string, line?: number): DroverError =>
  new DroverError({ code: 'cannot-edit', file, line, message, remedy })
