// Where things lie in a project folder. Paths are relative to it and use forward slashes.

export const PROJECT_FILE = 'drover.json'
export const TUNING_FILE = 'tuning.json'
export const SCENARIO_FOLDER = 'scenarios'
export const MAP_FOLDER = 'maps'
export const NAVMESH_FOLDER = 'navmesh'
export const CACHE_FOLDER = '.drover'

export const scenarioPath = (name: string): string => `${SCENARIO_FOLDER}/${name}.json`

/** The name of the scenario at `path`, or undefined for any other file. */
export function scenarioName(path: string): string | undefined {
  return new RegExp(`^${SCENARIO_FOLDER}/([^/]+)\\.json$`, 'i').exec(path)?.[1]
}

/** Reads one file by its relative path. It gives undefined where there is none. */
export type ReadFile = (path: string) => Promise<Uint8Array | undefined>

/** Files by their relative paths. Text is written as UTF-8. */
export type FileSet = Readonly<Record<string, string | Uint8Array>>
