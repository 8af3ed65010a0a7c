import type { Bake } from '../bake/tiles/index.ts'
import { DroverError, type Problem } from '../problems/index.ts'
import type { ExportFormat, ExportTarget, FileSet, Project, ReadFile } from '../project/index.ts'
import { checkRules, type Tuning } from '../runtime/tuning/index.ts'

type ExportOptions = Omit<ExportTarget, 'format' | 'out'>

/** An exporter asks only for what it needs, so exporting a tuning bakes nothing. */
export interface ExportInput extends ExportOptions {
  /** The name of the main file, without a folder. Any others are named after it. */
  readonly fileName: string
  /** What that file holds now. */
  readonly existing?: Uint8Array
  /** What another file in its folder holds now, for an exporter that `writesFolder`. */
  readonly readBeside?: (name: string) => Promise<Uint8Array | undefined>
  readonly project: Project
  /** Reads the project's own files. */
  readonly read: ReadFile
  tuning(): Tuning | Promise<Tuning>
  bake(): Promise<Bake>
  /** Export a tuning even though it breaks an error-level ordering rule. */
  readonly allowBrokenRules?: boolean
  /** Hears of whatever the format cannot carry. */
  readonly onWarning?: (warning: Problem) => void
}

export interface Exporter {
  readonly format: ExportFormat
  readonly title: string
  readonly help: string
  /** What a stock TrinityCore or AzerothCore server does with it. */
  readonly onServer: string
  readonly defaultFileName: string
  /** Its target is a folder, in which the main file is `defaultFileName`. The others may lie in subfolders. */
  readonly writesFolder?: boolean
  readonly options?: readonly (keyof ExportOptions)[]
  /** The same input gives the same bytes. The main file comes first. */
  export(input: ExportInput): FileSet | Promise<FileSet>
}

export const NOT_FOR_SERVERS = 'A server does not read this.'
export const GENERATED = 'Exported by Drover. Change the tuning and export it again; edits here will be lost.'

/** The tuning, unless it breaks a rule. */
export async function exportableTuning(input: ExportInput): Promise<Tuning> {
  const tuning = { ...(await input.tuning()) }
  const broken = checkRules(tuning).filter(({ severity }) => severity === 'error')
  if (broken.length > 0 && !input.allowBrokenRules) throw new DroverError(broken)
  delete tuning.$schema
  return tuning
}

export function warn({ onWarning }: ExportInput, warning: Omit<Problem, 'severity'>): void {
  onWarning?.({ ...warning, severity: 'warning' })
}

/** `navmesh.bin` and `ogre` give `navmesh.ogre.bin`. */
export function withInfix(fileName: string, infix: string): string {
  return fileName.replace(/(\.[^.]*)?$/, (extension) => `.${infix}${extension}`)
}
