import { addMap, importMap, reimportMap, type MapPreview } from '@drover/core/internal/pipeline'
import type { ReadFile } from '@drover/core/internal/project'
import { ask } from '../../../state/dialog.ts'
import { documents, projectOf } from '../../../state/documents/index.ts'
import { host, type Folder } from '../../../state/host/index.ts'
import type { Outcome } from '../../../state/jobs.ts'
import { hasProject, readProjectFile } from '../../../state/session.ts'
import { showPanel } from '../../../state/view.ts'
import { showFailure } from '../../../widgets/dialogs/prompts.tsx'
import { startEmptyProject } from '../open.ts'
import { applyImport, requireSoundProject } from './apply-import.ts'
import { ImportDialog, namesakeOf, type ImportAnswer } from './import-dialog.tsx'
import { readMapSource, readScene } from './read-source.ts'
import { watchSource } from './sources.ts'

/** Reads a map, asks for its scale, and puts it in the level. With no project open, it starts one. */
export async function importMapFile(folder: Folder, fileName: string): Promise<void> {
  requireSoundProject()
  const outcome = await readInItsScene(fileName, (path) => host.readFile(folder.path, path))
  if (outcome.status === 'failed')
    await showFailure('The map was not imported', 'Nothing has changed.', outcome.problems)
  if (outcome.status !== 'done') return

  const project = projectOf(documents)
  const answered = await ask<ImportAnswer>((answer) => (
    <ImportDialog first={outcome.value} project={project} answer={answer} />
  ))
  if (!answered) return

  if (!hasProject()) await startEmptyProject(fileName.replace(/\.[^.]*$/, ''))
  const { way, preview, choice } = answered
  const index = way === 'update' ? namesakeOf(project, preview) : -1
  const successor = way === 'add' ? undefined : { way, preview, index: Math.max(0, index) }
  await applyImport((text) => {
    if (way === 'update') return reimportMap(text, index, preview, readProjectFile)
    return way === 'add' ? addMap(text, preview, choice, readProjectFile) : importMap(text, preview, choice)
  }, successor)
  await watchSource(folder.path, preview, index)
  showPanel('bake')
}

/** A newer export opens in the scene that the project has of it, if that is still there. */
async function readInItsScene(fileName: string, read: ReadFile): Promise<Outcome<MapPreview>> {
  const outcome = await readMapSource(fileName, read)
  if (outcome.status !== 'done') return outcome
  const project = projectOf(documents)
  const scene = project?.maps[namesakeOf(project, outcome.value)]?.scene
  const { scenes } = outcome.value.mesh
  return scene && scene !== scenes?.chosen && scenes?.names.includes(scene)
    ? readScene(outcome.value, scene)
    : outcome
}
