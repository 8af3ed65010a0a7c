import type { Problem } from '@drover/core/internal/problems'
import { PROJECT_FILE, projectFormat, type Project } from '@drover/core/internal/project'
import { applyEdits, parseDocument, type Edit } from '@drover/core/internal/settings'
import { distance } from '@drover/core/internal/space'
import { waiverEdit, type Finding, type Fix } from '@drover/core/internal/validation'
import { showFailure } from '../dialogs/prompts.tsx'
import { projectOf, useDocuments } from '../documents/index.ts'
import { notify } from '../view/notices.ts'
import { askForText } from './text-prompt.tsx'
import { validateNextEdit } from './report.ts'

/** Makes all the edits as one step to undo. If the file has or would get an error, it makes none and says why. */
export function editProject(edits: readonly Edit[]): boolean {
  const { files, parsed, write } = useDocuments.getState()
  let faults: readonly Problem[] = parsed[PROJECT_FILE]!.problems
  if (faults.length === 0) {
    const text = applyEdits(files[PROJECT_FILE] as string, edits)
    const checked = parseDocument(text, PROJECT_FILE, projectFormat)
    if (checked.ok) write({ [PROJECT_FILE]: text })
    else faults = checked.problems
  }
  if (faults.length > 0)
    void showFailure('The change was not made', 'It would leave the project with an error.', faults)
  return faults.length === 0
}

export function applyFix({ title, edits }: Fix): void {
  if (editProject(edits)) notify(`${title}: done. Undo takes it back.`)
}

export async function waive(finding: Finding): Promise<void> {
  const reason = await askForText({
    title: 'Waive this finding',
    description: finding.message,
    label: 'Reason',
    confirm: 'Waive',
  })
  if (reason === undefined) return
  validateNextEdit()
  editProject([waiverEdit(projectOf(useDocuments.getState())!, finding, reason)])
}

/** Removes the waiver that covers a finding. */
export function restore(project: Project, finding: Finding): void {
  validateNextEdit()
  editProject([{ path: ['waivers', waiverIndexOf(project, finding)], value: undefined }])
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
