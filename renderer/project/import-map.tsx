import { importMap, type ImportChoice } from '@drover/core/internal/pipeline'
import { DroverError } from '@drover/core/internal/problems'
import { PROJECT_FILE } from '@drover/core/internal/project'
import { proxy } from 'comlink'
import { ask } from '../dialogs/dialog-store.ts'
import { showFailure } from '../dialogs/prompts.tsx'
import { projectOf, useDocuments } from '../documents/index.ts'
import { spawnEngine } from '../engine/engine.ts'
import { runJob } from '../engine/jobs.ts'
import { host, type Folder } from '../host/index.ts'
import { showPanel } from '../view/view-store.ts'
import { ImportDialog } from './import-dialog.tsx'
import { startEmptyProject } from './open.ts'
import { hasProject, readProjectFile } from './session.ts'

/** Reads a map, asks for its scale, and makes it the project's map. With no project open, it starts one. */
export async function importMapFile(folder: Folder, fileName: string): Promise<void> {
  const faults = useDocuments.getState().parsed[PROJECT_FILE]?.problems ?? []
  if (faults.length > 0) throw new DroverError(faults)

  // A worker of its own, because nothing short of ending it stops a parser.
  const reader = spawnEngine()
  const read = proxy((path: string) => host.readFile(folder.path, path))
  const outcome = await runJob('import', `Reading ${fileName}`, () =>
    reader.call((api) => api.previewMap(fileName, read)),
  )
  reader.terminate()
  if (outcome.status === 'failed')
    await showFailure('The map was not imported', 'Nothing has changed.', outcome.problems)
  if (outcome.status !== 'done') return

  const preview = outcome.value
  const replaced = projectOf(useDocuments.getState())?.maps.map(({ file }) => file) ?? []
  const choice = await ask<ImportChoice>((answer) => (
    <ImportDialog preview={preview} replaced={replaced} answer={answer} />
  ))
  if (!choice) return

  if (!hasProject()) await startEmptyProject(fileName.replace(/\.[^.]*$/, ''))
  const { files, adopt, write } = useDocuments.getState()
  const imported = importMap(files[PROJECT_FILE] as string, preview, choice)
  for (const path of Object.keys(imported.files)) {
    const displaced = await readProjectFile(path)
    if (displaced) adopt({ [path]: displaced })
  }
  write({ ...imported.files, [PROJECT_FILE]: imported.projectText })
  showPanel('bake')
}
