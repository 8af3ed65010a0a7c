import { ask } from '../dialogs/dialog-store.ts'
import { showFailure } from '../dialogs/prompts.tsx'
import { useDocuments } from '../documents/index.ts'
import { engine } from '../engine/engine.ts'
import { attempt } from '../view/notices.ts'
import { ExportDialog } from './export-dialog.tsx'
import { faultsInText } from './export-steps.ts'

const FAILURE = 'Nothing was exported'

export async function exportProject(): Promise<void> {
  const faults = faultsInText(useDocuments.getState())
  if (faults.length > 0) return showFailure(FAILURE, 'Mend the text first.', faults)

  await attempt(FAILURE, 'Export again once the cause is mended.', async () => {
    const { exporters } = await engine().call((api) => api.exchangeLists())
    await ask((answer) => <ExportDialog exporters={exporters} close={() => answer()} />)
  })
}
