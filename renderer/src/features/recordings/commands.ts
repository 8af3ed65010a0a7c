import { FileVideo, Flame } from 'lucide-react'
import { openRecordingFiles } from '../../actions/recording-files.ts'
import type { Command } from '../../state/commands.ts'
import { chooseFiles } from '../../state/host/browser-files.ts'

import { hasProject } from '../../state/session.ts'
import { showHeat } from './actions.ts'
import { recordingsView, reviewedCount } from './store.ts'

/** Both hosts use the page's own chooser, since a worker can stream a `File` of any size. */
export const openRecordings: Command = {
  id: 'open-recordings',
  label: 'Open recordings…',
  icon: FileVideo,
  shortcuts: ['CmdOrCtrl+Shift+O'],
  keywords: 'review trace csv log game replay',
  needs: 'a project',
  isEnabled: hasProject,
  run: async () => openRecordingFiles(await chooseFiles({ multiple: true })),
}

export const toggleProblemHeat: Command = {
  id: 'problem-heat',
  label: 'Heat map of the recordings',
  icon: Flame,
  needs: 'a reviewed recording',
  isEnabled: () => reviewedCount() > 0,
  isChecked: () => recordingsView.showsHeat,
  run: () => showHeat(!recordingsView.showsHeat),
}
