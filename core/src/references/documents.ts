import { parse } from 'jsonc-parser'
import { DroverError } from '../problems/index.ts'
import { PROJECT_FILE, projectFormat, scenarioName, TUNING_FILE, variantName } from '../project/index.ts'
import { tuningFormat } from '../runtime/tuning/index.ts'
import { parseDocument, type DocumentFormat, type JsonPath } from '../settings/index.ts'
import { scenarioFormat } from '../simulation/scenario/index.ts'

/** The text of a project's JSON files, by path. */
export type Texts = Readonly<Record<string, string>>

/** New texts, to be written as one step. Undefined removes a file. */
export type Rewrites = Partial<Texts>

export const FORMATS = { project: projectFormat, tuning: tuningFormat, scenario: scenarioFormat }

/** A variant is a tuning. */
export type DocumentKind = keyof typeof FORMATS

export function documentKindOf(file: string): DocumentKind | undefined {
  if (file === PROJECT_FILE) return 'project'
  if (file === TUNING_FILE || variantName(file) !== undefined) return 'tuning'
  return scenarioName(file) === undefined ? undefined : 'scenario'
}

export interface Document {
  readonly file: string
  readonly kind: DocumentKind
  readonly text: string
  /** With every default filled in. */
  readonly value: unknown
  /** Only what the text says. */
  readonly written: unknown
}

/** It throws the first fault of each file that has one, since a change that passed over a file would break it. */
export function readDocuments(texts: Texts, files: readonly string[]): Document[] {
  const read = files.map((file) => {
    const [kind, text] = [documentKindOf(file)!, texts[file]!]
    const format: DocumentFormat<unknown> = FORMATS[kind]
    return { file, kind, text, checked: parseDocument(text, file, format) }
  })
  const faults = read.flatMap(({ checked }) => (checked.ok ? [] : checked.problems.slice(0, 1)))
  if (faults.length > 0) {
    throw new DroverError(
      faults.map(({ code, file, line, message, remedy }) => ({
        code,
        // A form shows only the message, and is not the form of this file.
        message: `${file!} cannot follow the change, since it has an error on line ${line!}: ${message}`,
        remedy,
      })),
    )
  }
  return read.map(({ checked, ...document }) => ({
    ...document,
    value: checked.ok && checked.value,
    written: parse(document.text) as unknown,
  }))
}

export const filesOfKinds = (texts: Texts, kinds: readonly DocumentKind[]): string[] =>
  kinds.flatMap((kind) => Object.keys(texts).filter((file) => documentKindOf(file) === kind))

/** Those of `rewritten` that differ from `texts`. It throws if one of them would not open. */
export function soundRewrites(texts: Texts, rewritten: Texts): Texts {
  const changed = Object.entries(rewritten).filter(([file, text]) => text !== texts[file])
  for (const [file, text] of changed) {
    const format: DocumentFormat<unknown> = FORMATS[documentKindOf(file)!]
    const checked = parseDocument(text, file, format)
    if (checked.ok) continue
    // Its line is in a text that the user will never see.
    const { code, message, remedy } = checked.problems[0]!
    throw new DroverError({ code, file, message, remedy })
  }
  return Object.fromEntries(changed)
}

export const valueAt = (root: unknown, path: JsonPath): unknown =>
  path.reduce((node, key) => (node as Record<string | number, unknown> | undefined)?.[key], root)
