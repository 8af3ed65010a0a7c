import type { CacheStore } from '../bake/tiles/index.ts'
import { DroverError } from '../problems/index.ts'
import {
  CACHE_FOLDER,
  DOCUMENT_FOLDERS,
  isNamedDocument,
  PROJECT_FILE,
  projectFormat,
  TUNING_FILE,
  type FileSet,
  type Project,
} from '../project/index.ts'
import { parseDocument } from '../settings/index.ts'
import { decodeText } from '../text/index.ts'
import { Folder } from './folder.ts'
import { finishSaves, saveWhole } from './whole-save.ts'

const TILE_CACHE = `${CACHE_FOLDER}/tiles.bin`
const CHECK_CACHE = `${CACHE_FOLDER}/checks.bin`

/** A project's folder. Whoever uses it first completes a save that was cut short, so none is ever seen half done. */
export class ProjectFolder extends Folder {
  readonly cache = this.#store(TILE_CACHE)
  readonly checkCache = this.#store(CHECK_CACHE)

  #store(path: string): CacheStore {
    return { load: () => this.read(path), save: (bytes) => super.write({ [path]: bytes }) }
  }

  /** Writes and removes files as one step: see `saveWhole`. */
  override async write(files: FileSet, removedPaths: readonly string[] = []): Promise<void> {
    await finishSaves(this.path)
    await saveWhole(this.path, [
      ...Object.entries(files),
      ...removedPaths.map((path) => [path, undefined] as const),
    ])
  }

  protected override async locateToRead(path: string): Promise<string> {
    await finishSaves(this.path)
    return super.locateToRead(path)
  }

  async isProject(): Promise<boolean> {
    return (await this.read(PROJECT_FILE)) !== undefined
  }

  /** The text of `drover.json`, `tuning.json`, each scenario and each variant, by path. Only the first has to exist. */
  async documents(): Promise<Record<string, string>> {
    const named = (await Promise.all(DOCUMENT_FOLDERS.map((path) => this.list(path))))
      .flat()
      .filter(isNamedDocument)
    const documents: Record<string, string> = {}
    for (const path of [PROJECT_FILE, TUNING_FILE, ...named]) {
      const bytes = await this.read(path)
      if (bytes) documents[path] = decodeText(bytes)
    }
    if (PROJECT_FILE in documents) return documents
    throw new DroverError({
      code: 'not-a-project',
      file: this.path,
      message: `This is not a Drover project: it has no ${PROJECT_FILE}.`,
      remedy: "Choose a project's folder, or make a new project.",
    })
  }
}

/** Undefined while `drover.json` is missing, or has a fault. */
export async function storedProject(folder: Folder): Promise<Project | undefined> {
  const bytes = await folder.read(PROJECT_FILE).catch(() => undefined)
  const checked = bytes && parseDocument(decodeText(bytes), PROJECT_FILE, projectFormat)
  return checked?.ok ? checked.value : undefined
}
