import { PROJECT_FILE, TUNING_FILE } from '@drover/core/internal/project'
import { ask } from '../dialogs/dialog-store.ts'
import { showFailure } from '../dialogs/prompts.tsx'
import { projectOf, tuningOf, useDocuments } from '../documents/index.ts'
import { engine } from '../engine/engine.ts'
import { attempt } from '../view/notices.ts'
import { ExportDialog } from './export-dialog.tsx'

const FAILURE = 'Nothing was exported'

export async function exportProject(): Promise<void> {
  const documents = useDocuments.getState()
  // The last good value is not what the user sees, so it must not leave the studio.
  const faults = [PROJECT_FILE, TUNING_FILE].flatMap((file) => documents.parsed[file]!.problems)
  if (faults.length > 0) return showFailure(FAILURE, 'Mend the text first.', faults)

  await attempt(FAILURE, 'Export again once the cause is mended.', async () => {
    const { exporters } = await engine().call((api) => api.exchangeLists())
    const [project, tuning] = [projectOf(documents)!, tuningOf(documents)!]
    await ask((answer) => (
      <ExportDialog exporters={exporters} project={project} tuning={tuning} close={() => answer()} />
    ))
  })
}
