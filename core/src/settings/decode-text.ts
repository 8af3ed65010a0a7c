/** Text as editors save it: UTF-8 or UTF-16, with or without a byte-order mark, else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16KindOf(bytes)
  if (utf16) return new TextDecoder(utf16).decode(bytes)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    return new TextDecoder('windows-1252').decode(bytes)
  }
}

export const encodeText = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text)

export const isUtf16 = (bytes: Uint8Array): boolean => utf16KindOf(bytes) !== undefined

function utf16KindOf([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le'
  return (first === 0xfe && second === 0xff) || (first === 0 && second) ? 'utf-16be' : undefined
}
