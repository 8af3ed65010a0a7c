// The files that are taken for a tuning by mistake, so that a refusal can say what the file is and where it goes.
import { readMarkersCsv } from '../editing/index.ts'
import { MAP_EXTENSIONS } from '../map/index.ts'
import { DroverError } from '../problems/index.ts'
import { PROJECT_FILE, SCENARIO_FOLDER, TUNING_FILE } from '../project/index.ts'

interface Kind {
  readonly name: string
  readonly remedy?: string
}

export const WHAT_TO_CHOOSE =
  'Choose a JSON tuning, a .conf with Drover keys, or a priority table that was saved as CSV.'

const MAP: Kind = {
  name: 'a map',
  remedy: 'Import it as a map in the studio, or give it to drover new --map.',
}

const BY_EXTENSION: [extensions: readonly string[], Kind][] = [
  [MAP_EXTENSIONS, MAP],
  [
    ['bin', 'mmap', 'mmtile'],
    { name: 'a navmesh', remedy: "Open RecastDemo's .bin or a server's .mmap as a navmesh." },
  ],
  [
    ['xlsx', 'xls', 'ods', 'numbers'],
    { name: 'a workbook', remedy: 'Save the sheet as CSV, and import that.' },
  ],
  [['ts', 'h', 'hpp'], { name: 'source code', remedy: 'Import a json or conf export of the same tuning.' }],
  [['yaml', 'yml'], { name: 'a YAML file' }],
  [['jsonl'], { name: 'a trace' }],
  [['zip'], { name: 'a ZIP archive', remedy: `Unpack it, and import its ${TUNING_FILE}.` }],
]

/** The first that has one of its keys in the file. A tuning has none of them. */
const BY_KEY: [keys: readonly string[], Kind][] = [
  [['arbiterCases'], { name: 'a file of conformance cases' }],
  [['world'], { name: `a project's ${PROJECT_FILE}`, remedy: `Import the ${TUNING_FILE} beside it.` }],
  [
    ['durationMs', 'events', 'expect'],
    { name: 'a scenario', remedy: `Copy it into the project's ${SCENARIO_FOLDER} folder.` },
  ],
  [['asset'], MAP],
  [['properties'], { name: 'a JSON Schema', remedy: 'Import the tuning beside it.' }],
]

export const wrongKind = (file: string, { name, remedy = WHAT_TO_CHOOSE }: Kind): DroverError =>
  new DroverError({ code: 'wrong-kind', file, message: `This is ${name}, not a tuning.`, remedy })

export const kindOfName = (file: string): Kind | undefined =>
  BY_EXTENSION.find(([extensions]) => extensions.some((each) => file.toLowerCase().endsWith(`.${each}`)))?.[1]

export const kindOfJson = (data: object): Kind | undefined =>
  BY_KEY.find(([keys]) => keys.some((key) => key in data))?.[1]

export function kindOfTable(bytes: Uint8Array, file: string): Kind | undefined {
  try {
    readMarkersCsv(bytes, file)
    return { name: 'a table of positions', remedy: 'Import it as markers in the studio.' }
  } catch (error) {
    if (error instanceof DroverError) return undefined
    throw error
  }
}
