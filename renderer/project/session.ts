import { encodeText } from '@drover/core/internal/text'
import { create } from 'zustand'
import { useDocuments } from '../documents/index.ts'
import { host, type Folder } from '../host/index.ts'

export interface OpenProject {
  /** Tells one opening from the next. */
  readonly id: number
  readonly name: string
  /** A sample or a new project has none until it is saved. */
  readonly folder: Folder | undefined
}

export const useSession = create<{ project: OpenProject | undefined; recent: readonly Folder[] }>(() => ({
  project: undefined,
  recent: [],
}))

export const hasProject = (): boolean => useSession.getState().project !== undefined

export async function refreshRecent(): Promise<void> {
  useSession.setState({ recent: await host.recentProjects() })
}

/** A file of the open project, as it would be after a save. */
export async function readProjectFile(path: string): Promise<Uint8Array | undefined> {
  const contents = useDocuments.getState().files[path]
  if (contents !== undefined) return typeof contents === 'string' ? encodeText(contents) : contents
  const folder = useSession.getState().project?.folder
  return folder && host.readFile(folder.path, path)
}
