import { parse } from 'jsonc-parser'
import { DroverError } from '../../problems/index.ts'
import { PROJECT_FILE, projectFormat, TUNING_FILE, type Project } from '../../project/index.ts'
import type { Level } from '../../runtime/navigation/index.ts'
import { parseTuning, tuningFormat, type Tuning } from '../../runtime/tuning/index.ts'
import { formatDocument, parseDocument, placeProblems, valueOrThrow } from '../../settings/index.ts'
import { Simulation } from '../../simulation/index.ts'
import type { Scenario } from '../../simulation/scenario/index.ts'
import { readScenarios } from '../runs/index.ts'
import type { Draft } from './encounters/draft.ts'

/** A project to hunt in. */
export interface HuntInput {
  /** The text of each JSON file, by its path in the project. */
  readonly documents: Readonly<Record<string, string>>
  /** As `Pipeline.withLevel`. It is also asked, meanwhile, for the project with a cure in it. */
  readonly withLevel: <Result>(project: Project, work: (level: Level) => Promise<Result>) => Promise<Result>
}

/** The project's files, read. */
export interface Game {
  readonly project: Project
  readonly tuning: Tuning
  readonly tuningText: string
  readonly scenarios: readonly { readonly file: string; readonly scenario: Scenario; readonly draft: Draft }[]
}

export function readGame(documents: HuntInput['documents']): Game {
  const tuningText = documents[TUNING_FILE] ?? formatDocument({ formatVersion: tuningFormat.version })
  return {
    project: valueOrThrow(parseDocument(documents[PROJECT_FILE]!, PROJECT_FILE, projectFormat)),
    tuning: parseTuning(tuningText),
    tuningText,
    scenarios: readScenarios(documents).map(([file, scenario]) => {
      const written = parse(documents[file]!, [], { allowTrailingComma: true }) as Partial<Draft>
      return { file, scenario, draft: { events: [], ...written } as Draft }
    }),
  }
}

/** Throws for a scenario that no longer fits the level or the tuning, since it could be neither varied nor tried. */
export function requireFit(level: Level, { tuning, scenarios }: Game, { documents }: HuntInput): void {
  for (const { file, scenario } of scenarios) {
    try {
      new Simulation(level, tuning, scenario)
    } catch (error) {
      if (!(error instanceof DroverError)) throw error
      throw new DroverError(placeProblems(documents[file]!, file, error.problems))
    }
  }
}
