import type { Bake } from '../bake/index.ts'
import { DroverError } from '../problems/index.ts'
import type { FileSet } from '../project/index.ts'
import { checkRules, type Tuning } from '../tuning/index.ts'

/** An exporter asks only for what it needs, so exporting a tuning bakes nothing. */
export interface ExportInput {
  /** The name of the main file, without a folder. Any others are named after it. */
  readonly fileName: string
  tuning(): Tuning | Promise<Tuning>
  bake(): Promise<Bake>
  /** Export a tuning even though it breaks an error-level ordering rule. */
  readonly allowBrokenRules?: boolean
}

export interface Exporter {
  /** As `--format` takes it. */
  readonly format: string
  readonly title: string
  readonly help: string
  readonly defaultFileName: string
  /** The same input gives the same bytes. The main file comes first. */
  export(input: ExportInput): Promise<FileSet>
}

/** The tuning, unless it breaks a rule. */
export async function exportableTuning(input: ExportInput): Promise<Tuning> {
  const tuning = await input.tuning()
  const broken = checkRules(tuning).filter(({ severity }) => severity === 'error')
  if (broken.length > 0 && !input.allowBrokenRules) throw new DroverError(broken)
  return tuning
}

/** `navmesh.bin` and `ogre` give `navmesh.ogre.bin`. */
export function withInfix(fileName: string, infix: string): string {
  return fileName.replace(/(\.[^.]*)?$/, (extension) => `.${infix}${extension}`)
}
