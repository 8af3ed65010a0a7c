import { NAVMESH_EXTENSIONS } from '@drover/core/internal/pipeline'
import { FileSpreadsheet, Waypoints } from 'lucide-react'
import { editableProject } from '../../../actions/level-edits.ts'
import type { Command } from '../../../state/commands.ts'
import { host } from '../../../state/host/index.ts'
import { hasProject } from '../../../state/session.ts'
import { openFromHost } from '../open-chosen.ts'
import { applyPreset, importTuning } from './import-tuning.tsx'

export const openNavMesh: Command = {
  id: 'open-navmesh',
  label: 'Open navmesh…',
  icon: Waypoints,
  run: () => openFromHost(() => host.chooseNavMesh(NAVMESH_EXTENSIONS)),
}

export const tuningCommands: Command[] = [
  { id: 'import-tuning', label: 'Import tuning…', isEnabled: hasProject, run: importTuning },
  { id: 'preset', label: 'Apply a preset…', isEnabled: hasProject, run: applyPreset },
]

export const importMarkers: Command = {
  id: 'import-markers',
  label: 'Markers from a CSV…',
  icon: FileSpreadsheet,
  needs: 'a drover.json without errors',
  isEnabled: () => editableProject() !== undefined,
  run: () => openFromHost(() => host.chooseTable()),
}
