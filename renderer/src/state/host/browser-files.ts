import { zipSync } from 'fflate'

/** Files by their relative paths. */
export type Blobs = Map<string, Blob>

const DOWNLOAD_STARTS_WITHIN_MS = 60_000

export const blobOf = (contents: string | Uint8Array): Blob => new Blob([contents as BlobPart])

export const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer())

export function chooseFiles(
  options: { multiple: true } | { webkitdirectory: true } | { accept: string },
): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', ...options })
  return new Promise((resolve) => {
    input.onchange = () => resolve([...(input.files ?? [])])
    input.oncancel = () => resolve([])
    input.click()
  })
}

export function download(name: string, blob: Blob): void {
  const href = URL.createObjectURL(blob)
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_STARTS_WITHIN_MS)
}

export async function zipped(blobs: Blobs): Promise<Blob> {
  const entries: Record<string, Uint8Array> = {}
  for (const [path, blob] of blobs) entries[path] = await bytesOf(blob)
  // Stored, not compressed: deflating a large map would freeze the window.
  return blobOf(zipSync(entries, { level: 0 }))
}

/** The first map among the files, or else the first file. */
export function mapAmong(files: readonly File[], extensions: readonly string[]): File | undefined {
  return (
    files.find(({ name }) => extensions.some((end) => name.toLowerCase().endsWith(`.${end}`))) ?? files[0]
  )
}
