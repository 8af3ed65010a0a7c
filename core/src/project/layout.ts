// Where things lie in a project folder. Paths are relative to it and use forward slashes.

export const PROJECT_FILE = 'drover.json'
export const TUNING_FILE = 'tuning.json'
export const SCENARIO_FOLDER = 'scenarios'
export const VARIANT_FOLDER = 'variants'
export const MAP_FOLDER = 'maps'
export const NAVMESH_FOLDER = 'navmesh'
export const CACHE_FOLDER = '.drover'

export const scenarioPath = (name: string): string => `${SCENARIO_FOLDER}/${name}.json`
export const variantPath = (name: string): string => `${VARIANT_FOLDER}/${name}.json`

const nameIn = (folder: string, path: string): string | undefined =>
  new RegExp(`^${folder}/([^/]+)\\.json$`, 'i').exec(path)?.[1]

/** The name of the scenario at `path`, or undefined for any other file. */
export const scenarioName = (path: string): string | undefined => nameIn(SCENARIO_FOLDER, path)

/** The same for a variant, which is a named copy of the tuning. */
export const variantName = (path: string): string | undefined => nameIn(VARIANT_FOLDER, path)

/** The folders that hold any number of JSON files, each under a name of the user's. */
export const DOCUMENT_FOLDERS = [SCENARIO_FOLDER, VARIANT_FOLDER]

export const isNamedDocument = (path: string): boolean =>
  DOCUMENT_FOLDERS.some((folder) => nameIn(folder, path) !== undefined)

/** Reads one file by its relative path. It gives undefined where there is none. */
export type ReadFile = (path: string) => Promise<Uint8Array | undefined>

/** Files by their relative paths. Text is written as UTF-8. */
export type FileSet = Readonly<Record<string, string | Uint8Array>>

/** Why a scenario or a variant, whose name is its file's, cannot be called this. */
export function faultInFileName(name: string, kind: string, taken: readonly string[]): string | undefined {
  if (!/^[\p{L}\p{N}][\p{L}\p{N} _-]{0,63}$/u.test(name))
    return 'Use up to 64 letters, digits, spaces, - and _.'
  // Windows and macOS do not tell names apart by their case.
  return taken.some((other) => other.toLowerCase() === name.toLowerCase())
    ? `A ${kind} has this name already.`
    : undefined
}
