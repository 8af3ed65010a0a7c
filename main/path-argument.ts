import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

/** The first of the app's own arguments that is no switch, made absolute. */
export function pathArgument(args: readonly string[], workingFolder: string): string | undefined {
  const given = args.find((argument) => argument !== '' && !argument.startsWith('-'))
  if (given === undefined) return undefined
  try {
    // A Linux desktop may hand over a file as its URL.
    if (given.startsWith('file://')) return fileURLToPath(given)
  } catch {
    // It names another computer. The studio will say that there is no such file.
  }
  return resolve(workingFolder, given)
}
