import { waiverEdit, type Finding } from '@drover/core/internal/bake/validation'
import type { Project } from '@drover/core/internal/project'
import { distance } from '@drover/core/internal/space'
import { commitEdits } from '../../actions/level-edits.ts'
import { documents, projectOf } from '../../state/documents/index.ts'
import { validateNextEdit } from '../../state/results/findings.ts'
import { askForText } from '../../widgets/dialogs/text-prompt.tsx'

export async function waive(finding: Finding): Promise<void> {
  const reason = await askForText({
    title: 'Waive this finding',
    description: finding.message,
    label: 'Reason',
    confirm: 'Waive',
  })
  if (reason === undefined) return
  validateNextEdit()
  commitEdits([waiverEdit(projectOf(documents)!, finding, reason)])
}

/** Removes the waiver that covers a finding. */
export function restore(project: Project, finding: Finding): void {
  validateNextEdit()
  commitEdits([{ path: ['waivers', waiverIndexOf(project, finding)], value: undefined }])
}

/** Of the waivers that could have given the finding its reason, the nearest. */
function waiverIndexOf({ waivers }: Project, finding: Finding): number {
  const gaps = waivers.map(({ code, agent = finding.agent, subject = finding.subject, position, reason }) => {
    if (
      code !== finding.code ||
      agent !== finding.agent ||
      subject !== finding.subject ||
      reason !== finding.waived
    )
      return Infinity
    return position && finding.position ? distance(position, finding.position) : 0
  })
  return gaps.indexOf(Math.min(...gaps))
}
