import { NAVMESH_EXTENSIONS } from '@drover/core/internal/pipeline'
import { Waypoints } from 'lucide-react'
import type { Command } from '../commands/command.ts'
import { host } from '../host/index.ts'
import { openFromHost } from '../project/open-chosen.ts'
import { hasProject } from '../project/session.ts'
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
