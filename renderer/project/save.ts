import { counted } from '@drover/core/internal/problems'
import { scenarioName } from '@drover/core/internal/project'
import { askToSave } from '../dialogs/prompts.tsx'
import { unsavedPaths } from '../documents/document-store.ts'
import { hasUnsavedChanges, useDocuments } from '../documents/index.ts'
import { host } from '../host/index.ts'
import { attempt, notify } from '../view/notices.ts'
import { refreshRecent, useSession, type OpenProject } from './session.ts'

/** Whether the project is now on disk as it is shown. */
export async function save(): Promise<boolean> {
  const { project } = useSession.getState()
  if (!project) return false
  const consequence = 'Your changes are still here. Save again once the cause is mended.'
  return (await attempt('The project was not saved', consequence, () => writeChanges(project))) ?? false
}

/** Asks about any unsaved changes, and tells whether the project may be closed. */
export async function mayLeaveProject(): Promise<boolean> {
  const { project } = useSession.getState()
  if (!project || !hasUnsavedChanges(useDocuments.getState())) return true
  const answer = await askToSave(project.name)
  return answer === 'save' ? save() : answer === 'discard'
}

async function writeChanges(project: OpenProject): Promise<boolean> {
  const folder = project.folder ?? (await host.chooseSaveFolder(project.name))
  if (!folder) return false

  const { files, saved, markSaved } = useDocuments.getState()
  const paths = unsavedPaths({ files, saved: project.folder ? saved : {} })
  const changed = Object.entries(files).filter(([path]) => paths.includes(path))
  // A map whose import was undone stays on disk, where it does no harm.
  const removed = paths.filter((path) => !(path in files) && scenarioName(path) !== undefined)
  await host.saveFiles(folder.path, Object.fromEntries(changed), removed)

  if (useSession.getState().project?.id === project.id) {
    markSaved(files)
    useSession.setState({ project: { ...project, name: folder.name, folder } })
  }
  notify(
    paths.length
      ? `Saved ${counted(paths.length, 'file')} to ${folder.path}`
      : 'Nothing has changed since the last save.',
  )
  await refreshRecent()
  return true
}
