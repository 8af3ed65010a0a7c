import { attempt } from '../../actions/attempt.ts'
import { ask } from '../../state/dialog.ts'
import { documents } from '../../state/documents/index.ts'
import { engine } from '../../state/engine.ts'
import { showFailure } from '../../widgets/dialogs/prompts.tsx'
import { ExportDialog } from './export-dialog.tsx'
import { faultsInText } from './export-steps.ts'

const FAILURE = 'Nothing was exported'

export async function exportProject(): Promise<void> {
  const faults = faultsInText(documents)
  if (faults.length > 0) return showFailure(FAILURE, 'Mend the text first.', faults)

  await attempt(FAILURE, 'Export again once the cause is mended.', async () => {
    const { exporters } = await engine().call((api) => api.exchangeLists())
    await ask((answer) => <ExportDialog exporters={exporters} close={() => answer()} />)
  })
}
