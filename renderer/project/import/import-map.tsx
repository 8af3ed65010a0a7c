import { addMap, importMap, proposeImport, reimportMap } from '@drover/core/internal/pipeline'
import { ask } from '../../dialogs/dialog-store.ts'
import { showFailure } from '../../dialogs/prompts.tsx'
import { projectOf, useDocuments } from '../../documents/index.ts'
import { host, type Folder } from '../../host/index.ts'
import { showPanel } from '../../view/view-store.ts'
import { startEmptyProject } from '../open.ts'
import { hasProject, readProjectFile } from '../session.ts'
import { applyImport, requireSoundProject } from './apply-import.ts'
import { ImportDialog, namesakeOf, type ImportAnswer } from './import-dialog.tsx'
import { readMapSource } from './read-source.ts'
import { watchSource } from './sources.ts'

/** Reads a map, asks for its scale, and puts it in the level. With no project open, it starts one. */
export async function importMapFile(folder: Folder, fileName: string): Promise<void> {
  requireSoundProject()
  const outcome = await readMapSource(fileName, (path) => host.readFile(folder.path, path))
  if (outcome.status === 'failed')
    await showFailure('The map was not imported', 'Nothing has changed.', outcome.problems)
  if (outcome.status !== 'done') return

  const preview = outcome.value
  const [project, proposal] = [projectOf(useDocuments.getState()), proposeImport(preview)]
  const answered = await ask<ImportAnswer>((answer) => (
    <ImportDialog preview={preview} proposal={proposal} project={project} answer={answer} />
  ))
  if (!answered) return

  if (!hasProject()) await startEmptyProject(fileName.replace(/\.[^.]*$/, ''))
  const { way, choice } = answered
  const index = way === 'update' ? namesakeOf(project, preview) : -1
  await applyImport((text) => {
    if (way === 'update') return reimportMap(text, index, preview, readProjectFile)
    return way === 'add' ? addMap(text, preview, choice, readProjectFile) : importMap(text, preview, choice)
  })
  await watchSource(folder.path, preview, index)
  showPanel('bake')
}
