import { ShieldCheck } from 'lucide-react'
import type { Command } from '../../state/commands.ts'
import { validateProject, validation } from '../../state/results/findings.ts'
import { results } from '../../state/results/results.ts'
import { showPanel } from '../../state/view.ts'

export const validate: Command = {
  id: 'validate',
  label: 'Validate navmesh',
  icon: ShieldCheck,
  shortcuts: ['CmdOrCtrl+Shift+B'],
  needs: 'a level, and no validation under way',
  isEnabled: () => results.geometry !== undefined && !validation.job,
  run() {
    showPanel('problems')
    return validateProject()
  },
}
