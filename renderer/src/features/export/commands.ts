import { Upload } from 'lucide-react'
import type { Command } from '../../state/commands.ts'
import { hasProject } from '../../state/session.ts'
import { exportProject } from './export-project.tsx'

export const exportFiles: Command = {
  id: 'export',
  label: 'Export…',
  icon: Upload,
  shortcuts: ['CmdOrCtrl+E'],
  isEnabled: hasProject,
  run: exportProject,
}
