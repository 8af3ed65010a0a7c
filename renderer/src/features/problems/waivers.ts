import { waiverEdit, type Finding } from '@drover/core/internal/bake/validation'
import { commitEdits } from '../../actions/level-edits.ts'
import { documents, projectOf } from '../../state/documents/index.ts'
import { askForText } from '../../widgets/dialogs/text-prompt.tsx'

export async function waive(finding: Finding): Promise<void> {
  const reason = await askForText({
    title: 'Waive this finding',
    description: finding.message,
    label: 'Reason',
    confirm: 'Waive',
  })
  if (reason === undefined) return
  commitEdits([waiverEdit(projectOf(documents)!, finding, reason)])
}

/** Removes the waiver that covers a finding. */
export function restore({ waiver }: Finding): void {
  commitEdits([{ path: ['waivers', waiver!], value: undefined }])
}
