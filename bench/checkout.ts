import { pathToFileURL } from 'node:url'

/** npm runs a script from the top of the checkout. */
export const ROOT = process.cwd()

export const inCheckout = (path: string): URL => new URL(path, pathToFileURL(`${ROOT}/`))
