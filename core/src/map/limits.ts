import { DroverError, figure } from '../problems/index.ts'

export const MOST_FILE_BYTES = 2 ** 30
/** For formats that are read as one string, which engines keep below 512 MB. */
export const MOST_TEXT_BYTES = 500 * 2 ** 20
export const MOST_TRIANGLES = 10_000_000
export const MOST_VERTICES = 3 * MOST_TRIANGLES

export function tooLarge(message: string, file?: string): DroverError {
  const remedy = 'Export only the collision geometry, simplify it, or split it into several maps.'
  return new DroverError({ code: 'too-large', file, message, remedy })
}

export function requireFileSize(bytes: number, file: string | undefined, mostBytes = MOST_FILE_BYTES): void {
  if (bytes <= mostBytes) return
  const megabytes = (size: number): string => `${figure(Math.ceil(size / 2 ** 20))} MB`
  throw tooLarge(`The file has ${megabytes(bytes)}, and Drover reads up to ${megabytes(mostBytes)}.`, file)
}

/** For a count that a header gives, before anything is allocated for it. */
export function requireTriangleCount(triangles: number): void {
  if (triangles <= MOST_TRIANGLES) return
  throw tooLarge(`It has ${figure(triangles)} triangles, and Drover reads up to ${figure(MOST_TRIANGLES)}.`)
}
