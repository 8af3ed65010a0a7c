import {
  PROJECT_FILE,
  projectFormat,
  SCENARIO_FOLDER,
  scenarioName,
  scenarioPath,
  TUNING_FILE,
  VARIANT_FOLDER,
  variantName,
  variantPath,
  type FileSet,
  type Project,
} from '@drover/core/internal/project'
import type { Texts } from '@drover/core/internal/references'
import { tuningFormat, type Tuning } from '@drover/core/internal/runtime/tuning'
import type { DocumentFormat } from '@drover/core/internal/settings'
import { scenarioFormat, type Scenario } from '@drover/core/internal/simulation/scenario'
import { cached } from '../store.ts'
import { createDocumentStore, unsavedPaths, type Documents } from './document-store.ts'

/** The files that are edited as text. In a pattern, * stands for one name. */
export const DOCUMENT_KINDS: readonly { pattern: string; format: DocumentFormat<unknown> }[] = [
  { pattern: PROJECT_FILE, format: projectFormat },
  { pattern: TUNING_FILE, format: tuningFormat },
  { pattern: `${SCENARIO_FOLDER}/*.json`, format: scenarioFormat },
  { pattern: `${VARIANT_FOLDER}/*.json`, format: tuningFormat },
]

function formatOf(path: string): DocumentFormat<unknown> | undefined {
  if (scenarioName(path) !== undefined) return scenarioFormat
  if (variantName(path) !== undefined) return tuningFormat
  return DOCUMENT_KINDS.find(({ pattern }) => pattern === path)?.format
}

export const isDocument = (path: string): boolean => formatOf(path) !== undefined

/** The documents among a project's files. */
export const textsOf = (files: FileSet): Texts =>
  Object.fromEntries(Object.entries(files).filter((file): file is [string, string] => isDocument(file[0])))

export const documents = createDocumentStore(formatOf)

export const projectOf = ({ parsed }: Documents) => parsed[PROJECT_FILE]?.value as Project | undefined
export const tuningOf = ({ parsed }: Documents) => parsed[TUNING_FILE]?.value as Tuning | undefined

/** A file on disk may spell its folder or its ending in capitals. */
function fileNamed(name: string, usual: string, nameOf: typeof scenarioName, { parsed }: Documents): string {
  return usual in parsed ? usual : (Object.keys(parsed).find((path) => nameOf(path) === name) ?? usual)
}

/** Where the scenario is, or else where it would be written. */
export const scenarioFile = (name: string, among: Documents = documents): string =>
  fileNamed(name, scenarioPath(name), scenarioName, among)

export const variantFile = (name: string): string =>
  fileNamed(name, variantPath(name), variantName, documents)

export function scenarioOf(among: Documents, name: string | undefined): Scenario | undefined {
  return name === undefined
    ? undefined
    : (among.parsed[scenarioFile(name, among)]?.value as Scenario | undefined)
}

export function scenarioNamesOf({ parsed }: Documents): string[] {
  return Object.keys(parsed)
    .flatMap((path) => scenarioName(path) ?? [])
    .sort()
}

export const hasUnsavedChanges = (documents: Documents): boolean => unsavedPaths(documents).length > 0

export const editedProject = cached(() => projectOf(documents))
