import { Flame, Zap } from 'lucide-react'
import type { Command } from '../../state/commands.ts'
import { bakeProject, baking, navmesh, setAutoBake } from '../../state/results/navmesh.ts'
import { results } from '../../state/results/results.ts'
import { hasProject } from '../../state/session.ts'

export const bake: Command = {
  id: 'bake',
  label: 'Bake navmesh',
  icon: Flame,
  shortcuts: ['CmdOrCtrl+B'],
  needs: 'a level, and no bake under way',
  isEnabled: () => results.geometry !== undefined && !navmesh.job,
  run: bakeProject,
}

export const autoBake: Command = {
  id: 'auto-bake',
  label: 'Bake after every edit',
  icon: Zap,
  keywords: 'auto-bake',
  isEnabled: hasProject,
  isChecked: () => baking.isAutoBake,
  run: () => setAutoBake(!baking.isAutoBake),
}
