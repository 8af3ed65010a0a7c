import { encodeText } from '@drover/core/internal/text'
import { documents } from './documents/index.ts'
import { host, type Folder } from './host/index.ts'
import { store, watch, type Store } from './store.ts'

export interface OpenProject {
  /** Tells one opening from the next. */
  readonly id: number
  readonly name: string
  /** A sample or a new project has none until it is saved. */
  readonly folder: Folder | undefined
}

export const session = store<{ project: OpenProject | undefined; recent: readonly Folder[] }>({
  project: undefined,
  recent: [],
})

export const projectId = (): number | undefined => session.project?.id

export const hasProject = (): boolean => session.project !== undefined

export async function refreshRecent(): Promise<void> {
  session.set({ recent: await host.recentProjects() })
}

/** A file of the open project, as it would be after a save. */
export async function readProjectFile(path: string): Promise<Uint8Array | undefined> {
  const contents = documents.files[path]
  if (contents !== undefined) return typeof contents === 'string' ? encodeText(contents) : contents
  const folder = session.project?.folder
  return folder && host.readFile(folder.path, path)
}

/** A store that starts afresh with each project. */
export function projectStore<State extends object>(initial: State): Store<State> {
  const made = store(initial)
  watch(projectId, made.reset)
  return made
}
