import { starterFiles } from '@drover/core/internal/pipeline'
import { counted, DroverError } from '@drover/core/internal/problems'
import { isNamedDocument, PROJECT_FILE, type FileSet, type ReadFile } from '@drover/core/internal/project'
import { gatherLevelFiles, withMovedFiles } from '@drover/core/internal/references'
import { attempt } from '../../actions/attempt.ts'
import { unsavedPaths } from '../../state/documents/document-store.ts'
import { documents, hasUnsavedChanges, projectOf } from '../../state/documents/index.ts'
import { host, type Folder } from '../../state/host/index.ts'
import { notify } from '../../state/notices.ts'
import { readProjectFile, refreshRecent, session, type OpenProject } from '../../state/session.ts'
import { askToSave, askToSaveWithout } from '../../widgets/dialogs/prompts.tsx'
import { readMapSource } from './import/read-source.ts'
import { inTurn, takeInDocuments } from './outside-changes.tsx'

/** Whether the project is now on disk as it is shown. */
export const save = (): Promise<boolean> =>
  saveWith((project) => (project.folder ? writeChanges(project, project.folder) : writeCopy(project)))

export const saveAs = (): Promise<boolean> => saveWith(writeCopy)

async function saveWith(write: (project: OpenProject) => Promise<boolean>): Promise<boolean> {
  const id = session.project?.id
  // While a save waits for its turn, an earlier one may move the project, or the user may open another.
  async function writeIfOpen(): Promise<boolean> {
    const { project } = session
    return project !== undefined && project.id === id && write(project)
  }
  const consequence = 'Your changes are still here. Save again once the cause is mended, or use Save as.'
  return (await attempt('The project was not saved', consequence, () => inTurn(writeIfOpen))) ?? false
}

/** Asks about any unsaved changes, and tells whether the project may be closed. */
export async function mayLeaveProject(): Promise<boolean> {
  const { project } = session
  if (!project || !hasUnsavedChanges(documents)) return true
  const answer = await askToSave(project.name)
  return answer === 'save' ? save() : answer === 'discard'
}

async function writeChanges(project: OpenProject, folder: Folder): Promise<boolean> {
  if (!(await takeInDocuments(folder))) return false
  const { files, saved } = documents
  const paths = unsavedPaths({ files, saved })
  const changed = Object.entries(files).filter(([path]) => paths.includes(path))
  // A map whose import was undone stays on disk, where it does no harm.
  const removed = paths.filter((path) => !(path in files) && isNamedDocument(path))
  await host.saveFiles(folder.path, Object.fromEntries(changed), removed)
  return noteSaved({ ...project, folder }, files, paths.length)
}

/** The copy is whole: what the project reads from outside its folder comes along, and is named at its new place. */
async function writeCopy(project: OpenProject): Promise<boolean> {
  const isOpen = (): boolean => session.project?.id === project.id
  const folder = await host.chooseSaveFolder(project.name)
  if (!folder || !isOpen()) return false
  const copied = documents.now
  const level = await gatherLevelFiles(
    projectOf(copied),
    Object.keys(copied.files),
    readProjectFile,
    readWholeMap,
  )
  const problems = projectOf(copied) ? level.problems : copied.parsed[PROJECT_FILE]!.problems
  if (problems.length > 0 && !(await askToSaveWithout(problems))) return false

  const moving = (text: string): string => withMovedFiles(text, level.moved)
  const files = { ...copied.files, [PROJECT_FILE]: moving(copied.files[PROJECT_FILE] as string) }
  const all = { ...starterFiles(), ...level.files, ...files }
  await host.saveFiles(folder.path, all, [])
  const saved = noteSaved({ ...project, name: folder.name, folder }, files, Object.keys(all).length)
  // Only now that the project is in its new folder do the new paths lead anywhere.
  if (level.moved.size > 0 && isOpen()) documents.amend(PROJECT_FILE, moving)
  return saved
}

async function readWholeMap(path: string, read: ReadFile): Promise<void> {
  const outcome = await readMapSource(path, read)
  if (outcome.status === 'failed') throw new DroverError(outcome.problems)
  if (outcome.status !== 'done') throw new Error('Reading it was cancelled.')
}

async function noteSaved(
  project: OpenProject & { folder: Folder },
  files: FileSet,
  count: number,
): Promise<true> {
  if (session.project?.id === project.id) {
    documents.markSaved(files)
    session.set({ project })
  }
  notify(
    count
      ? `Saved ${counted(count, 'file')} to ${project.folder.path}`
      : 'Nothing has changed since the last save.',
  )
  await refreshRecent()
  return true
}
