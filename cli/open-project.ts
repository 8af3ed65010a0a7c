import { ProjectFolder, threadBakers, threadCheckers } from '@drover/core/internal/node'
import { Pipeline } from '@drover/core/internal/pipeline'
import { DroverError } from '@drover/core/internal/problems'
import { PROJECT_FILE, projectFormat, TUNING_FILE, type Project } from '@drover/core/internal/project'
import { defaultTuning, parseTuning, type Tuning } from '@drover/core/internal/runtime/tuning'
import { parseDocument, placeProblems, valueOrThrow } from '@drover/core/internal/settings'
import { printWarnings, progressOf } from './output.ts'

export interface OpenProject {
  readonly folder: ProjectFolder
  /** The text of each JSON file, by its path in the project. */
  readonly documents: Readonly<Record<string, string>>
  readonly project: Project
  readonly pipeline: Pipeline
  /** For a command that bakes only because the navmesh is missing or stale. */
  readonly baking: { readonly onProgress: ReturnType<typeof progressOf> }
  /** Read on demand, so that a fault in the tuning does not stop a bake. */
  readonly tuning: () => Tuning
}

let mayReadOutside = false

/** The user's consent, for this run, to stored paths that lead outside the project's folder. */
export function allowReadingOutside(): void {
  mayReadOutside = true
}

/** Opens a project for one command, and stops its workers afterwards. */
export async function withProject<Result>(
  directory: string,
  work: (open: OpenProject) => Promise<Result>,
  jobs?: number,
): Promise<Result> {
  const folder = new ProjectFolder(directory, { mayReadOutside: () => mayReadOutside })
  const documents = await folder.documents()
  const projectText = documents[PROJECT_FILE]!
  const project = valueOrThrow(parseDocument(projectText, PROJECT_FILE, projectFormat))
  const tuningText = documents[TUNING_FILE]

  const bakers = threadBakers(new URL('./bake-worker.js', import.meta.url), jobs)
  const pipeline = new Pipeline({
    read: folder.read,
    bakers,
    cache: folder.cache,
    checkers: threadCheckers(new URL('./check-worker.js', import.meta.url), jobs),
    checkCache: folder.checkCache,
    onNote: (note) => printWarnings([note]),
  })
  const tuning = (): Tuning => (tuningText === undefined ? defaultTuning : parseTuning(tuningText))
  try {
    const baking = { onProgress: progressOf('Baking tiles') }
    return await work({ folder, documents, project, pipeline, baking, tuning })
  } catch (error) {
    throw withLines(error, PROJECT_FILE, projectText, (problem) => problem.file === PROJECT_FILE)
  } finally {
    await pipeline.dispose()
  }
}

/** The core knows the key that a problem is about. This adds its line, for each problem that is in `file`. */
export function withLines(
  error: unknown,
  file: string,
  text: string,
  isInFile: (problem: { file?: string }) => boolean = (problem) => !problem.file,
): unknown {
  if (!(error instanceof DroverError)) return error
  return new DroverError(
    error.problems.flatMap((problem) => (isInFile(problem) ? placeProblems(text, file, [problem]) : problem)),
  )
}
